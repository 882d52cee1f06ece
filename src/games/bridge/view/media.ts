import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { boxOf, grown, inset, lineOf } from '../../../graphics/geometry.js';
import { drawRounded } from '../../../ui/panel.js';
import { COLOURS } from '../colours.js';
import { drawDrips, drawDrop, drawFlag, drawWasp } from './gap.js';
import { drawHero } from './hero.js';
import type { Medium } from './medium.js';
import { PLAIN } from './plain.js';
import { drawScenery } from './scenery.js';
import { drawPillar, drawStick, stickThickness } from './structures.js';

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
