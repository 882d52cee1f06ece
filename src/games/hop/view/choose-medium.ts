import type { Canvas } from '../../../graphics/canvas.js';
import { POGO_LIFT } from '../art/hero.js';
import { drawMouth, drawPits, drawRipples } from './background.js';
import { drawPuffsAndRings, drawScrapeMark, drawScrapePuff } from './trails.js';
import { drawEdgedShaft, drawShaft, drawUpdraftStreak } from './weather.js';
import type { Medium } from './medium.js';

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
