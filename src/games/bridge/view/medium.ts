import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import type { SceneryStyle } from './daylight.js';
import type { drawDrips, drawDrop, drawFlag, drawWasp } from './gap.js';
import type { drawHero } from './hero.js';
import type { Landscape } from './landscape.js';
import type { drawPillar, drawStick } from './structures.js';

/**
 * All that differs between plain characters, blocks and pixels. A picture picks its medium once and hands it
 * down. The optional members are touches that plain characters do without.
 */
export interface Medium {
  drawScenery(canvas: Canvas, land: Landscape, style: SceneryStyle): void;
  drawPillar: typeof drawPillar;
  drawStick: typeof drawStick;
  drawHero: typeof drawHero;
  drawDrop: typeof drawDrop;
  drawWasp: typeof drawWasp;
  drawFlag: typeof drawFlag;
  drawGoalFlag(foot: Canvas, colour: Rgb, style: SceneryStyle): void;
  drawDrips?: typeof drawDrips;
  /** Points down at the ground in the column before `col`. */
  drawPointer(world: Canvas, col: number, style: SceneryStyle): void;
  drawMissBar?(world: Canvas, from: number, to: number, colour: Rgb): void;
  drawGlow?(at: Canvas, strength: number): void;
  /** A card for a hero or a land, above two rows of words. Returns the room for its picture. */
  drawCard(canvas: Canvas, area: Rect, colour: Rgb, isLit: boolean): Rect;
  /** A land's picture, small enough for its card. */
  drawLandscape(canvas: Canvas, area: Rect, style: SceneryStyle): void;
  /** A bar in one row, filled to a share from 0 to 1. */
  drawProgress(canvas: Canvas, row: Rect, share: number): void;
  /** These two are in the canvas's units. */
  scrollStep(world: Canvas): number;
  stickThickness(world: Canvas): number;
  /** The colour of words on the sky, and of large digits unless `scoreColour` is given. */
  inkOn(style: SceneryStyle): Rgb;
  scoreColour?: Rgb;
  leastScoreRows: number;
}
