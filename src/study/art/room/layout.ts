import { halfCell, type Box } from '../../../graphics/geometry.js';
import type { ThingId } from '../../cafe/rules/rewards.js';

// The café has two parts of one size, the lounge and the bar. They lie side by side in a wide picture, and the lounge
// is upstairs in a tall one. Places in a part are in its own units, from the middle of the foot of its wall.

const PART = { width: 80, height: 76 };
export const FLOOR_DEPTH = 10;
/** Below this scale the things cannot be told apart, so the lounge is shown alone and larger. */
const LEAST_SCALE_FOR_BOTH = 0.6;

export interface Part {
  box: Box;
  scale: number;
  /** Its origin, in the units of the box. */
  x: number;
  y: number;
}

const scaleIn = (width: number, height: number): number => Math.min(width / PART.width, height / PART.height);

/** What does not fit is cut off at the top and the right, so that the first plant stays in sight. */
function partIn(box: Box, scale = scaleIn(box.width, box.height)): Part {
  return {
    box,
    scale,
    x: halfCell(box.x + Math.max(box.width / 2, 37 * scale)),
    y: halfCell(box.y + box.height - FLOOR_DEPTH * scale),
  };
}

/** A lounge that is a little too small for `leastScale` is cropped rather than shrunk. */
export function layOutRoom(width: number, height: number, leastScale: number): { lounge: Part; bar?: Part } {
  const [wide, tall] = [scaleIn(width / 2, height), scaleIn(width, height / 2)];
  const whole = { x: 0, y: 0, width, height };
  if (Math.max(wide, tall) < Math.max(LEAST_SCALE_FOR_BOTH, leastScale)) {
    const scale = scaleIn(width, height);
    return { lounge: partIn(whole, scale > 0.6 * leastScale ? Math.max(scale, leastScale) : scale) };
  }
  const half = wide >= tall ? { ...whole, width: width / 2 } : { ...whole, height: halfCell(height / 2) };
  const rest = { ...half, x: width - half.width, y: height - half.height };
  return { lounge: partIn(half), bar: partIn(rest) };
}

/** Where things go, from back to front. One that is `on` another is placed from that one's base, or on the floor if that is put away. */
export interface Spot {
  ids: readonly ThingId[];
  x: number;
  y: number;
  on?: ThingId;
}

const spot = (id: ThingId, x: number, y: number, on?: ThingId): Spot => ({ ids: [id], x, y, on });

export const SILL = -23;
export const LEDGE = -46;
export const COUNTER = -16;

export const LOUNGE_SPOTS: readonly Spot[] = [
  spot('wisteria', 0, -42),
  spot('harbour-picture', -22.5, -34),
  spot('meadow-picture', 33.5, -30),
  spot('guitar', 22.5, -38),
  spot('mobile', 33, -43),
  spot('globe', -28.5, LEDGE),
  spot('model-boat', -20, LEDGE),
  { ids: ['ivy-cutting', 'ivy-trailing', 'ivy-garland'], x: -36, y: LEDGE },
  spot('telescope', 5, SILL),
  spot('cactus', 13.5, SILL),
  spot('candles', -13.5, SILL),
  spot('rug', 0, 10),
  spot('floor-lamp', 22, 1),
  spot('stove', 32, 2),
  spot('kettle', -3.4, -16, 'stove'),
  { ids: ['monstera-seedling', 'monstera-young', 'monstera-tall'], x: -31, y: 2 },
  spot('record-player', -18.5, 3),
  spot('armchair', 0, 4),
  spot('quilt', 8.6, 0.6),
  spot('tea-table', 17.5, 6),
  spot('teapot', 0, -10.6, 'tea-table'),
  spot('book-stack', -35, 9.5),
  spot('records', -24, 9.5),
  spot('pouffe', -12, 9.5),
];

export const BAR_SPOTS: readonly Spot[] = [
  spot('chalkboard', -30, -50),
  spot('marsh-picture', 10.4, -51.5),
  spot('town-picture', 23, -51.5),
  spot('wall-clock', 34.2, -50.5),
  spot('paper-lanterns', -3.4, -50),
  { ids: ['lemon-sprout', 'lemon-sapling', 'lemon-blossom', 'lemon-tree'], x: 33, y: 5 },
  spot('fishbowl', 22.5, COUNTER),
  spot('golden-cup', -16, -50),
];

/** These stand at the end of the regulars' row, and move along with it. */
export const ROW_END_SPOTS: readonly Spot[] = [spot('tulips', 26, 9.5)];
