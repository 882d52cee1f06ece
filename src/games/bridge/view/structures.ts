import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { pointOf, rectOf, type Box } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Pillar, rightOf } from '../rules/pillars.js';
import { columnAt, spanOf } from './columns.js';
import type { Daylight } from './daylight.js';

const MARK: Rgb = 0xff4d5e;
const PLAIN = { stone: 0xb9b3d6, stick: 0xffd9a0 };

/** In the canvas's units, from the top left corner of a column at the level of the ground. */
function atColumn(world: Canvas, col: number): Canvas {
  return world.unscaled().at(...pointOf(col - columnAt(world, 0), 0));
}

/** In half cells, so that every joint is sharp in blocks too. */
function drawMasonry(pen: Pen, width: number, height: number, { masonry, stone, cap }: Daylight): void {
  const light = mix(
    stone,
    masonry === 'ice' ? WHITE : cap,
    masonry === 'ice' ? 0.16 : pen.isBlocks ? 0.2 : 0.4,
  );
  const joint = pen.isBlocks ? 0 : 0.16;
  const patch = (x: number, y: number, wide: number, tall: number): void =>
    pen.rect(x + joint, y + joint, Math.min(wide, width - x) - 2 * joint, tall - 2 * joint, light);
  if (masonry === 'planks' || masonry === 'ice') {
    for (let x = 1; x < width - 1; x += 2) patch(x, 2, 1, masonry === 'ice' ? 2 + ((x * 5) % 7) : height);
    return;
  }
  for (let course = 3; course < height; course += 2) {
    if (masonry === 'strata') patch(0, course, width, course % 3 === 0 ? 1 : 0.5 + joint);
    else for (let x = (course * 5) % 4; x < width - 1; x += pen.isBlocks ? 7 : 4) patch(x, course, 3, 1);
  }
}

export function drawPillar(world: Canvas, pillar: Pillar, day: Daylight, isTarget: boolean): void {
  const { left, markLeft, markRight, right } = spanOf(world, pillar);
  const { row } = world.cellAt(0, 0);
  const [cols, rows] = [right - left, Math.max(0, world.rows - row)];
  const markCols = isTarget ? markRight - markLeft : 0;
  if (world.plain) {
    world.art(left, row, Array<string>(rows).fill('#'.repeat(cols)), PLAIN.stone);
    world.text(markLeft, row, 'V'.repeat(markCols), { fg: 0xffffff, bg: MARK, bold: true, marked: true });
    return;
  }
  const [wide, tall] = pointOf(1, 1);
  const corner = atColumn(world, left);
  const paint = (col: number, row: number, cols: number, rows: number, colour: Rgb): void =>
    corner.rect(col * wide, row * tall, cols * wide, rows * tall, colour);
  const capRows = world.scale > 0.7 ? 1 : 0.5;
  paint(0, 0, cols, rows, day.stone);
  drawMasonry(corner.at(0, 0, wide), cols, rows * 2, day);
  if (day.isRimLit) {
    const rim = world.isBlocks ? 0.5 : 0.25;
    for (const col of [0, cols - rim]) paint(col, 0, rim, rows, day.cap);
  }
  paint(0, 0, cols, capRows, day.cap);
  // The mark hangs below the cap, so it has a shape as well as a colour.
  paint(markLeft - left, 0, markCols, capRows + 0.5, MARK);
}

/** In the canvas's units. */
export const stickThickness = ({ scale }: Pen): number => Math.max(2, Math.round(3.4 * scale));

/** A stick hinged at the right edge of a pillar. `angle` is in degrees from upright. */
export function drawStick(world: Canvas, pillar: Pillar, length: number, angle: number, day: Daylight): void {
  if (length <= 0) return;
  const foot = columnAt(world, rightOf(pillar));
  const [across, up] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const [tipX, tipY] = [length * world.scale * across, -length * world.scale * up];
  if (world.plain) return drawPlainStick(world, foot, { x: 0, y: 0, width: tipX, height: -tipY }, angle);
  const thickness = stickThickness(world);
  const [sideX, sideY] = [-thickness * up, -thickness * across];
  // Upright it stands just beyond the edge, clear of the hero's face.
  const hinge = atColumn(world, foot).at(thickness * Math.max(0, up), 0);
  hinge.polygon([0, 0, tipX, tipY, tipX + sideX, tipY + sideY, sideX, sideY], day.stick);
}

/** `reach` is how far the tip lies to the right of the foot, and above it. */
function drawPlainStick(canvas: Canvas, foot: number, reach: Box, angle: number): void {
  const { cols, rows } = rectOf(reach);
  const groundRow = canvas.cellAt(0, 0).row;
  const put = (col: number, row: number, character: string): void =>
    void canvas.text(col, row, character, { fg: PLAIN.stick, bold: true });
  if (angle === 90) return put(foot, groundRow - 1, '_'.repeat(Math.round(cols)));
  if (angle === 0) {
    for (let row = 0; row < rows; row++) put(foot, groundRow - 1 - row, rows - row < 0.5 ? ',' : '|');
    return;
  }
  const isSteep = Math.abs(rows) * 3 > cols;
  const steps = Math.ceil(isSteep ? Math.abs(rows) : cols);
  const slant = angle < 15 || angle > 165 ? '|' : angle < 90 ? '/' : '\\';
  for (let step = 0.5; step < steps; step++) {
    const y = groundRow - (rows * step) / steps;
    put(Math.floor(foot + (cols * step) / steps), Math.floor(y), isSteep ? slant : '=');
  }
}
