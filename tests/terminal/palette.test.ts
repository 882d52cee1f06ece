import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { brightness } from '../../src/graphics/colour.js';
import { paletteMapper } from '../../src/terminal/palette.js';
import { THEME } from '../../src/ui/theme.js';
import { showCanvas } from '../support/picture.js';

const to256 = paletteMapper(2);
/** The grey ramp, and the cube's diagonal. */
const isGrey = (index: number) => index >= 232 || (index - 16) % 43 === 0;
const channel = fc.nat(255);
const rgb = ([r, g, b]: number[]) => (r << 16) | (g << 8) | b;

test('in 256 colours the theme is navy and slate blue', () =>
  expect([THEME.night, THEME.paper, THEME.raised, THEME.accent].map(to256)).toEqual([17, 17, 60, 222]));

test('no plain hue but a deep green turns grey, and a grey never takes a hue', () => {
  fc.assert(
    fc.property(channel, channel, channel, (...channels) => {
      const [max, min] = [Math.max(...channels), Math.min(...channels)];
      fc.pre(max - min >= 24 && min <= max * 0.65 && (channels[1] > 76 || channels[1] < max * 0.65));
      const index = to256(rgb(channels));
      return index >= 16 && !isGrey(index);
    }),
    { seed: 1, numRuns: 2000 },
  );
  for (let level = 0; level < 256; level++) expect(isGrey(to256(level * 0x010101))).toBe(true);
});

test.each([
  ['dim text on the paper', 0x3c3460, THEME.night],
  ['muted text on a button', THEME.muted, THEME.raised],
  ['dark text on a button', THEME.night, THEME.raised],
])('in 256 colours, %s stands out about as well as in true colour', async (_, fg, bg) => {
  const canvas = new Canvas(1, 1);
  canvas.text(0, 0, 'x', { fg, bg });
  const shown = (await showCanvas(canvas, 2)).cell(0, 0);
  const contrast = (colours) => brightness(colours.fg) - brightness(colours.bg);
  expect(contrast(shown) / contrast({ fg, bg })).toBeGreaterThan(0.75);
});
