import { clamp, lerp } from '../../core/easing.js';
import { darken, lighten, mix, ramp, WHITE, type Rgb } from '../../graphics/colour.js';
import type { Pen } from '../../graphics/pen.js';

/** A drink is designed in a space of this many units, with its origin at the middle of the bottom. */
export const DRINK_WIDTH = 28;
export const DRINK_HEIGHT = 24;
export const GLASS = 0xe6f2fa;

export interface Recipe {
  /** The heights of the bowl's underside and of its rim. */
  base: number;
  rim: number;
  /** Half the bowl's width, at even steps from the base to the rim. */
  profile: readonly number[];
  /** The liquid from the bottom up. Each colour has an equal share. */
  layers: readonly Rgb[];
  /** Hot drinks steam, and the others have a straw of this colour. */
  straw?: Rgb;
  iced?: true;
  /** Handles, stems and saucers. */
  behind?(pen: Pen): void;
  /** What rides on the liquid; the origin is on the liquid's surface. */
  topping?(pen: Pen, fullness: number): void;
  /** What stays on the glass. */
  garnish?(pen: Pen): void;
}

/** Whether the drink is so small that a thin curve would only smudge. */
export const isCoarse = (pen: Pen): boolean => pen.detail < 1.4;

function halfWidthAt(profile: readonly number[], share: number): number {
  const along = clamp(share) * (profile.length - 1);
  return lerp(profile[Math.floor(along)], profile[Math.ceil(along)], along % 1);
}

/** Layers keep their own colour, and swirl into each other only where they meet. */
function liquidAt(layers: readonly Rgb[], share: number): Rgb {
  const along = clamp(share * layers.length - 0.5, 0, layers.length - 1);
  return ramp(layers, (Math.floor(along) + clamp(((along % 1) - 0.5) * 2.5 + 0.5)) / (layers.length - 1));
}

function paintIce(pen: Pen, surface: number, floor: number): void {
  for (const [x, sunk] of [
    [-4, 0],
    [1, 2],
    [-3, 6],
  ]) {
    const top = Math.min(surface + sunk, floor - 4 - (sunk === 0 ? 3 : 0));
    pen.roundBlock({ x, y: top, width: 3.6, height: 3.6 }, 0.7, WHITE, 0.42);
  }
}

/** The pen's origin must lie on a corner of a cell, which keeps the walls and the rim sharp. */
export function paintDrink(pen: Pen, recipe: Recipe, fullness: number): void {
  const { scale } = pen;
  // The bowl is built row by row, in the canvas's units.
  const bowl = pen.unscaled();
  const { pixel, dot } = bowl;
  const inPixels = (length: number, round = Math.round): number => round(length / pixel) * pixel;
  const wall = Math.max(pixel, inPixels(scale * 0.8));
  const rim = bowl.snap(-recipe.rim * scale);
  const base = bowl.snap(-recipe.base * scale);
  const floor = base - Math.max(pixel, inPixels(scale));
  const depth = inPixels(clamp(fullness) * (floor - rim - wall), Math.ceil);
  const surface = floor - depth;
  const halfAt = (y: number): number => {
    const middle = bowl.snap(y - pixel / 2) + dot / 2;
    const half = scale * halfWidthAt(recipe.profile, (base - middle) / (base - rim));
    return pen.detail < 1.8 ? inPixels(half) : half;
  };

  recipe.behind?.(pen);
  for (let y = rim; y < base; y += pixel) {
    const half = halfAt(y);
    // Frosted, so that a busy scene behind the glass is not taken for what is in it.
    bowl.rect(-half, y, half * 2, pixel, y >= floor ? GLASS : 0x8f9ec4, y >= floor ? 1 : 0.72);
  }
  if (recipe.straw) pen.stroke([-1, -recipe.base - 3, -3, -recipe.rim - 2, -6, -23], 1.8, recipe.straw);
  for (let y = rim; y < floor; y += pixel) {
    const half = halfAt(y);
    for (let x = inPixels(-half, Math.ceil); y >= surface && x + pixel <= half; x += pixel) {
      const swirl = isCoarse(pen) ? 0 : 0.035 * Math.sin((x / scale) * 0.8 + recipe.rim);
      const colour = liquidAt(recipe.layers, (floor - y - pixel / 2) / depth + swirl);
      const side = (x + pixel / 2) / half;
      const lit = side > 0.55 ? darken(colour, 0.1) : lighten(colour, side < -0.5 ? 0.12 : 0);
      bowl.rect(x, y, pixel, pixel, lit);
    }
    const edge = y >= surface ? mix(GLASS, liquidAt(recipe.layers, (floor - y) / depth), 0.3) : GLASS;
    for (const x of [-half, half - wall]) bowl.rect(x, y, wall, pixel, edge);
  }
  if (recipe.iced) paintIce(pen, surface / scale, floor / scale);
  if (depth > 0) recipe.topping?.(pen.at(0, surface / scale), fullness);
  recipe.garnish?.(pen);
}

/** Two curls that rise from the origin. */
export function paintSteam(pen: Pen, seconds: number): void {
  const step = isCoarse(pen) ? 2 : 1;
  for (const x of [-3, 3]) {
    for (let rise = 0; rise < 8; rise += step) {
      const across = x + 1.2 * Math.sin(rise * 0.8 - seconds * 2 + x);
      if (isCoarse(pen)) pen.block(across - 0.5, -rise - 1, 1, 2, WHITE, 0.85 - rise * 0.08);
      else pen.circle(across, -rise, 0.9, WHITE, 0.6 - rise * 0.06);
    }
  }
}
