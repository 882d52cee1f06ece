import type { Controls, Round } from '../../../arcade/round.js';
import type { HopState } from '../rules/rules.js';
import { type Assist, ASSISTS } from '../rules/state.js';
import { isTimeTrial } from '../trial-modes.js';
import type { KeyMapper } from './key-mapper.js';

/** Backspace cannot be bound to a control, so it is left if `r` is. */
const RESTART_KEYS = ['r', 'backspace'];

export function hopControls(
  round: Round<HopState>,
  pad: KeyMapper,
  chosenAssists: () => readonly Assist[] = () => [],
): Controls {
  if (round.isWatched) return { keys: () => [] };
  const isTimed = isTimeTrial(round.setup.mode);
  let isWaiting = isTimed;
  return {
    isWaiting: () => isWaiting,
    restartKeys: () => (isTimed ? RESTART_KEYS.filter((key) => !pad.isBound(key)) : []),
    keys: () => pad.keys(round.state.level.moves),
    handle(event) {
      if (event.type !== 'key' || !pad.handle(event)) return false;
      if (!pad.hasPending) return true;
      isWaiting = false;
      round.hurry();
      return true;
    },
    beforeTick() {
      const [{ hero, assists }, chosen] = [round.state.world, chosenAssists()];
      // They go through the log, so that a save or a replay has them where they were.
      const changed = ASSISTS.filter((assist) => chosen.includes(assist) !== assists.includes(assist));
      for (const action of [...changed, ...pad.take(hero)]) round.act(action);
    },
    letGo: () => pad.reset(),
  };
}
