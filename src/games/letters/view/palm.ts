import { lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, type Rgb } from '../../../graphics/colour.js';
import { ROW, type Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';

export interface Palm {
  foot: Point;
  crown: Point;
  /** How far the fronds reach sideways, and how far up. */
  spread: number;
  rise: number;
}

const BARK: readonly Rgb[] = [0xb9772f, 0x96591f];
const GREENS: readonly Rgb[] = [0x0b7a45, 0x17a04f, 0x4cc552];
const COCONUT: Rgb = 0x5f3a1a;

/** For each frond: how far out its tip lies, how high it arches, where the tip hangs, and its shade. */
const FRONDS = [
  [0.72, 0.15, 0.95, 0],
  [0.32, 1.35, -0.85, 0],
  [1, 0.75, 0.5, 1],
  [0.78, 1.45, -0.35, 2],
];

/** The trunk's middle, from 0 at the foot to 1 at the crown. */
export function trunkAt({ foot, crown, spread }: Palm, height: number): Point {
  return [
    lerp(foot[0], crown[0], height) + Math.sin(height * Math.PI) * spread * 0.1,
    lerp(foot[1], crown[1], height),
  ];
}

/** A point on a frond's spine, from 0 at the crown to 1 at the tip. `side` is -1 or 1. */
function frondAt(
  { crown, spread, rise }: Palm,
  [out, arch, hang]: number[],
  side: number,
  along: number,
): Point {
  const bend = 2 * along * (1 - along);
  return [
    crown[0] + side * spread * out * (0.4 * bend + along ** 2),
    crown[1] + rise * (hang * along ** 2 - arch * bend),
  ];
}

/** Where the letter with this place in the alphabet sits once it has climbed. */
export function perchOf({ crown, spread, rise }: Palm, index: number): Point {
  // Pairs take seats from the trunk outwards, in three tiers.
  const pair = index >> 1;
  const [out, tier] = pair < 12 ? [Math.floor(pair / 3), pair % 3] : [4, 1];
  const across = (index % 2 === 0 ? -1 : 1) * (0.1 + 0.05 * tier + out * 0.18);
  return [crown[0] + across * spread, crown[1] + rise * (0.5 * tier - 0.72 + 0.3 * across ** 2)];
}

/** Below `fadeFrom` the trunk pales, so that letters in front of it stay easy to read. */
export function drawPalm(pen: Pen, palm: Palm, fadeFrom = Infinity): void {
  const length = palm.foot[1] - palm.crown[1];
  const girth = Math.max(2.5, palm.spread * 0.1);
  const rings = Math.max(3, Math.round(length / Math.max(4, girth * 1.3)));
  for (let ring = 0; ring < rings; ring++) {
    const [[x1, y1], [x2, y2]] = [trunkAt(palm, ring / rings), trunkAt(palm, (ring + 1) / rings)];
    const half = girth * lerp(1.15, 0.75, ring / rings);
    const colour = lighten(BARK[ring % 2], y2 >= fadeFrom - 2 ? 0.84 : 0);
    const [low, high] = [pen.snap(y1), pen.snap(y2)];
    pen.polygon([x1 - half * 0.88, low, x1 + half * 0.88, low, x2 + half, high, x2 - half, high], colour);
  }
  for (const frond of FRONDS) for (const side of [-1, 1]) drawFrond(pen, palm, frond, side);
  const radius = Math.max(2.2, Math.min(palm.spread * 0.09, palm.rise * 0.22));
  const bunch = pen.at(...palm.crown, radius);
  for (const x of [-1.1, 1.1, 0]) {
    const y = x === 0 ? 1.5 : 0.7;
    bunch.circle(x, y, 1, COCONUT);
    bunch.circle(x - 0.3, y - 0.3, 0.35, lighten(COCONUT, 0.3));
  }
}

function drawFrond(pen: Pen, palm: Palm, frond: number[], side: number): void {
  const steps = 14;
  const width = Math.min(palm.spread * 0.15, palm.rise * 0.3);
  const edges: Point[][] = [[], []];
  for (let step = 0; step <= steps; step++) {
    const along = step / steps;
    const [[x, y], [aheadX, aheadY]] = [
      frondAt(palm, frond, side, along),
      frondAt(palm, frond, side, along + 0.01),
    ];
    const half = (width * Math.sin(Math.PI * along ** 0.85) ** 0.8 || 0) / Math.hypot(aheadX - x, aheadY - y);
    const [acrossX, acrossY] = [(aheadY - y) * half * side, (x - aheadX) * half * side];
    const notch = step % 2 === 0 ? 1.25 : width * pen.detail > 5 ? 0.6 : 1;
    edges[0].push([x + acrossX * 0.7, y + acrossY * 0.7]);
    edges[1].unshift([x - acrossX * notch, y - acrossY * notch]);
  }
  pen.polygon(edges.flat(), GREENS[frond[3]]);
}

const PLAIN_CROWN = [
  '     _.--._  .-.  _.--._     ',
  "  .-'__    `\\ | /'    __`-.  ",
  " /.-'  `--.__\\|/__.--'  `-.\\ ",
  "     _.--'  (@(@)@) `--._    ",
];

export function drawPlainPalm(canvas: Canvas, { foot, crown }: Palm): void {
  const top = canvas.cellAt(...crown);
  const [col, row] = [Math.round(top.col), Math.max(3, Math.round(top.row))];
  const trunk = Array.from({ length: Math.max(0, Math.floor(foot[1] / ROW) - row - 2) }, () => '|=|');
  canvas.art(col - 1, row + 2, trunk, BARK[1]);
  canvas.art(col - 14, row - 2, PLAIN_CROWN, GREENS[0], { '@': COCONUT, '(': COCONUT, ')': COCONUT });
}
