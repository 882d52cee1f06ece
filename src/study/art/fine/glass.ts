import { clamp, lerp } from '../../../core/easing.js';
import { darken, lighten, mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, curve, turned } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import { within } from '../../../graphics/mask.js';
import type { Pen } from '../../../graphics/pen.js';
import { GLASS, type Recipe } from '../glass.js';
import { fill, scatter, steps, trace } from './brushes.js';

/** A circle on the table looks this much less deep than it is wide. */
export const TILT = 0.13;
const WALL = 0.5;
const SHADE = 0x241d3d;

/** A drink's glass and garnish as they are drawn in pixels. The liquid, the straw and the ice come from its recipe. */
export interface Glassware {
  /** The bowl's right side, from its foot up to its rim. */
  side: string;
  /** The thickness of the glass under the liquid. */
  sole: number;
  /** Handles, stems and saucers. */
  behind?(pen: Pen): void;
  /** What is in the liquid. The origin is on the bottom of the glass, and `depth` is above that. */
  inside?(pen: Pen, depth: number): void;
  /** What rides on the liquid. The origin is the middle of the surface, which reaches `half` each way. */
  topping?(pen: Pen, half: number, fullness: number): void;
  /** What stays on the glass. */
  garnish?(pen: Pen): void;
}

class Bowl {
  readonly rim: number;
  readonly foot: number;
  private readonly side: Point[];

  constructor(side: string) {
    this.side = curve(side);
    this.foot = this.side[0][1];
    this.rim = this.side.at(-1)![1];
  }

  halfAt(y: number): number {
    const above = Math.max(
      1,
      this.side.findIndex((point) => point[1] <= Math.max(y, this.rim)),
    );
    const [[x1, y1], [x2, y2]] = this.side.slice(above - 1);
    return lerp(x1, x2, clamp((y - y1) / (y2 - y1 || 1)));
  }

  /** A line up the bowl, at a share of the way from its middle to its right side. */
  line(share: number, from: number, to: number, inset = 0): Point[] {
    return Array.from({ length: 33 }, (_, i): Point => {
      const y = lerp(from, to, i / 32);
      return [(this.halfAt(y) - inset) * share, y];
    });
  }

  /** The circle at a height, in degrees. Its front runs from 0 to 180. */
  ring(y: number, from = 0, to = 360, inset = 0): Point[] {
    const half = this.halfAt(y) - inset;
    return arc(0, y, half, half * TILT, from, to);
  }

  outline(bottom: number, top: number, inset = 0): Point[] {
    return [
      ...this.ring(bottom, 180, 0, inset),
      ...this.line(1, bottom, top, inset),
      ...this.ring(top, 360, 180, inset),
      ...this.line(-1, top, bottom, inset),
    ];
  }
}

function paintStraw(pen: Pen, { rim }: Bowl, floor: number, colour: Rgb): void {
  const neck = Math.max(rim - 2.4, -21.6);
  const path = curve(
    `M1.4 ${floor - 0.6} L-2.6 ${neck} Q-2.9 ${neck - 1.3} -4 ${neck - 1.5} L-7 ${neck - 1.8}`,
  );
  trace(pen, path, 1.25, colour);
  steps(0.03, 1, 1.9 / (floor - neck), (share) => {
    const [x, y] = [lerp(1.4, -2.6, share), lerp(floor - 0.6, neck, share)];
    fill(pen.at(x, y), 'M-0.56 0.2 L0.5 -0.5 L0.66 0.2 L-0.4 0.9', WHITE, 0.85);
  });
}

/** Each layer bleeds down into the one under it. */
function paintLiquid(pen: Pen, layers: readonly Rgb[], floor: number, surface: number): void {
  const thickness = (floor - surface) / layers.length;
  pen.rect(-14, surface - 2, 28, floor - surface + 4, layers[0]);
  layers.slice(1).forEach((colour, i) => {
    const drips = (x: number): number =>
      0.3 * Math.sin(x * 0.7 + i * 2) + 0.9 * Math.max(0, Math.sin(x * 1.15 + i * 4 + 1)) ** 3;
    for (const [reach, alpha] of [
      [0.9, 0.2],
      [0.55, 0.3],
      [0.25, 0.45],
      [0, 1],
    ]) {
      const edge = Array.from({ length: 81 }, (_, step): Point => {
        const x = step * 0.3 - 12;
        const curved = 0.8 - (x * x) / 80;
        return [
          x,
          floor - thickness * (i + 1.15) + curved + thickness * 0.36 * (drips(x) * (0.5 + reach) + reach),
        ];
      });
      pen.polygon([...edge, [12, surface - 3], [-12, surface - 3]], colour, alpha);
    }
  });
}

function paintIce(pen: Pen, floor: number, surface: number): void {
  const square = curve(
    'M-1.2 -1.8 L1.2 -1.8 Q1.8 -1.8 1.8 -1.2 L1.8 1.2 Q1.8 1.8 1.2 1.8 L-1.2 1.8 Q-1.8 1.8 -1.8 1.2 L-1.8 -1.2 Q-1.8 -1.8 -1.2 -1.8',
  );
  for (const [x, sunk, lowest, angle] of [
    [-2.2, 1, 5.2, -0.3],
    [2.3, 2.4, 1.5, 0.35],
    [-1.9, 5.8, 1.4, 0.12],
  ]) {
    const cube = pen.at(x, Math.min(surface + sunk, floor - lowest));
    cube.polygon(turned(square, angle), WHITE, 0.3);
    trace(cube, turned(square, angle), 0.18, WHITE, 0.6);
    trace(
      cube,
      turned(curve('M-1.15 0.5 L-1.15 -0.8 Q-1.15 -1.15 -0.8 -1.15 L0.2 -1.15'), angle),
      0.32,
      WHITE,
      0.85,
    );
  }
}

/** The gleams and edges that make it glass. */
function paintGleams(pen: Pen, bowl: Bowl): void {
  const { rim, foot } = bowl;
  const [low, high] = [lerp(foot, rim, 0.2), rim + 2.2];
  pen.polygon([...bowl.line(-0.8, low, high), ...bowl.line(-0.52, high + 0.3, low + 0.3)], WHITE, 0.16);
  trace(pen, bowl.line(-0.76, lerp(low, high, 0.3), high), 0.6, WHITE, 0.75);
  trace(pen, bowl.line(-0.76, lerp(low, high, 0.12), lerp(low, high, 0.17)), 0.6, WHITE, 0.75);
  trace(pen, bowl.line(0.8, low, lerp(low, high, 0.5)), 0.3, WHITE, 0.4);
  trace(pen, bowl.outline(foot, rim), 0.26, GLASS, 0.9);
  trace(pen, bowl.ring(rim, 0, 180), 0.36, WHITE, 0.95);
}

function paintDew(pen: Pen, bowl: Bowl, floor: number, surface: number): void {
  scatter(12, 5, (up, across, size) => {
    const y = lerp(floor - 1, bowl.rim + 3, up);
    const drop = pen.at((across * 1.3 - 0.5) * bowl.halfAt(y), y, 0.2 + 0.2 * size);
    if (y < surface + 1) return;
    drop.ellipse(0.1, 0.3, 1, 1.25, SHADE, 0.16);
    drop.ellipse(0, 0, 0.85, 1.1, WHITE, 0.5);
  });
}

export function paintFineDrink(pen: Pen, recipe: Recipe, glassware: Glassware, fullness: number): void {
  const bowl = new Bowl(glassware.side);
  const { rim, foot } = bowl;
  const floor = foot - glassware.sole;
  const brim = rim + (recipe.straw ? 1.8 : 0.9);
  const surface = lerp(floor, brim, fullness);
  const top = recipe.layers.at(-1)!;

  glassware.behind?.(pen);
  // A dark edge keeps green tea apart from green grass, and frosting hides a busy scene behind the glass.
  trace(pen, bowl.outline(foot, rim), 1, SHADE, 0.42);
  pen.polygon(bowl.outline(foot, rim), 0x9fb0d6, 0.45);
  pen.polygon(
    [
      ...bowl.ring(foot, 180, 0),
      ...bowl.line(1, foot, floor),
      ...bowl.ring(floor, 0, 180),
      ...bowl.line(-1, floor, foot),
    ],
    mix(GLASS, recipe.layers[0], 0.35 * Math.sign(fullness)),
    0.75,
  );
  pen.polygon(bowl.ring(floor, 0, 360, WALL), mix(GLASS, recipe.layers[0], 0.5), 0.6);
  // Each sip leaves a ring behind.
  for (const share of [0.97, 0.72, 0.5, 0.3].filter((level) => level > fullness + 0.05))
    trace(pen, bowl.ring(lerp(floor, brim, share), 20 + share * 30, 130 + share * 40, WALL), 0.3, top, 0.4);
  if (recipe.straw) paintStraw(pen, bowl, floor, recipe.straw);
  if (fullness > 0) {
    within(pen, bowl.outline(floor, surface, WALL), () => {
      paintLiquid(pen, recipe.layers, floor, surface);
      glassware.inside?.(pen.at(0, floor), floor - surface);
      for (const share of [0.4, 0.62, 0.8])
        pen.polygon(
          [...bowl.line(share, floor + 2, rim), [14, rim], [14, floor + 2]],
          darken(recipe.layers[0], 0.55),
          0.07,
        );
    });
    pen.polygon(bowl.ring(surface, 0, 360, WALL), lighten(top, 0.25));
    trace(pen, bowl.ring(surface, 0, 180, WALL), 0.25, lighten(top, 0.6));
    const above = { x: -14, y: -30, width: 28, height: 30.2 + surface };
    if (recipe.straw) pen.clip(above, () => paintStraw(pen, bowl, floor, recipe.straw!));
  }
  if (recipe.iced) paintIce(pen, floor, surface);
  if (fullness > 0) glassware.topping?.(pen.at(0, surface), bowl.halfAt(surface) - WALL, fullness);
  if (recipe.straw) paintDew(pen, bowl, floor, surface);
  paintGleams(pen, bowl);
  glassware.garnish?.(pen);
}

/** Ribbons that rise from the origin, and thin away. */
export function paintFineSteam(pen: Pen, seconds: number): void {
  for (const x of [-2, 1.8]) {
    const edge = (side: number): Point[] =>
      Array.from({ length: 17 }, (_, i): Point => {
        const sway = (0.4 + i / 20) * Math.sin(i * 0.42 - seconds * 0.45 + x);
        return [x + sway + side * 0.55 * Math.sin((i / 16) * Math.PI), -0.4 - i * 0.42];
      });
    pen.polygon([...edge(-1), ...edge(1).reverse()], WHITE, 0.5);
  }
}
