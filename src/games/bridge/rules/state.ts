import * as v from 'valibot';
import { Count, numberFrom, Time, wholeNumber } from '../../../arcade/rules/bounds.js';
import { seedRandom } from '../../../core/random.js';
import type { Gap, Land } from './lands.js';
import { pillarAfter, rightOf, WIDTH, type Pillar } from './pillars.js';

const FIRST_PILLAR: Pillar = { left: 0, width: 60, drift: null };
/** Enough to fill the widest window to the left of the hero. */
export const CROSSINGS_KEPT = 6;

/** No stick or gap comes near this. */
const FARTHEST = 400;

const length = numberFrom(0, FARTHEST);
const pillar = v.object({
  left: Count,
  width: numberFrom(WIDTH.min, WIDTH.max),
  drift: v.nullable(v.object({ reach: length, periodMs: wholeNumber(1, 60_000) })),
});

export const modeSchema = v.picklist(['classic', 'rising']);

const fields = v.object({
  mode: modeSchema,
  random: v.object({ state: Count }),
  phase: v.picklist(['waiting', 'stretching', 'turning', 'walking', 'transitioning', 'falling']),
  /** The play clock in milliseconds, and what it read when the phase began. */
  now: Time,
  since: Time,
  /** The pillars already left behind, oldest first, each with the stick that lies on it. */
  behind: v.pipe(v.array(v.object({ pillar, stick: length })), v.maxLength(CROSSINGS_KEPT)),
  here: pillar,
  next: pillar,
  /** While the button is down, the stick is this long plus what it has grown `since`. */
  stick: length,
  held: v.boolean(),
  score: Count,
  crossings: Count,
  perfects: Count,
  /** Perfects in a row. */
  streak: Count,
  over: v.boolean(),
});

export const bridgeSchema = v.pipe(
  fields,
  v.check(({ behind, here, next, since, now, over, phase }) => {
    const row = [...behind.map(({ pillar }) => pillar), here, next];
    const areNear = row.slice(1).every(({ left }, index) => v.is(length, left - rightOf(row[index])));
    return areNear && since <= now && (!over || phase === 'falling');
  }),
);

export interface Adventure {
  gap: Gap;
  only?: Land;
  /** In practice, the crossings that come before its land. */
  skipped: number;
  /** All of the player's honey. `gathered` is the part of it that this run has added. */
  honey: number;
  gathered: number;
  /** The drops that he has taken in this gap. */
  carried: number;
  /** The hero hangs under the stick, or will once he is off the pillar. */
  isUnder: boolean;
  /** Where he last changed sides. */
  flippedAt: number;
  bumped?: 'pillar' | 'wasp';
  chance: 'open' | 'used' | 'none';
}

export interface BridgeState extends v.InferOutput<typeof fields> {
  next: Pillar;
  /** The place where the tip would land has been shown. */
  isGuided?: boolean;
  /** The next pillar drifted until the stick came down on it. */
  hasDrifted?: boolean;
  adventure?: Adventure;
}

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
