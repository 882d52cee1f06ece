import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE } from '../../../graphics/colour.js';
import { boxOf, grown, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { drawRounded } from '../../../ui/panel.js';
import { COLOURS } from '../colours.js';
import type { SceneryStyle } from './daylight.js';
import { drawGoalFlag } from './flags.js';
import { drawDrips, drawDrop, drawFlag, drawWasp } from './gap.js';
import { drawHero } from './hero.js';
import type { Medium } from './medium.js';
import { PLAIN } from './plain.js';
import { drawScenery } from './scenery.js';
import { drawPillar, drawStick, stickThickness } from './structures.js';

function cardWith(rim: number): Medium['drawCard'] {
  return (canvas, area, colour, isLit) => {
    const card = lineOf(area, 0, area.rows - 2.5);
    if (isLit) drawRounded(canvas, grown(boxOf(card), rim), COLOURS.accent);
    drawRounded(canvas, boxOf(card), colour);
    return inset(card, 1, card.rows > 8 ? 1 : 0.5);
  };
}

/** Three of the land's trees, boats or the like, on two hills. */
function drawLandscape(canvas: Canvas, area: Rect, { farHill, nearHill, prop }: SceneryStyle): void {
  const { x, y, width, height } = boxOf(area);
  const size = Math.min(height * 0.7, width / 2.6);
  canvas.ellipse(x + width * 0.3, y + height, width * 0.6, height * 0.5, farHill);
  canvas.ellipse(x + width * 0.7, y + height, width * 0.8, height * 0.3, nearHill);
  [0.2, 0.8, 0.5].forEach((across, index) => {
    const pen = canvas.at(x + width * across, y + height * (0.8 + index * 0.06), size).yUp();
    prop(pen, [0.1, 0.7, 0.32][index], { shade: (colour) => colour, hasHighlights: true });
  });
}

function drawProgress(canvas: Canvas, row: Rect, share: number): void {
  const box = { ...boxOf(row), y: boxOf(row).y + 1, height: 2 };
  canvas.roundBlock(box, 1, mix(COLOURS.paper, COLOURS.ink, 0.28));
  if (share > 0) canvas.roundBlock({ ...box, width: Math.max(2, box.width * share) }, 1, COLOURS.accent);
}

const BLOCKS: Medium = {
  drawPillar,
  drawStick,
  drawHero,
  drawDrop,
  drawWasp,
  drawFlag,
  drawGoalFlag,
  drawDrips,
  drawLandscape,
  drawProgress,
  stickThickness,
  drawCard: cardWith(2),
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
  drawCard: cardWith(1),
  drawScenery: (canvas, land, style) => drawScenery(canvas, land, style, true),
  drawPointer(world, col, style) {
    const [x] = world.pointAt(col - 0.5, 0);
    world.polygon([x, -2, x - 5, -13, x + 5, -13], style.stick);
  },
};

export const mediumOf = (canvas: Canvas): Medium =>
  canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS;
