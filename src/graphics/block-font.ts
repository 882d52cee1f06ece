import { partsOf } from './letter-parts.js';

export const BLOCK_HEIGHT = 5;

const SPACE = Array<string>(BLOCK_HEIGHT).fill('.');

// Each strip is its characters, then their five rows side by side.
const STRIPS = [
  [
    'ABCDEFGHIJKLM',
    '.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#',
    '#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##',
    '### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#',
    '#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#',
    '#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...#',
  ],
  [
    'NOPQRSTUVWXYZ',
    '#..# .##. ##. .##. ##. .## ### #..# #...# #...# #.# #.# ###',
    '##.# #..# #.# #..# #.# #.. .#. #..# #...# #...# #.# #.# ..#',
    '#.## #..# ##. #..# ##. .#. .#. #..# .#.#. #.#.# .#. .#. .#.',
    '#..# #..# #.. #.#. #.# ..# .#. #..# .#.#. ##.## #.# .#. #..',
    '#..# .##. #.. .#.# #.# ##. .#. .##. ..#.. #...# #.# .#. ###',
  ],
  [
    'БГДЖЗИЛПУФЦЧШЩЪЫЬЭЮЯẞ',
    '### ### .###. #.#.# ##. #..# .### ### #.# .###. #.#. #.# #.#.# #.#.#. ##.. #...# #.. ##. #.### .## .###',
    '#.. #.. .#.#. #.#.# ..# #..# .#.# #.# #.# #.#.# #.#. #.# #.#.# #.#.#. .#.. #...# #.. ..# #.#.# #.# #..#',
    '### #.. .#.#. .###. .#. #.## .#.# #.# .## #.#.# #.#. ### #.#.# #.#.#. .### ###.# ### ### ###.# .## #.#.',
    '#.# #.. ##### #.#.# ..# ##.# .#.# #.# ..# .###. #### ..# #.#.# ###### .#.# #.#.# #.# ..# #.#.# #.# #..#',
    '### #.. #...# #.#.# ##. #..# #..# #.# ##. ..#.. ...# ..# ##### .....# .### ###.# ### ##. #.### #.# #.#.',
  ],
  [
    '0123456789:.!?-+/¡’,',
    '### .#. ### ### #.# ### ### ### ### ### . . # ##. ... ... ..# # # .',
    '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # . # ..# ... .#. ..# . # .',
    '#.# .#. ### .## ### ### ### ..# ### ### . . # .#. ### ### .#. # . .',
    '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # . . ... ... .#. #.. # . #',
    '### ### ### ### ..# ### ### ..# ### ### . # # .#. ... ... #.. # . #',
  ],
];

/** Undefined for a character that the font lacks. It has no room for accents. */
export function blockGlyph(character: string): string[] | undefined {
  const { base = character, accents = [] } = partsOf(character) ?? {};
  const strip = accents.length === 0 ? STRIPS.find(([characters]) => characters.includes(base)) : undefined;
  return strip?.slice(1).map((row) => row.split(' ')[strip[0].indexOf(base)]);
}

/** Text as five rows of `#` and spaces, in capitals. */
export function blockLines(text: string): string[] {
  const glyphs = [...text.toUpperCase()].map((character) => blockGlyph(character) ?? SPACE);
  return Array.from({ length: BLOCK_HEIGHT }, (_, row) =>
    glyphs
      .map((glyph) => glyph[row])
      .join('.')
      .replaceAll('.', ' '),
  );
}
