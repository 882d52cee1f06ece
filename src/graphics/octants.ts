/** Patterns are a cell's 2×4 pixels as bits, in reading order. Those that older characters show have no octant. */
const OLDER_PATTERNS = [
  0x00, 0x01, 0x02, 0x03, 0x05, 0x0a, 0x0f, 0x14, 0x28, 0x3f, 0x40, 0x50, 0x55, 0x5a, 0x5f, 0x80, 0xa0, 0xa5,
  0xaa, 0xaf, 0xc0, 0xf0, 0xf5, 0xfa, 0xfc, 0xff,
];
const FIRST_OCTANT = 0x1cd00;

/** The octant character for each pattern, or 0. */
export const OCTANTS = new Int32Array(256);
for (let pattern = 0, next = FIRST_OCTANT; pattern < OCTANTS.length; pattern++)
  if (!OLDER_PATTERNS.includes(pattern)) OCTANTS[pattern] = next++;

/** Splits a cell's pixels in two, at the middle of the channel in which they differ most. */
export function patternOf(pixels: Int32Array): number {
  let [widest, shift, middle] = [0, 0, 0];
  for (let channel = 0; channel <= 16; channel += 8) {
    let [least, most] = [255, 0];
    for (let i = 0; i < pixels.length; i++) {
      least = Math.min(least, (pixels[i] >> channel) & 255);
      most = Math.max(most, (pixels[i] >> channel) & 255);
    }
    if (most - least > widest) [widest, shift, middle] = [most - least, channel, (least + most) / 2];
  }
  let pattern = 0;
  for (let i = 0; i < pixels.length; i++) if (((pixels[i] >> shift) & 255) > middle) pattern |= 1 << i;
  return OCTANTS[pattern] ? pattern : pattern ^ 0xff;
}
