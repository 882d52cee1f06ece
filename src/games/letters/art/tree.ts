import { lerp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import { sum } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { arc, bezier, curve, turned } from '../../../graphics/curves.js';
import { between, grown, rectOf, type Box, type Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { drawStrokes } from '../../../graphics/strokes.js';
import type { ColourDepth } from '../../../terminal/palette.js';
import { BARK, LEAVES } from './colours.js';

/** Old Tickletree. */
export interface Tree {
  foot: Point;
  /** Where the trunk meets the crown. It bends to get there. */
  neck: Point;
  girth: number;
  crown: Box;
}

const DARK_BARK = darken(BARK, 0.3);

/** A line up the trunk, from -1 at its left edge to 1 at its right. */
function grain({ foot, neck, girth }: Tree, side: number): Point[] {
  const [half, rise] = [(girth / 2) * side, foot[1] - neck[1]];
  return bezier(
    [foot[0] + half * 1.4, foot[1]],
    [foot[0] + half * 0.6, foot[1] - rise * 0.1],
    [lerp(foot[0], neck[0], 0.2) + half * 0.95, foot[1] - rise * 0.7],
    [neck[0] + half * 1.08, neck[1]],
  );
}

/** A point on the trunk, from 0 at its foot to 1 at its neck. */
export function trunkAt(tree: Tree, height: number, side = 0): Point {
  const line = grain(tree, side);
  const y = lerp(tree.foot[1], tree.neck[1], height);
  const above = Math.max(
    1,
    line.findIndex((point) => point[1] <= y + 1e-6),
  );
  const [[x1, y1], [x2, y2]] = [line[above - 1], line[above]];
  return [lerp(x1, x2, (y - y1) / (y2 - y1)), y];
}

const band = (tree: Tree, from: number, to: number): Point[] => [
  ...grain(tree, from),
  ...grain(tree, to).reverse(),
];

function drawTrunk(pen: Pen, tree: Tree): void {
  const { neck, girth, crown } = tree;
  for (const across of [0.25, 0.6]) {
    const end: Point = [crown.x + crown.width * across, crown.y + crown.height * 0.7];
    const start = trunkAt(tree, 0.86);
    drawStrokes(
      pen,
      [bezier(start, [lerp(neck[0], end[0], 0.3), neck[1] + girth * 0.15], end)],
      girth * 0.2,
      DARK_BARK,
    );
  }
  pen.polygon(band(tree, -1, 1), BARK);
}

function drawBark(pen: Pen, tree: Tree): void {
  pen.polygon(band(tree, 0.68, 1), darken(BARK, 0.14));
  pen.polygon(band(tree, -0.86, -0.66), lighten(BARK, 0.14));
  const marks = [-0.5, -0.15, 0.2, 0.5].map((side, i) => grain(tree, side).slice(i % 2, 4 + (i % 3)));
  drawStrokes(pen, marks, tree.girth * 0.025, DARK_BARK, 0.6);
}

function drawLeaf(pen: Pen, angle: number, colour: Rgb): void {
  pen.polygon(turned(curve('M-1 0 Q0 -0.9 1 0 Q0 0.9 -1 0'), angle), colour);
}

/** Points at even steps around a shape that fills the box: an ellipse at a `roundness` of 1, and squarer below. */
function spacedAround({ x, y, width, height }: Box, roundness: number, step: number): Point[] {
  const squared = (at: number): number => 0.5 + (Math.sign(at) * Math.abs(at) ** roundness) / 2;
  const rim = arc(0, 0, 1, 1, 0, 360, 3).map(([a, b]): Point => [
    x + squared(a) * width,
    y + squared(b) * height,
  ]);
  const lengths = rim.slice(1).map(([px, py], i) => Math.hypot(px - rim[i][0], py - rim[i][1]));
  const total = sum(lengths);
  const count = Math.round(total / step);
  return Array.from({ length: count }, (_, index) => {
    let [side, left] = [0, (total * index) / count];
    while (left > lengths[side]) left -= lengths[side++];
    return between(rim[side], rim[side + 1], left / lengths[side]);
  });
}

/** The crown is puffs of leaves around an even dark middle, on which pale letters can be read. */
export function drawTree(pen: Pen, tree: Tree, depth: ColourDepth): void {
  const { y, width, height } = tree.crown;
  const radius = Math.min(height * 0.24, width * 0.13);
  const puffs = spacedAround(grown(tree.crown, -radius), width > 3 * height ? 0.3 : 0.75, radius * 1.2);
  const drawPuffs = (drop: number, shrink: number, colour: Rgb): void =>
    puffs.forEach(([px, py], i) =>
      pen.circle(px, py + radius * drop, radius * (0.9 + 0.15 * noise(i)) - radius * shrink, colour),
    );
  const leaves = puffs.flatMap(([px, py], i) =>
    [0, 0.3, 0.7].map((inward) => ({
      x: px + (noise(i * 7 + inward * 10) - 0.5) * radius,
      y: lerp(py, y + height / 2, inward),
      drop: noise(i + 9),
      angle: noise(i + 99 * inward) * 3,
      colour: noise(i + inward * 50) > 0.5 ? 0x287d4c : 0x1a663d,
    })),
  );
  drawTrunk(pen, tree);
  if (pen.isBlocks) {
    drawPuffs(0, 0, LEAVES);
    pen.polygon(puffs, LEAVES);
    // In a small palette, leaves turn into specks among the letters.
    for (const { x, y, drop, colour } of depth === 3 ? leaves : [])
      pen.block(2 * Math.round(x / 2), y + drop * radius * 0.6, 4, 2, colour);
    return;
  }
  drawBark(pen, tree);
  drawPuffs(0.07, 0, darken(LEAVES, 0.25));
  drawPuffs(-0.14, 0, lighten(LEAVES, 0.18));
  drawPuffs(0, 0.04, LEAVES);
  pen.polygon(puffs, LEAVES);
  for (const { x, y, drop, angle, colour } of leaves)
    drawLeaf(pen.at(x, y + (drop - 0.3) * radius * 0.7, radius * 0.26), angle, colour);
}

/** In plain characters, on tinted cells. */
export function drawPlainTree(canvas: Canvas, tree: Tree): void {
  const crown = rectOf(tree.crown);
  const [top, bottom] = [Math.round(crown.row), Math.round(crown.row + crown.rows) - 1];
  const ground = canvas.cellAt(...tree.foot).row;
  for (let row = bottom + 1; row < ground; row++) {
    const [left, right] = [-1, 1].map((side) => {
      const point = trunkAt(tree, (ground - row - 0.5) / (ground - canvas.cellAt(...tree.neck).row), side);
      return Math.max(0, Math.round(canvas.cellAt(...point).col));
    });
    canvas.fill({ col: left, row, cols: right - left, rows: 1 }, lighten(BARK, 0.45));
    canvas.art(left, row, [`|${' '.repeat(Math.max(0, right - left - 2))}|`], DARK_BARK);
  }
  for (let row = top; row <= bottom; row++) {
    const isEdge = row === top || row === bottom;
    const [col, cols] = [Math.round(crown.col) + (isEdge ? 2 : 0), Math.round(crown.cols) - (isEdge ? 4 : 0)];
    const inner = row === bottom ? '.__'.repeat(cols) : row === top ? '~^~'.repeat(cols) : ' '.repeat(cols);
    canvas.fill({ col, row, cols, rows: 1 }, LEAVES);
    canvas.art(col, row, [`(${inner.slice(0, cols - 2)})`], lighten(LEAVES, 0.5));
  }
}
