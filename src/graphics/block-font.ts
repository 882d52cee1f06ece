export const BLOCK_HEIGHT = 5;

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
    '0123456789:.!?-+/',
    '### .#. ### ### #.# ### ### ### ### ### . . # ##. ... ... ..#',
    '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # . # ..# ... .#. ..#',
    '#.# .#. ### .## ### ### ### ..# ### ### . . # .#. ### ### .#.',
    '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # . . ... ... .#. #..',
    '### ### ### ### ..# ### ### ..# ### ### . # # .#. ... ... #..',
  ],
];

function blockGlyph(character: string): string[] {
  const strip = STRIPS.find(([characters]) => characters.includes(character));
  if (!strip) return Array<string>(BLOCK_HEIGHT).fill('.');
  return strip.slice(1).map((row) => row.split(' ')[strip[0].indexOf(character)]);
}

/** Text as five rows of `#` and spaces, in capitals. */
export function blockLines(text: string): string[] {
  const glyphs = [...text.toUpperCase()].map(blockGlyph);
  return Array.from({ length: BLOCK_HEIGHT }, (_, row) =>
    glyphs
      .map((glyph) => glyph[row])
      .join('.')
      .replaceAll('.', ' '),
  );
}
