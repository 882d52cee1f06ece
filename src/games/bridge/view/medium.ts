import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, grown, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { drawRounded } from '../../../ui/panel.js';
import { COLOURS } from '../colours.js';
import type { SceneryStyle } from './daylight.js';
import { drawDrips, drawDrop, drawFlag, drawWasp } from './gap.js';
import { drawHero } from './hero.js';
import type { Landscape } from './landscape.js';
import { PLAIN } from './plain.js';
import { drawScenery } from './scenery.js';
import { drawPillar, drawStick, stickThickness } from './structures.js';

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
  drawDrips?: typeof drawDrips;
  /** Points down at the ground in the column before `col`. */
  drawPointer(world: Canvas, col: number, style: SceneryStyle): void;
  drawMissBar?(world: Canvas, from: number, to: number, colour: Rgb): void;
  drawGlow?(at: Canvas, strength: number): void;
  /** A card of the shop, above two rows of words. Returns the room for its hero. */
  drawHeroCard(canvas: Canvas, area: Rect, colour: Rgb, isLit: boolean): Rect;
  /** These two are in the canvas's units. */
  scrollStep(world: Canvas): number;
  stickThickness(world: Canvas): number;
  /** The colour of words on the sky, and of large digits unless `scoreColour` is given. */
  inkOn(style: SceneryStyle): Rgb;
  scoreColour?: Rgb;
  leastScoreRows: number;
}

function heroCardWith(rim: number): Medium['drawHeroCard'] {
  return (canvas, area, colour, isLit) => {
    const card = lineOf(area, 0, area.rows - 2.5);
    if (isLit) drawRounded(canvas, grown(boxOf(card), rim), COLOURS.accent);
    drawRounded(canvas, boxOf(card), colour);
    return inset(card, 1, card.rows > 8 ? 1 : 0.5);
  };
}

const BLOCKS: Medium = {
  drawPillar,
  drawStick,
  drawHero,
  drawDrop,
  drawWasp,
  drawFlag,
  drawDrips,
  stickThickness,
  drawHeroCard: heroCardWith(2),
  drawScenery: (canvas, land, style) => drawScenery(canvas, land, style, false),
  drawPointer: (world, col, style) =>
    world.text(col - 1, world.cellAt(0, 0).row - 1, '▼', { fg: style.stick, bold: true }),
  drawMissBar: (world, from, to, colour) => world.block(from, 0, to - from, 4, colour),
  drawGlow: (at, strength) => at.glow(0, 0, 52, 0xffe9a0, strength),
  scrollStep: ({ scale, detail }) => scale / detail,
  inkOn: ({ hour }) => (hour > 0.4 ? WHITE : COLOURS.paper),
  leastScoreRows: 4,
};

const PIXELS: Medium = {
  ...BLOCKS,
  drawHeroCard: heroCardWith(1),
  drawScenery: (canvas, land, style) => drawScenery(canvas, land, style, true),
  drawPointer(world, col, style) {
    const [x] = world.pointAt(col - 0.5, 0);
    world.polygon([x, -2, x - 5, -13, x + 5, -13], style.stick);
  },
};

export const mediumOf = (canvas: Canvas): Medium =>
  canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS;
