/** No colour, 16, 256 or true colour. */
export type ColourDepth = 0 | 1 | 2 | 3;

const CUBE = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
const GREY_START = 232;

/** How bright each of the 16 colours is in a usual theme, from 0 to 255. */
const BRIGHTNESS_16 = [0, 61, 120, 182, 40, 85, 144, 229, 127, 90, 170, 226, 110, 120, 190, 255];
const LEAST_TEXT_CONTRAST = 70;
const EASY_TEXT_CONTRAST = 100;

/** A colour has a plain hue if its channels are this far apart, and by this share of the strongest. */
const PLAIN_HUE = { spread: 18, share: 0.25 };
/** The eye is so keen on green that the cube's darkest, at 95, is far too bright to stand for one below this. */
const DEEP_GREEN = 72;
/** A colour whose channels are all below this is dark. */
const DARK = 100;

const lumaOf = (r: number, g: number, b: number): number => 0.3 * r + 0.59 * g + 0.11 * b;
const channelsOf = (rgb: number): [number, number, number] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
const greyLevel = (index: number): number => 8 + 10 * (index - GREY_START);

/** The two levels of the cube around a channel's value. */
function levelsAround(value: number): number[] {
  const above = Math.max(
    1,
    CUBE.findIndex((level) => level >= value),
  );
  return [above - 1, above];
}

/** Whether the strongest channel is still so, and still above those that were well below it. */
function keepsHue(wanted: number[], candidate: number[]): boolean {
  const max = Math.max(...wanted);
  const lead = candidate[wanted.indexOf(max)];
  return wanted.every((value, at) =>
    value <= max * (1 - PLAIN_HUE.share) ? candidate[at] < lead : candidate[at] <= lead,
  );
}

/**
 * The 256 colours have 24 greys, but no others with a channel between 0 and 95, so the nearest to almost any
 * dark colour is a grey. A colour with a plain hue is therefore not given one, at some cost in
 * brightness: the dark violet 0x262040 becomes navy, and the lighter 0x453c6b becomes slate blue.
 */
function nearest256(r: number, g: number, b: number): number {
  const luma = lumaOf(r, g, b);
  const [max, min] = [Math.max(r, g, b), Math.min(r, g, b)];
  const isDeepGreen = g < DEEP_GREEN && g > max * (1 - PLAIN_HUE.share);
  const hasHue = !isDeepGreen && max - min >= Math.max(PLAIN_HUE.spread, max * PLAIN_HUE.share);
  // Outlines and night skies must stay dark, or what they set off loses its contrast.
  const lighterWeight = hasHue && max < DARK ? 3 : 1;
  let best = 0;
  let least = Infinity;
  const consider = (index: number, cr: number, cg: number, cb: number): void => {
    if (hasHue && !keepsHue([r, g, b], [cr, cg, cb])) return;
    const lighter = lumaOf(cr, cg, cb) - luma;
    // A wrong tint is uglier than a wrong shade, so it weighs more.
    const error =
      (lighter > 0 ? lighterWeight : 1) * lighter ** 2 +
      0.9 * (cr - r - lighter) ** 2 +
      1.4 * (cg - g - lighter) ** 2 +
      0.6 * (cb - b - lighter) ** 2;
    if (error < least) [best, least] = [index, error];
  };
  const levels = (value: number): number[] => (hasHue && value <= CUBE[1] ? [0, 1, 2] : levelsAround(value));
  for (const i of levels(r))
    for (const j of levels(g))
      for (const k of levels(b)) consider(CUBE_START + 36 * i + 6 * j + k, CUBE[i], CUBE[j], CUBE[k]);
  const grey = GREY_START + Math.max(0, Math.min(23, Math.round((luma - 8) / 10)));
  consider(grey, greyLevel(grey), greyLevel(grey), greyLevel(grey));
  return best;
}

function lumaOf256(index: number): number {
  if (index >= GREY_START) return greyLevel(index);
  const at = index - CUBE_START;
  return lumaOf(CUBE[Math.floor(at / 36)], CUBE[Math.floor(at / 6) % 6], CUBE[at % 6]);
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

/**
 * The number among the 256 for text of one colour on another. Rounding can bring the two close together, so the
 * text is moved towards white or black until it stands out as it did, or enough to be read with ease.
 */
export function readable256(fg: number, bg: number, toPalette: (rgb: number) => number): number {
  const contrast = lumaOf(...channelsOf(fg)) - lumaOf(...channelsOf(bg));
  const needed = Math.min(0.75 * Math.abs(contrast), EASY_TEXT_CONTRAST);
  const ground = lumaOf256(toPalette(bg));
  const further = (rgb: number): number => ((rgb >> 2) & 0x3f3f3f) * 3 + (contrast > 0 ? 0x424242 : 0);
  for (let tries = 0; tries < 4; tries++, fg = further(fg))
    if (Math.sign(contrast) * (lumaOf256(toPalette(fg)) - ground) >= needed) break;
  return toPalette(fg);
}

/** A sixel terminal must have this many colour registers, and an image uses no more. */
export const SIXEL_COLOURS = 256;
