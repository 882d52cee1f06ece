import type { GameScreen } from '../../arcade/game.js';
import type { Controls, Round } from '../../arcade/round.js';
import { keyPressed, type InputEvent } from '../../terminal/events.js';
import type { BridgeAction } from './rules/play.js';
import type { BridgeState } from './rules/state.js';

const HELD_KEYS = [
  { keys: [], shown: 'hold space or mouse', label: 'grow' },
  { keys: [], shown: 'let go', label: 'drop' },
];
const TAPPED_KEYS = [
  { keys: ['space'], label: 'grow' },
  { keys: ['enter'], label: 'drop' },
  { keys: [], shown: 'mouse', label: 'hold, let go' },
];

/** Where releases are not reported Space only ever starts the stick, so its auto-repeat cannot drop it. */
function actionOf(
  event: InputEvent,
  { phase }: BridgeState,
  reportsReleases: boolean,
): BridgeAction | undefined {
  if (event.type === 'mouse')
    return event.action === 'press' || event.action === 'release' ? event.action : undefined;
  if (event.type !== 'key' || event.action === 'repeat') return undefined;
  if (event.action === 'release') return event.key === 'space' ? 'release' : undefined;
  const key = keyPressed(event);
  if (key === 'enter') return 'release';
  // A tap cannot be let go of, so one that comes seconds early must not be kept for the next stick.
  const isTooEarly = !reportsReleases && (phase === 'turning' || phase === 'walking');
  return key === 'space' && !isTooEarly ? 'press' : undefined;
}

export function bridgeControls(round: Round<BridgeState, BridgeAction>, screen: GameScreen): Controls {
  return {
    keys: () => (screen.reportsReleases ? HELD_KEYS : TAPPED_KEYS),
    handle(event) {
      const action = actionOf(event, round.state, screen.reportsReleases);
      if (action) round.act(action);
      return action !== undefined;
    },
    letGo: () => round.act('suspend'),
  };
}
