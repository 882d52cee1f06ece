import { blockGlyph } from '../../../graphics/block-font.js';
import { partsOf, placeOf, type Accent } from '../../../graphics/letter-parts.js';
import { symbolOf } from '../rules/symbols.js';
import { DOT_ACCENTS, MORE_LARGE, MORE_SMALL } from './dot-letters.js';

// Letters for blocks, where a dot is half a cell. Each strip names its characters, and then draws them side by side.
const LARGE = [
  [
    'ABCDEFGHIJKLM',
    '.###. ####. .#### ####. ##### ##### .###. #...# ##### ..### #...# #.... #.....#',
    '#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##...##',
    '#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.#.#',
    '##### ####. #.... #...# ####. ####. #.### ##### ..#.. ....# ##... #.... #..#..#',
    '#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #.....#',
    '#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #.....#',
    '#...# ####. .#### ####. ##### #.... .###. #...# ##### .###. #...# ##### #.....#',
  ],
  [
    'NOPQRSTUVWXYZ',
    '#...# .###. ####. .###. ####. .#### ##### #...# #...# #.....# #...# #...# #####',
    '#...# #...# #...# #...# #...# #.... ..#.. #...# #...# #.....# #...# #...# ....#',
    '##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #..#..# .#.#. .#.#. ...#.',
    '#.#.# #...# ####. #...# ####. .###. ..#.. #...# .#.#. #..#..# ..#.. ..#.. ..#..',
    '#..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.#.# .#.#. ..#.. .#...',
    '#...# #...# #.... .###. #..#. ....# ..#.. #...# .#.#. #.#.#.# #...# ..#.. #....',
    '#...# .###. #.... ...## #...# ####. ..#.. .###. ..#.. .#...#. #...# ..#.. #####',
  ],
  [
    'abcdefghijklm',
    '..... #.... ..... ....# ..... ..### .#### #.... # ...# #.... #.. .......',
    '..... #.... ..... ....# ..... .#... #...# #.... . .... #.... #.. .......',
    '.#### ####. .#### .#### .###. .#... #...# ####. # ...# #..#. #.. ###.##.',
    '#...# #...# #.... #...# #...# ####. .#### #...# # ...# #.#.. #.. #..#..#',
    '#...# #...# #.... #...# ##### .#... ....# #...# # ...# ##... #.. #..#..#',
    '#..## #...# #.... #...# #.... .#... #...# #...# # #..# #.#.. #.. #..#..#',
    '.##.# ####. .#### .#### .#### .#... .###. #...# # .##. #..#. .## #..#..#',
  ],
  [
    'nopqrstuvwxyz',
    '..... ..... ####. .#### ..... ..... .#... ..... ..... ....... ..... #...# .....',
    '..... ..... #...# #...# ..... ..... .#... ..... ..... ....... ..... #...# .....',
    '####. .###. #...# #...# #.### .#### ####. #...# #...# #.....# #...# .#.#. #####',
    '#...# #...# #...# #...# ##... #.... .#... #...# #...# #..#..# .#.#. .#.#. ...#.',
    '#...# #...# ####. .#### #.... .###. .#... #...# .#.#. #..#..# ..#.. ..#.. ..#..',
    '#...# #...# #.... ....# #.... ....# .#... #...# .#.#. #.#.#.# .#.#. ..#.. .#...',
    '#...# .###. #.... ....# #.... ####. ..### .#### ..#.. .#...#. #...# ##... #####',
  ],
  [
    '0123456789',
    '.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###.',
    '#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...#',
    '#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#',
    '#...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. .####',
    '#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....#',
    '#...# ..#.. .#... ....# ...#. #...# #...# .#... #...# ....#',
    '.###. .###. ##### ####. ...#. .###. .###. .#... .###. .###.',
  ],
  ...MORE_LARGE,
];

/** Small capitals and digits are those of the block font. */
const SMALL = [
  [
    'abcdefghijklm',
    '.... #... ... ...# .##. ..## .### #... # ..# #.. #. .....',
    '.### #... .## ...# #..# .#.. #..# #... . ... #.. #. ####.',
    '#..# ###. #.. .### #### ###. .### ###. # ..# #.# #. #.#.#',
    '#..# #..# #.. #..# #... .#.. ...# #..# # ..# ##. #. #.#.#',
    '.### ###. .## .### .### .#.. ###. #..# # ##. #.# .# #.#.#',
  ],
  [
    'nopqrstuvwxyz',
    '.... .... ###. .### .... .### .#. .... ... ..... ... #..# ....',
    '###. .##. #..# #..# #.## #... ### #..# #.# #...# ... #..# ####',
    '#..# #..# ###. .### ##.. .##. .#. #..# #.# #.#.# #.# .### ..#.',
    '#..# #..# #... ...# #... ...# .#. #..# #.# #.#.# .#. ...# .#..',
    '#..# .##. #... ...# #... ###. .## .### .#. .#.#. #.# ###. ####',
  ],
  ...MORE_SMALL,
];

/** The side of a dot, in units. */
export const DOT = 2;

/** A quarter turn clockwise, none, or one back. */
export type Turn = -1 | 0 | 1;

export interface DotPose {
  character: string;
  turn?: Turn;
  /** A turned letter then stands on a line of `=`. */
  hasBaseline?: boolean;
  /** A small letter keeps its true size and height beside others. Otherwise each fills the middle of its box. */
  isOnLine?: boolean;
}

function rowsIn(strips: string[][], character: string): string[] | undefined {
  const strip = strips.find(([characters]) => characters.includes(character));
  return strip?.slice(1).map((row) => row.split(' ')[strip[0].indexOf(character)]);
}

const LARGE_ROWS = 7;
const blankRows = (count: number, { length }: string): string[] =>
  Array<string>(count).fill('.'.repeat(length));
const topOf = (rows: string[]): number => rows.findIndex((row) => row.includes('#'));
const trimmed = (rows: string[]): string[] => rows.slice(topOf(rows));

/** Five rows out of seven. It drops the first and the last that repeat the row above, or else the second from each end. */
function squat(rows: string[]): string[] {
  if (rows.length < LARGE_ROWS) return rows;
  const repeats = rows.flatMap((row, down) => (row === rows[down - 1] ? [down] : []));
  const dropped = repeats.length > 1 ? [repeats[0], repeats.at(-1)] : [1, LARGE_ROWS - 2];
  return rows.filter((_, down) => !dropped.includes(down));
}

/** A small Cyrillic letter that has no drawing is its capital, made squat. */
function largeBase(base: string): string[] {
  const rows = rowsIn(LARGE, base);
  if (rows) return rows;
  const capital = rowsIn(LARGE, partsOf(symbolOf(base))!.base)!;
  return [...blankRows(2, capital[0]), ...squat(capital)];
}

function withAccent(rows: string[], accent: Accent, size: 'large' | 'small'): string[] {
  const [marks, place] = [DOT_ACCENTS[accent][size].split(' '), placeOf(accent)];
  if (place === 'beside') return rows.map((row, down) => row + (marks[down] ?? '.'.repeat(marks[0].length)));
  const width = Math.max(rows[0].length, marks[0].length);
  const stacked = place === 'above' ? [...marks, ...rows] : [...rows, ...marks];
  return stacked.map((row) => row.padStart((width + row.length) >> 1, '.').padEnd(width, '.'));
}

const withAccents = (rows: string[], accents: Accent[], size: 'large' | 'small'): string[] =>
  accents.reduce((whole, accent) => withAccent(whole, accent, size), rows);

/** Five rows of `#`, and more for an accent. */
export function smallDots(character: string): string[] {
  const { base, accents } = partsOf(character)!;
  const rows = rowsIn(SMALL, base) ?? blockGlyph(symbolOf(base)) ?? squat(trimmed(largeBase(base)));
  return accents.length > 0 ? withAccents(trimmed(rows), accents, 'small') : rows;
}

/** A letter with blank rows above or below it, so that letters with one middle share a baseline. */
function onLine(base: string, accents: Accent[]): string[] {
  const all = largeBase(base);
  const body = trimmed(all);
  const rows = withAccents(body, accents, 'large');
  const hanging = withAccents(
    body,
    accents.filter((accent) => placeOf(accent) === 'below'),
    'large',
  );
  // The font draws these with their tails on the baseline.
  const sunk = 'gpqy'.includes(base) ? 2 : 0;
  const below = hanging.length - body.length + sunk;
  const above = rows.length - below - LARGE_ROWS;
  // Seven rows lie around the middle, so whatever reaches past them on one side is matched on the other.
  const margin = Math.max(0, above, below);
  return [...blankRows(margin - above, rows[0]), ...rows, ...blankRows(margin - below, rows[0])];
}

/** Up to seven rows of `#`, or that many columns if it is turned. A tall accent adds a row or two. */
export function largeDots({ character, turn, hasBaseline, isOnLine }: DotPose): string[] {
  const { base, accents } = partsOf(character)!;
  if (isOnLine) return onLine(base, accents);
  const body = trimmed(largeBase(base));
  const isCrowned = accents.some((accent) => placeOf(accent) === 'above');
  const upright = withAccents(isCrowned ? squat(body) : body, accents, 'large');
  if (!turn) return upright;
  const { length } = upright[0];
  const rows = hasBaseline ? [...upright, '='.repeat(length)] : upright;
  return Array.from({ length }, (_, across) =>
    rows.map((_, down) => (turn > 0 ? rows.at(-1 - down)![across] : rows[down].at(-1 - across))).join(''),
  );
}
