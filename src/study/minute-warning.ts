import { orElse } from '../core/failure.js';
import { changeFile } from '../storage/change-file.js';
import type { Storage } from '../storage/storage.js';
import { statusOf } from './timer/rules/status.js';
import { MINUTE_MS, phaseStartOf, type Timer } from './timer/rules/timer.js';

export const WARNING_EFFECT = 'last-minute';

/** A warning that came later than this would no longer mean a minute. */
const LATEST_MS = MINUTE_MS - 5_000;
/** An open pane gets this long to warn first, since it knows its own --mute. */
export const WATCHER_DELAY_MS = 1_500;

/**
 * True for one caller, among all panes and the watcher, as the last minute of a phase begins.
 * A phase that is made longer has another last minute, and one that is paused and resumed does not.
 */
export function claimMinuteWarning(storage: Storage, timer: Timer, now: number, delayMs = 0): boolean {
  const { current } = timer;
  const { endsAt, remainingMs, lengthMs } = statusOf(timer, now);
  if (current.state !== 'running' || endsAt === null || lengthMs <= MINUTE_MS) return false;
  if (remainingMs > MINUTE_MS - delayMs || remainingMs < LATEST_MS) return false;
  if (!storage.settings.read().minuteWarning) return false;
  const warning = `${phaseStartOf(current)} ${lengthMs}\n`;
  let isNew = false;
  const note = (last?: Buffer): string | undefined => {
    isNew = String(last) !== warning;
    return isNew ? warning : undefined;
  };
  const path = storage.path('cache', 'last-warning');
  // If it cannot be noted there is no warning, since it would be repeated for seconds.
  return orElse(() => (changeFile(path, note, storage.notices), isNew)) ?? false;
}
