import { halfCell } from '../../graphics/geometry.js';
import { darken, lighten, mix, ramp, WHITE, type Rgb } from '../../graphics/colour.js';
import { clamp, lerp } from '../../core/easing.js';
import { type Pen } from './pen.js';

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
  /** What rides on the liquid; the pen is on its surface. */
  topping?(pen: Pen, fullness: number): void;
  /** What stays on the glass. */
  garnish?(pen: Pen): void;
}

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
    pen.roundBlock(x, top, 3.6, 3.6, 0.7, WHITE, 0.42);
  }
}

/** The pen's origin must lie on a corner of a cell, which keeps the walls and the rim sharp. */
export function paintDrink(pen: Pen, recipe: Recipe, fullness: number): void {
  const { bitmap, scale } = pen;
  const wall = Math.max(1, Math.round(scale * 0.8));
  const rim = halfCell(pen.y - recipe.rim * scale);
  const base = halfCell(pen.y - recipe.base * scale);
  const floor = base - Math.max(1, Math.round(scale));
  const depth = Math.ceil(clamp(fullness) * (floor - rim - wall));
  const surface = floor - depth;
  const halfAt = (y: number): number => {
    const half = scale * halfWidthAt(recipe.profile, (base - y) / (base - rim));
    return scale < 1.8 ? Math.round(half) : half;
  };

  recipe.behind?.(pen);
  for (let y = rim; y < base; y++) {
    const half = halfAt(halfCell(y - 0.5) + 1);
    // Frosted, so that a busy scene behind the glass is not taken for what is in it.
    bitmap.rect(pen.x - half, y, half * 2, 1, y >= floor ? GLASS : 0x8f9ec4, y >= floor ? 1 : 0.72);
  }
  if (recipe.straw) pen.stroke([-1, -recipe.base - 3, -3, -recipe.rim - 2, -6, -23], 1.8, recipe.straw);
  for (let y = rim; y < floor; y++) {
    const half = halfAt(halfCell(y - 0.5) + 1);
    for (let x = Math.ceil(-half); y >= surface && x < Math.floor(half); x++) {
      const swirl = pen.isCoarse ? 0 : 0.035 * Math.sin((x / scale) * 0.8 + recipe.rim);
      const colour = liquidAt(recipe.layers, (floor - y - 0.5) / depth + swirl);
      const side = (x + 0.5) / half;
      bitmap.rect(
        pen.x + x,
        y,
        1,
        1,
        side > 0.55 ? darken(colour, 0.1) : side < -0.5 ? lighten(colour, 0.12) : colour,
      );
    }
    const edge = y >= surface ? mix(GLASS, liquidAt(recipe.layers, (floor - y) / depth), 0.3) : GLASS;
    bitmap.rect(pen.x - half, y, wall, 1, edge);
    bitmap.rect(pen.x + half - wall, y, wall, 1, edge);
  }
  if (recipe.iced) paintIce(pen, (surface - pen.y) / scale, (floor - pen.y) / scale);
  if (depth > 0) recipe.topping?.(pen.at(0, (surface - pen.y) / scale), fullness);
  recipe.garnish?.(pen);
}

/** Two curls that rise from the origin. */
export function paintSteam(pen: Pen, seconds: number): void {
  for (const x of [-3, 3]) {
    for (let rise = 0; rise < 8; rise += pen.isCoarse ? 2 : 1) {
      const across = x + 1.2 * Math.sin(rise * 0.8 - seconds * 2 + x);
      if (pen.isCoarse) pen.block(across - 0.5, -rise - 1, 1, 2, WHITE, 0.85 - rise * 0.08);
      else pen.disc(across, -rise, 0.9, WHITE, 0.6 - rise * 0.06);
    }
  }
}
