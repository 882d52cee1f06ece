import type { Tally } from '../../history/rules/stats.js';
import { totalMs, type FocusEntry } from '../../timer/rules/timer.js';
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
  for (const { stretches, finished } of entries) {
    if (arrivals.length === REWARDS.length) break;
    total.focuses += Number(finished);
    total.focusMs += totalMs(stretches);
    const at = stretches[stretches.length - 1][1];
    for (const reward of earnedBy(total).slice(arrivals.length)) arrivals.push({ reward, at });
  }
  return arrivals;
}
