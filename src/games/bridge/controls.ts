import { keyPressed, type InputEvent } from '../../terminal/events.js';
import type { KeyHint } from '../../ui/scene.js';
import type { BridgeAction } from './rules/play.js';
import type { BridgeState } from './rules/state.js';

/** Where releases are not reported Space only ever starts the stick, so its auto-repeat cannot drop it. */
export function actionOf(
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

export function keyHints(reportsReleases: boolean): KeyHint[] {
  if (reportsReleases) {
    return [
      { key: 'hold space or mouse', label: 'grow' },
      { key: 'let go', label: 'drop' },
    ];
  }
  return [
    { key: 'space', label: 'grow' },
    { key: 'enter', label: 'drop' },
    { key: 'mouse', label: 'hold, let go' },
  ];
}
