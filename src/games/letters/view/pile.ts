import { noise } from '../../../core/random.js';
import type { Box, Size } from '../../../graphics/geometry.js';
import { DOT, largeDots, smallDots, type Turn } from '../art/dot-font.js';
import type { Letter } from '../rules/round.js';

/** Where a letter has come to rest. */
export interface RestingPlace {
  box: Box;
  turn: Turn;
  tilt: number;
}

type LooseLetter = Pick<Letter, 'character' | 'tilt' | 'lift' | 'hasBaseline'>;

/** Positions and sizes are in dots. */
interface Room extends Size {
  sparesCorner: boolean;
}

/** The shape of a pile. Lengths are in dots. */
interface Shape {
  /** Lying one dot further from the peak costs as much as lying this many dots higher. */
  slope: number;
  /** The height of the hummocks under it, which keep it from settling in rows. */
  hummocks: number;
}

/** From the steepest and most ragged to the flattest. The first that fits is taken. */
const SHAPES: Shape[] = [6, 4, 2].flatMap((hummocks) =>
  [0.9, 0.7, 0.5, 0.4, 0.3, 0.2, 0.1, 0].map((slope) => ({ slope, hummocks })),
);
const FLAT: Shape = { slope: 0, hummocks: 0 };
/** How far across the pile its peak lies. */
const PEAK = 0.38;
/** The cost of each dot of air under a letter. */
const HOLLOW_COST = 0.3;
/** A letter on its side is harder to pick out, so it has this many more dots across. */
const TURNED_ROOM = 1;
/** The top right corner, where a card goes, and the cost of lying in it. */
const CORNER = { cols: 22, rows: 5, cost: 50 };
/** The dots across that most letters take. */
const COLUMN = 6;
/** Pixels draw a letter to fit its box, and would make one of three dots across too thin. */
const LEAST_SMALL_WIDTH = 4;
const HALF_TURNED = 55;

/** Drops the letters, last first, each into the best hollow. Every one keeps a dot clear around it. */
function drop(sizes: (Pick<Box, 'width' | 'height'> & { lift: number })[], room: Room, shape: Shape): Box[] {
  const { cols, rows, sparesCorner } = room;
  // Every other column of letters starts higher, and the middle ones higher still.
  const phase = Math.round(sizes[0].lift * 99);
  const ground = Array.from({ length: cols + 1 }, (_, col) => {
    const column = Math.floor(col / COLUMN);
    const dome = Math.max(0, 1 - Math.abs((column + 0.5) * COLUMN - cols * PEAK) / (cols * PEAK));
    return Math.round(
      shape.hummocks * (0.5 * ((column + phase) % 2) + 0.35 * dome + 0.15 * noise(column + phase)),
    );
  });
  const dropOne = ({ width, height, lift }: (typeof sizes)[number]): Box => {
    const rests = Array.from({ length: cols - width + 1 }, (_, x) => {
      const under = ground.slice(x, x + width + 1);
      const y = Math.max(...under);
      const air = under.reduce((sum, top) => sum + y - top, 0);
      const away = Math.abs(x + width / 2 - cols * PEAK - (lift - 0.5));
      const isSnug = x === 0 || x === cols - width || ground[x - 1] > y || ground[x + width + 1] > y;
      const isInCorner = sparesCorner && x + width > cols - CORNER.cols && y + height > rows - CORNER.rows;
      return {
        x,
        y,
        cost:
          y +
          (shape.slope + 0.01) * away +
          HOLLOW_COST * air -
          (isSnug ? 3 : 0) +
          (isInCorner ? CORNER.cost : 0),
      };
    });
    const { x, y } = rests.reduce((best, rest) => (rest.cost < best.cost ? rest : best));
    ground.fill(y + height + 1, x, x + width + 1);
    return { x, y, width, height };
  };
  return sizes.toReversed().map(dropOne).reverse();
}

/** Even rows, for an area with no room to spare. Letters with accents come first, so that only one row is tall. */
function shelve(sizes: { width: number; height: number; hasAccent: boolean }[], cols: number): Box[] {
  let [x, y, top] = [0, 0, 0];
  const place = ({ width, height }: (typeof sizes)[number]): Box => {
    if (x + width > cols) [x, y] = [0, top];
    top = Math.max(top, y + height + 1);
    return { x: (x += width + 1) - width - 1, y, width, height };
  };
  const order = sizes.toReversed().sort((one, other) => Number(other.hasAccent) - Number(one.hasAccent));
  const boxes = order.map(place);
  return sizes.map((size) => boxes[order.indexOf(size)]);
}

/**
 * Piles letters up in an area, at `scale` times their size in dots, so that none overlaps another. If they
 * do not fit lying on their sides, some are stood up for blocks. With `isSmall` they take the room of the small
 * font, which is never turned. If they do not fit at all, the pile rises above the area.
 */
export function pileUp(
  letters: readonly LooseLetter[],
  area: Box,
  scale: number,
  { sparesCorner = false, isSmall = false } = {},
): RestingPlace[] {
  const dot = DOT * scale;
  const [cols, rows] = [area.width, area.height].map((length) => Math.floor(length / dot + 1e-6));
  const room = { cols, rows, sparesCorner };
  for (let stoodUp = 0; ; stoodUp += 4) {
    const poses = letters.map(({ tilt, ...letter }, index) => {
      const turn = (
        !isSmall && index >= stoodUp && Math.abs(tilt) > HALF_TURNED ? Math.sign(tilt) : 0
      ) as Turn;
      const dots = isSmall ? smallDots(letter.character) : largeDots({ ...letter, turn });
      return {
        turn,
        tilt,
        lift: letter.lift,
        width: Math.max(isSmall ? LEAST_SMALL_WIDTH : 0, dots[0].length) + (turn ? TURNED_ROOM : 0),
        height: dots.length,
        hasAccent: letter.character.normalize('NFD').length > 1,
      };
    });
    const fits = (boxes: Box[]): boolean => boxes.every(({ y, height }) => y + height <= rows);
    const shape = [...SHAPES, FLAT].find((each) => fits(drop(poses, room, each)));
    if (!shape && poses.some(({ turn }) => turn)) continue;
    return (shape ? drop(poses, room, shape) : shelve(poses, cols)).map(({ x, y, width, height }, index) => ({
      turn: poses[index].turn,
      tilt: poses[index].tilt,
      box: {
        x: area.x + x * dot,
        y: area.y + area.height - (y + height) * dot,
        width: width * dot,
        height: height * dot,
      },
    }));
  }
}
