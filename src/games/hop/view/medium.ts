import type { Canvas } from '../../../graphics/canvas.js';
import { POGO_LIFT } from '../art/hero.js';
import { drawMouth, drawPits, drawRipples } from './background.js';
import { drawPuffsAndRings, drawScrapeMark, drawScrapePuff } from './trails.js';
import { drawEdgedShaft, drawShaft, drawUpdraftStreak } from './weather.js';

/**
 * What differs when a level is drawn in plain characters, in blocks or in pixels. It is chosen once for a
 * frame and handed to each layer. A medium leaves out the functions for what it cannot show.
 */
export interface Medium {
  /** 1 if pickups float up and down. Characters would jump by a whole row, so they have 0. */
  bob: 0 | 1;
  /** In cells: how far a pogo stick lifts the hero, and how far ahead a weapon is held. */
  pogoLift: number;
  weaponReach: number;
  /** How many cells behind a dashing hero each faint copy is. */
  afterimages: number[];
  /** How strong the glow over a boss's target is, cell by cell from the floor up. */
  targetGlow: number[];
  /** Multiplies the number of petals, grains of dust or snowflakes. */
  motes: number;
  /** The opacity of an updraft's arrowheads near its top. */
  fadedAlpha: number;
  /** Pixels have puffs of dust instead, and in plain characters the sparks would hide too much. */
  hasDustSparks?: boolean;
  drawScrape: typeof drawScrapeMark;
  drawMouth?: typeof drawMouth;
  drawPits?: typeof drawPits;
  drawRipples?: typeof drawRipples;
  drawShaft?: typeof drawShaft;
  drawUpdraftStreak?: typeof drawUpdraftStreak;
  drawPuffsAndRings?: typeof drawPuffsAndRings;
}

const PLAIN: Medium = {
  bob: 0,
  pogoLift: 1,
  weaponReach: 1.5,
  afterimages: [],
  targetGlow: [],
  motes: 0,
  fadedAlpha: 1,
  drawScrape: drawScrapeMark,
};

const BLOCKS: Medium = {
  bob: 1,
  pogoLift: POGO_LIFT,
  weaponReach: 1.2,
  afterimages: [3, 1.5],
  targetGlow: [0.6, 0.5, 0.4, 0.3, 0.2, 0.1],
  motes: 1,
  fadedAlpha: 0.5,
  hasDustSparks: true,
  drawScrape: drawScrapeMark,
  drawMouth,
  drawPits,
  drawShaft,
};

const PIXELS: Medium = {
  ...BLOCKS,
  motes: 3,
  hasDustSparks: false,
  drawScrape: drawScrapePuff,
  drawShaft: drawEdgedShaft,
  drawRipples,
  drawUpdraftStreak,
  drawPuffsAndRings,
};

export const mediumOf = ({ plain, isBlocks }: Canvas): Medium => (plain ? PLAIN : isBlocks ? BLOCKS : PIXELS);
