import { mix, type Rgb } from '../../../graphics/colour.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Scenery } from '../scenery.js';
import { form, scatter, sparkle } from './brushes.js';

const STARLIGHT = 0xfff4dc;
const RIDGE_POINTS = 160;

/** Land up to `rise` units above the horizon and `depth` below it, coloured from its crest down. */
export function ridge(
  scenery: Scenery,
  rise: (across: number) => number,
  stops: readonly Rgb[],
  depth = 0,
  shade?: () => void,
): void {
  const span = scenery.width / scenery.unit;
  const crest = Array.from({ length: RIDGE_POINTS + 1 }, (_, i): Point => [
    (span * i) / RIDGE_POINTS,
    Math.min(depth, -rise(i / RIDGE_POINTS)),
  ]);
  form(scenery.pen(0), [...crest, [span, depth], [0, depth]], stops, shade);
}

/** Small bumps from -1 to 1, which make a line look like rock or far trees. */
export const rough = (at: number): number =>
  0.5 * Math.sin(at) + 0.3 * Math.sin(at * 2.3 + 1) + 0.2 * Math.sin(at * 5.1 + 2);

/** Stars down to a share of the height, which are faint in the middle, where the time goes. */
export function starfield(scenery: Scenery, depth: number): void {
  scatter(scenery.count(1.1), 3, (across, down, size) => {
    const pen = scenery.penAt(across, down * depth).unscaled();
    const isAside = Math.abs(across - 0.5) > 0.34;
    const shine = (1 - down * 0.8) * (isAside ? 1 : 0.45);
    if (size > 0.9 && isAside) sparkle(pen, 1.2, STARLIGHT, shine);
    else pen.circle(0, 0, 0.1 + 0.16 * size ** 2, STARLIGHT, shine);
  });
}

/** Haze that lies on the horizon. */
export function mist(scenery: Scenery, height: number, colour: Rgb, alpha: number): void {
  scenery.pen(0).fade({ x: 0, y: -height, width: scenery.count(1), height }, colour, 0, alpha);
}

/** Turns everything below the horizon into water, which mirrors what is above in widening ripples. */
export function rippledWater(scenery: Scenery, far: Rgb, near: Rgb, sheen: Rgb): void {
  const { corner, width, height, horizon, unit } = scenery;
  const { pixel } = corner;
  for (let y = horizon; y < height - pixel / 2; y += pixel) {
    const depth = (y - horizon) / (height - horizon);
    const wave = Math.sqrt((y - horizon) / unit + 1) * 8;
    const ripple = corner.snap(rough(wave) * unit * (0.3 + 2 * depth));
    const mirrored = { x: 0, y: Math.max(0, 2 * horizon - pixel - y), width, height: pixel };
    // The ripple shifts the row sideways, so an unshifted copy fills the gap that this leaves at one end.
    for (const x of [0, ripple]) corner.copy(mirrored, x, y);
    // Near water mirrors nothing, which keeps what lies behind the companion cheap to send.
    const clarity = (0.6 + 0.12 * Math.sin(wave * 2)) * Math.max(0, 1 - (depth / 0.8) ** 1.5);
    corner.rect(0, y, width, pixel, mix(far, near, depth), 1 - clarity);
  }
  scatter(scenery.count(2.2), 11, (across, depth, length) => {
    const pen = below(scenery, across, depth ** 1.4);
    pen.ellipse(0, 0, (1.5 + 4 * length) * (0.6 + depth), 0.1 + 0.16 * depth, sheen, 0.3 - 0.14 * depth);
  });
}

/** A pen at a share of the way from the horizon to the bottom. */
export function below(scenery: Scenery, across: number, depth: number): Pen {
  return scenery.pen(across).at(0, (depth * (scenery.height - scenery.horizon)) / scenery.unit);
}

/** The path that a light lays on the water. */
export function lightPath(scenery: Scenery, across: number, spread: number, colour: Rgb, reach = 0.85): void {
  scatter(Math.round(16 + spread * 2.2), Math.round(across * 100), (along, aside, length) => {
    const depth = along ** 1.5;
    const x = (aside - 0.5) * spread * (0.5 + depth);
    const half = spread * (0.12 + 0.3 * length) * (1 - depth * 0.4);
    below(scenery, across, 0.02 + depth * reach).ellipse(
      x,
      0,
      half,
      0.15 + 0.22 * depth,
      colour,
      0.9 - 0.7 * depth,
    );
  });
}

/** A glint that comes and goes on such a path. */
export function glint(scenery: Scenery, across: number, spread: number, seconds: number): void {
  if (seconds % 4 < 2.5) return;
  scatter(1, Math.floor(seconds / 4), (aside, depth, size) =>
    sparkle(
      below(scenery, across, 0.06 + 0.2 * depth).at((aside - 0.5) * spread, 0),
      1.1 + 0.6 * size,
      0xffffff,
    ),
  );
}
