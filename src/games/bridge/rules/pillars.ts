import { clamp } from '../../../core/easing.js';
import { nextFloat, nextInt, type Random } from '../../../core/random.js';

/** Lengths are in world units, which no window size changes. */
const GAP = { min: 40, max: 130 };
export const WIDTH = { min: 20, max: 70 };
export const MARK_WIDTH = 10;
export const HERO = { width: 17, height: 30 };
const MELT_MS = 3500;

const RISING = {
  /** The widest pillar loses this much with each crossing, until it is `narrowest`. */
  narrowing: 3,
  narrowest: 26,
  firstDrift: 3,
  driftChance: 0.5,
  reach: { min: 10, max: 22 },
  periodMs: { min: 2600, max: 4200 },
};

export interface Pillar {
  left: number;
  width: number;
  /** It swings `reach` units to each side of `left`, until a stick comes down. */
  drift: { reach: number; periodMs: number } | null;
  /** From this time on it melts on both sides, down to this width or until a stick comes down. */
  melt?: { since: number; width: number };
}

export type Verdict = 'short' | 'across' | 'perfect' | 'long';

export const rightOf = (pillar: Pillar): number => pillar.left + pillar.width;

export function pillarAfter(previous: Pillar, random: Random, rising: boolean, crossings: number): Pillar {
  const widest = rising
    ? Math.max(RISING.narrowest, WIDTH.max - 10 - crossings * RISING.narrowing)
    : WIDTH.max;
  const width = nextInt(random, WIDTH.min, widest);
  const drifts = rising && crossings >= RISING.firstDrift && nextFloat(random) < RISING.driftChance;
  const drift = drifts
    ? {
        reach: nextInt(random, RISING.reach.min, RISING.reach.max),
        periodMs: nextInt(random, RISING.periodMs.min, RISING.periodMs.max),
      }
    : null;
  const reach = drift?.reach ?? 0;
  return { left: rightOf(previous) + nextInt(random, GAP.min + reach, GAP.max - reach), width, drift };
}

/** The pillar, stopped where it is at that time. */
export function pillarAt(pillar: Pillar, time: number): Pillar {
  if (pillar.melt) {
    const { left, width, melt } = pillar;
    const side = Math.floor((clamp((time - melt.since) / MELT_MS) * (width - melt.width)) / 2);
    return { left: left + side, width: width - 2 * side, drift: null };
  }
  if (!pillar.drift) return pillar;
  const swing = Math.sin((2 * Math.PI * time) / pillar.drift.periodMs);
  return { left: pillar.left + Math.round(pillar.drift.reach * swing), width: pillar.width, drift: null };
}

export function judge(tip: number, pillar: Pillar): Verdict {
  if (tip < pillar.left) return 'short';
  if (tip > rightOf(pillar)) return 'long';
  return Math.abs(tip - pillar.left - pillar.width / 2) <= MARK_WIDTH / 2 ? 'perfect' : 'across';
}
