import { describe, expect, it } from 'vitest';
import { arrivalsOf, earnedBy, nextReward } from '../../../src/study/cafe/rules/earning.js';
import { REWARDS } from '../../../src/study/cafe/rules/rewards.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const entry = (start, length, finished = true) => ({
  stretches: [[start, start + length]],
  finished,
  task: null,
});

describe('what focus earns', () => {
  it('has over 40 things, six regulars and three tricks in 300 hours, with gaps that never narrow', () => {
    const count = (kind) => REWARDS.filter((reward) => reward.kind === kind).length;
    expect([count('thing'), count('regular'), count('trick')]).toEqual([43, 6, 3]);
    expect(new Set(REWARDS.map(({ id }) => id)).size).toBe(52);
    expect(REWARDS.every(({ id, name }) => id && name)).toBe(true);
    expect(REWARDS.at(-1).focusMs).toBe(300 * HOUR);
    const gaps = REWARDS.slice(1).map((reward, i) => reward.focusMs - REWARDS[i].focusMs);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  });

  it('gives the first thing for a finished focus of any length', () => {
    expect(earnedBy({ focuses: 0, focusMs: 59 * MINUTE })).toEqual([]);
    expect(earnedBy({ focuses: 1, focusMs: 1000 })).toEqual([REWARDS[0]]);
    expect(earnedBy({ focuses: 0, focusMs: HOUR })).toEqual(REWARDS.slice(0, 2));
  });

  it('names what is next until everything has come', () => {
    expect(nextReward({ focuses: 0, focusMs: 0 })).toBe(REWARDS[0]);
    expect(nextReward({ focuses: 9, focusMs: 300 * HOUR - 1 })).toBe(REWARDS.at(-1));
    expect(nextReward({ focuses: 9, focusMs: 300 * HOUR })).toBeUndefined();
  });

  it('dates each reward by the end of the entry that earned it', () => {
    const entries = [entry(0, 10 * MINUTE, false), entry(HOUR, 25 * MINUTE), entry(5 * HOUR, 90 * MINUTE)];
    expect(arrivalsOf(entries).map(({ at }) => at / MINUTE)).toEqual([85, 390, 390]);
  });
});
