import { counted } from '../../../core/words.js';
import { endOf, startOf } from '../../history/rules/entries.js';
import type { Tally } from '../../history/rules/stats.js';
import { spanText } from '../../timer/rules/duration.js';
import { HOUR_MS, MINUTE_MS, totalMs, type FocusEntry } from '../../timer/rules/timer.js';
import { REWARDS, type Reward } from './rewards.js';

export interface Arrival {
  reward: Reward;
  /** The end of the entry that earned it. */
  at: number;
}

/**
 * What this much focus has earned, which is always the beginning of `REWARDS`. The first reward takes a finished
 * focus and no set time. For someone who never lets a focus finish, it comes together with the second.
 */
export function earnedBy({ focuses, focusMs }: Tally): readonly Reward[] {
  if (focuses === 0 && focusMs < REWARDS[1].focusMs) return [];
  return REWARDS.filter((reward) => reward.focusMs <= focusMs);
}

/** There is none once everything has come. */
export const nextReward = (total: Tally): Reward | undefined => REWARDS.at(earnedBy(total).length);

/** When each reward came. The entries are the whole record, oldest first. */
export function arrivalsOf(entries: readonly FocusEntry[]): Arrival[] {
  const arrivals: Arrival[] = [];
  const total = { focuses: 0, focusMs: 0 };
  for (const entry of entries) {
    if (arrivals.length === REWARDS.length) break;
    total.focuses += Number(entry.finished);
    total.focusMs += totalMs(entry.stretches);
    for (const reward of earnedBy(total).slice(arrivals.length)) arrivals.push({ reward, at: endOf(entry) });
  }
  return arrivals;
}

/** The entries at the record's end that follow each other with no gap, as the tasks of one focus do. */
export function lastFocusOf(entries: readonly FocusEntry[]): FocusEntry[] {
  const first = entries.findLastIndex((entry, i) => i === 0 || endOf(entries[i - 1]) !== startOf(entry));
  return entries.slice(first);
}

/** What is still needed for a reward that has not come, such as `in 1 h 15`. */
export function waitText(reward: Reward, { focusMs }: Tally): string {
  if (reward === REWARDS[0]) return 'after a finished focus';
  return `in ${spanText(Math.ceil((reward.focusMs - focusMs) / MINUTE_MS) * MINUTE_MS)}`;
}

/** What earns it, such as `For 20 hours`. */
export const reasonText = ({ focusMs }: Reward): string =>
  focusMs > 0 ? `For ${counted(focusMs / HOUR_MS, 'hour')}` : 'For your first focus';
