import { spanText } from '../../timer/rules/duration.js';
import { partsOf, entriesOf } from '../../timer/rules/parts.js';
import { focusedUntil, type FocusEntry, type Timer } from '../../timer/rules/timer.js';
import { narrowed } from './narrowing.js';
import { within, type Period } from './period.js';
import { tallyOf } from './stats.js';

/** The focus under way, as the record would have it if it were stopped now. */
export const entriesUnderWay = (timer: Timer, now: number): FocusEntry[] =>
  entriesOf(partsOf(focusedUntil(timer, now), timer), false);

/** Such as `1 h 20 under way (paused)`. Empty if the period holds none of a focus that is under way. */
export function underWayText(
  timer: Timer,
  period: Period,
  now: number,
  words: readonly string[] = [],
): string {
  const { focusMs } = tallyOf(within(narrowed(entriesUnderWay(timer, now), words), period));
  if (focusMs < 1000) return '';
  return `${spanText(focusMs)} under way${timer.current.state === 'paused' ? ' (paused)' : ''}`;
}
