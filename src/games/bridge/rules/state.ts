import * as v from 'valibot';
import { seedRandom } from '../../../core/random.js';
import { pillarAfter, WIDTH, type Pillar } from './pillars.js';

const FIRST_PILLAR: Pillar = { left: 0, width: 60, drift: null };
/** Enough to fill the widest window to the left of the hero. */
export const CROSSINGS_KEPT = 6;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const length = v.pipe(v.number(), v.minValue(0));
const pillar = v.object({
  left: v.number(),
  width: v.pipe(v.number(), v.minValue(WIDTH.min), v.maxValue(WIDTH.max)),
  drift: v.nullable(v.object({ reach: count, periodMs: v.pipe(count, v.minValue(1)) })),
});

export const bridgeSchema = v.object({
  mode: v.picklist(['classic', 'rising']),
  random: v.object({ state: count }),
  phase: v.picklist(['waiting', 'stretching', 'turning', 'walking', 'transitioning', 'falling']),
  /** The play clock in milliseconds, and what it read when the phase began. */
  now: v.number(),
  since: v.number(),
  /** The pillars already left behind, oldest first, each with the stick that lies on it. */
  behind: v.array(v.object({ pillar, stick: length })),
  here: pillar,
  next: pillar,
  /** While the button is down, the stick is this long plus what it has grown `since`. */
  stick: length,
  held: v.boolean(),
  score: count,
  crossings: count,
  perfects: count,
  /** Perfects in a row. */
  streak: count,
  over: v.boolean(),
});

export type BridgeState = v.InferOutput<typeof bridgeSchema>;
type Mode = BridgeState['mode'];

export function newGame(mode: Mode, seed: string): BridgeState {
  const random = seedRandom(seed);
  return {
    mode,
    next: pillarAfter(FIRST_PILLAR, random, mode === 'rising', 0),
    random,
    phase: 'waiting',
    now: 0,
    since: 0,
    behind: [],
    here: { ...FIRST_PILLAR },
    stick: 0,
    held: false,
    score: 0,
    crossings: 0,
    perfects: 0,
    streak: 0,
    over: false,
  };
}
