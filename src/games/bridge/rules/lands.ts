import { clamp, lerp } from '../../../core/easing.js';
import { nextFloat, nextInt, type Random } from '../../../core/random.js';
import { HERO, rightOf, WIDTH, type Pillar } from './pillars.js';

export const LANDS = ['meadow', 'lagoon', 'canyon', 'glacier', 'wood'] as const;
export type Land = (typeof LANDS)[number];

export const CROSSINGS_A_LAND = 7;
/** By this many crossings, nothing gets any harder. */
const HARDEST_AT = 50;
/** Milliseconds for each unit, at the start and at the hardest. */
const GROWTH_MS = [6.5, 3.8] as const;
const WALK_MS = [9, 7] as const;
const WIDEST = [WIDTH.max, 32] as const;
const WIDTH_SPREAD = 12;
/** The stick's pace in a gust from ahead, in none, and in one from behind. */
const GUST_PACE = { '-1': 1.4, 0: 1, 1: 0.72 };

/** How near the hero's middle must come to a drop or a wasp. */
export const REACH = { drop: 10, wasp: 13 };
/** There is always this long to get back up, after the last drop or a wasp. */
const SPARE_MS = 250;
const DROP_SPACING = 20;
const MELT = { waitMs: 900, share: 0.55 };

/** What lies between two pillars in the adventure. Places are in world units. */
export interface Gap {
  land: Land;
  /** The first gap of a land introduces its hazard in the easiest form. */
  isFirst: boolean;
  growthMs: number;
  walkMs: number;
  gust: -1 | 0 | 1;
  drops: number[];
  wasp?: number;
}

export interface GapOptions {
  crossings: number;
  /** The play clock. */
  now: number;
  /** A daily game stays in one land. */
  only?: Land;
}

function pillarIn(land: Land, from: Pillar, random: Random, hardness: number, isFirst: boolean): Pillar {
  const widest = isFirst ? WIDTH.max : Math.round(lerp(...WIDEST, hardness));
  const width = Math.min(
    WIDTH.max,
    nextInt(random, widest - WIDTH_SPREAD, widest) + (land === 'glacier' ? 16 : 0),
  );
  const reach = land === 'lagoon' ? (isFirst ? 8 : nextInt(random, 12, 22)) : 0;
  const drift = reach ? { reach, periodMs: Math.round(lerp(4200, 2600, hardness)) } : null;
  const least = land === 'wood' ? 108 : isFirst ? 100 : 62;
  return { left: rightOf(from) + nextInt(random, least + (isFirst ? 0 : reach), 130 - reach), width, drift };
}

/** The next pillar and the gap before it. */
export function gapAfter(from: Pillar, random: Random, { crossings, now, only }: GapOptions): [Pillar, Gap] {
  const land = only ?? LANDS[Math.floor(crossings / CROSSINGS_A_LAND) % LANDS.length];
  const isFirst = only ? crossings === 0 : crossings % CROSSINGS_A_LAND === 0;
  const hardness = clamp((crossings * (only ? 1.6 : 1)) / HARDEST_AT);
  const pillar = pillarIn(land, from, random, hardness, isFirst);
  if (land === 'glacier')
    pillar.melt = {
      since: now + MELT.waitMs,
      width: Math.max(WIDTH.min, Math.round(pillar.width * MELT.share)),
    };
  const gust = land !== 'canyon' ? 0 : isFirst || nextFloat(random) < 0.6 ? 1 : -1;
  const walkMs = lerp(...WALK_MS, hardness);

  const edge = rightOf(from);
  const lastSafe = pillar.left - (pillar.drift?.reach ?? 0) - HERO.width / 2 - SPARE_MS / walkMs;
  const [first, last] = [edge + 22, Math.floor(lastSafe - REACH.drop)];
  const room = Math.max(0, Math.floor((last - first) / DROP_SPACING) + 1);
  const count = Math.min(room, isFirst ? 1 : nextInt(random, 0, 3));
  const start = count > 0 ? nextInt(random, first, last - (count - 1) * DROP_SPACING) : first;
  const hasWasp = land === 'wood' && (isFirst || nextFloat(random) < 0.8);
  return [
    pillar,
    {
      land,
      isFirst,
      gust,
      walkMs,
      growthMs: lerp(...GROWTH_MS, hardness) * GUST_PACE[gust],
      drops: Array.from({ length: count }, (_, index) => start + index * DROP_SPACING),
      ...(hasWasp && { wasp: nextInt(random, edge + 42, Math.floor(lastSafe - REACH.wasp)) }),
    },
  ];
}
