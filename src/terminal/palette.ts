/** No colour, 16, 256 or true colour. */
export type ColourDepth = 0 | 1 | 2 | 3;

const CUBE = [0, 95, 135, 175, 215, 255];
const GREY_START = 232;

/** How bright each of the 16 colours is in a usual theme, from 0 to 255. */
const BRIGHTNESS_16 = [0, 61, 120, 182, 40, 85, 144, 229, 127, 90, 170, 226, 110, 120, 190, 255];
const LEAST_TEXT_CONTRAST = 70;

function nearest256(r: number, g: number, b: number): number {
  const luma = 0.3 * r + 0.59 * g + 0.11 * b;
  let best = 0;
  let least = Infinity;
  const consider = (index: number, cr: number, cg: number, cb: number): void => {
    const lighter = 0.3 * cr + 0.59 * cg + 0.11 * cb - luma;
    // A wrong tint is uglier than a wrong shade, so it weighs more.
    const error =
      lighter ** 2 +
      0.9 * (cr - r - lighter) ** 2 +
      1.4 * (cg - g - lighter) ** 2 +
      0.6 * (cb - b - lighter) ** 2;
    if (error < least) [best, least] = [index, error];
  };
  const around = (value: number): number[] => {
    const above = Math.max(
      1,
      CUBE.findIndex((level) => level >= value),
    );
    return [above - 1, above];
  };
  for (const i of around(r))
    for (const j of around(g))
      for (const k of around(b)) consider(16 + 36 * i + 6 * j + k, CUBE[i], CUBE[j], CUBE[k]);
  const grey = Math.max(0, Math.min(23, Math.round((luma - 8) / 10)));
  consider(GREY_START + grey, 8 + grey * 10, 8 + grey * 10, 8 + grey * 10);
  return best;
}

/** By hue, not by distance: the nearest of 16 colours to any pastel is grey. */
function nearest16(r: number, g: number, b: number): number {
  const max = Math.max(r, g, b);
  const min = Math.min(r, g, b);
  if (max < 105) return 0;
  if (max - min < 50) return max < 175 ? 8 : max < 235 ? 7 : 15;
  const share = (value: number): number => (value - min) / (max - min);
  const hue =
    (share(r) > (g === max ? 0.7 : 0.33) ? 1 : 0) |
    (share(g) > (r === max ? 0.45 : 0.72) ? 2 : 0) |
    (share(b) > 0.72 ? 4 : 0);
  return (hue === 7 ? 6 : hue) + (max > 215 ? 8 : 0);
}

/** Maps a colour to the terminal's number for it, remembering each answer. */
export function paletteMapper(depth: 1 | 2): (rgb: number) => number {
  const nearest = depth === 1 ? nearest16 : nearest256;
  const known = new Int16Array(1 << 18);
  return (rgb) => {
    const slot = ((rgb >> 6) & 0x3f000) | ((rgb >> 4) & 0xfc0) | ((rgb >> 2) & 0x3f);
    const widen = 255 / 63;
    known[slot] ||= 1 + nearest((slot >> 12) * widen, ((slot >> 6) & 63) * widen, (slot & 63) * widen);
    return known[slot] - 1;
  };
}

/** Two colours that differ may fall on one of the 16; text then turns black or white. */
export function readable16(fg: number, bg: number): number {
  if (Math.abs(BRIGHTNESS_16[fg] - BRIGHTNESS_16[bg]) >= LEAST_TEXT_CONTRAST) return fg;
  return BRIGHTNESS_16[bg] > 115 ? 0 : 15;
}

/** What we ask of a sixel terminal, and use. */
export const SIXEL_COLOURS = 256;
