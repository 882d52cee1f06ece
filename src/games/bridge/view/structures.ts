import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { pointOf } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Pillar, rightOf } from '../rules/pillars.js';
import { columnAt, pillarColumns } from './columns.js';
import type { SceneryStyle } from './daylight.js';

export const MARK: Rgb = 0xff4d5e;

/** How a pillar's stones look: their lightness, the joint between them, their spacing, and the lit rim at dusk. */
const STONES = {
  blocks: { light: 0.2, joint: 0, spacing: 7, rim: 0.5 },
  pixels: { light: 0.4, joint: 0.16, spacing: 4, rim: 0.25 },
};
type Stones = typeof STONES.blocks;

/** In the canvas's units, from the top left corner of a column at the level of the ground. */
function atColumn(world: Canvas, col: number): Canvas {
  return world.unscaled().at(...pointOf(col - columnAt(world, 0), 0));
}

/** In half cells, so that every joint is sharp in blocks too. */
function drawMasonry(
  pen: Pen,
  width: number,
  height: number,
  { masonry, stone, cap }: SceneryStyle,
  stones: Stones,
): void {
  const light = masonry === 'ice' ? mix(stone, WHITE, 0.16) : mix(stone, cap, stones.light);
  const { joint, spacing } = stones;
  const patch = (x: number, y: number, wide: number, tall: number): void =>
    pen.rect(x + joint, y + joint, Math.min(wide, width - x) - 2 * joint, tall - 2 * joint, light);
  if (masonry === 'planks' || masonry === 'ice') {
    for (let x = 1; x < width - 1; x += 2) patch(x, 2, 1, masonry === 'ice' ? 2 + ((x * 5) % 7) : height);
    return;
  }
  for (let course = 3; course < height; course += 2) {
    if (masonry === 'strata') patch(0, course, width, course % 3 === 0 ? 1 : 0.5 + joint);
    else for (let x = (course * 5) % 4; x < width - 1; x += spacing) patch(x, course, 3, 1);
  }
}

export function drawPillar(world: Canvas, pillar: Pillar, style: SceneryStyle, isTarget: boolean): void {
  const { left, markLeft, markRight, right } = pillarColumns(world, pillar);
  const { row } = world.cellAt(0, 0);
  const [cols, rows] = [right - left, Math.max(0, world.rows - row)];
  const markCols = isTarget ? markRight - markLeft : 0;
  const stones = world.isBlocks ? STONES.blocks : STONES.pixels;
  const [wide, tall] = pointOf(1, 1);
  const corner = atColumn(world, left);
  const paint = (col: number, row: number, cols: number, rows: number, colour: Rgb): void =>
    corner.rect(col * wide, row * tall, cols * wide, rows * tall, colour);
  const capRows = world.scale > 0.7 ? 1 : 0.5;
  paint(0, 0, cols, rows, style.stone);
  drawMasonry(corner.at(0, 0, wide), cols, rows * 2, style, stones);
  if (style.isRimLit) for (const col of [0, cols - stones.rim]) paint(col, 0, stones.rim, rows, style.cap);
  paint(0, 0, cols, capRows, style.cap);
  // The mark hangs below the cap, so it has a shape as well as a colour.
  paint(markLeft - left, 0, markCols, capRows + 0.5, MARK);
}

/** In the canvas's units. */
export const stickThickness = ({ scale }: Pen): number => Math.max(2, Math.round(3.4 * scale));

/** A stick hinged at the right edge of a pillar. `angle` is in degrees from upright. */
export function drawStick(
  world: Canvas,
  pillar: Pillar,
  length: number,
  angle: number,
  style: SceneryStyle,
): void {
  if (length <= 0) return;
  const foot = columnAt(world, rightOf(pillar));
  const [across, up] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const [tipX, tipY] = [length * world.scale * across, -length * world.scale * up];
  const thickness = stickThickness(world);
  const [sideX, sideY] = [-thickness * up, -thickness * across];
  // Upright it stands just beyond the edge, clear of the hero's face.
  const hinge = atColumn(world, foot).at(thickness * Math.max(0, up), 0);
  hinge.polygon([0, 0, tipX, tipY, tipX + sideX, tipY + sideY, sideX, sideY], style.stick);
}
