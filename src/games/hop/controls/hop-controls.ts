import type { Controls, Round } from '../../../arcade/round.js';
import type { HopState } from '../rules/rules.js';
import type { HopAction } from '../rules/state.js';
import type { Pad } from './pad.js';

export function hopControls(round: Round<HopState, HopAction>, pad: Pad): Controls {
  if (round.isWatched) return { keys: () => [] };
  return {
    keys: () => pad.keys(round.state.level.moves),
    handle(event) {
      if (event.type !== 'key' || !pad.handle(event)) return false;
      if (pad.hasNews) round.hurry();
      return true;
    },
    beforeTick: () => pad.take(round.state.world.hero).forEach((action) => round.act(action)),
    letGo: () => pad.reset(),
  };
}
