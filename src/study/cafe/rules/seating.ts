import { seedRandom, shuffled } from '../../../core/random.js';
import type { RegularId } from './rewards.js';

export type RegularPose = 'study' | 'glance' | 'stretch' | 'sip';

/** Who sits at a counter with so many seats. The newest always does, and the seed picks among the others. */
export function seatedOf(regulars: readonly RegularId[], seats: number, seed: string): RegularId[] {
  if (regulars.length <= seats) return [...regulars];
  const others = shuffled(seedRandom(seed), regulars.slice(0, -1));
  return [...regulars.slice(-1), ...others].slice(0, seats);
}

const GLANCE = { everyMs: 30_000, lastsMs: 3000 };
const STRETCH = { everyMs: 60_000, lastsMs: 10_000 };

/** In a focus they keep still, except that twice a minute one of them looks up. */
export function focusPoseAt(timeMs: number, seat: number, seats: number): RegularPose {
  const isDue = timeMs % GLANCE.everyMs >= GLANCE.everyMs - GLANCE.lastsMs;
  return isDue && Math.floor(timeMs / GLANCE.everyMs) % seats === seat ? 'glance' : 'study';
}

/** They all stretch as each minute of a break begins, and go back to their tea one after another. */
export function breakPoseAt(breakMs: number, seat: number): RegularPose {
  return breakMs % STRETCH.everyMs < STRETCH.lastsMs + seat * 1000 ? 'stretch' : 'sip';
}
