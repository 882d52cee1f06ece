import { lighten, type Rgb } from '../../../graphics/colour.js';

/** Each has a contrast of 3:1 or more with the paper and the straw. */
export const LETTER_COLOURS: readonly Rgb[] = [
  0xd4213d, 0xc9500a, 0x0a8068, 0xc01c86, 0x8a5a12, 0x0f72d0, 0x5b3fc4, 0x17538f, 0x8e32b0, 0x2f7d1e,
];
/** The hue of each of `LETTER_COLOURS`: red, orange, green, blue or violet. Neighbours in a heap get different hues. */
export const HUES = 'rogrobvbvg';
export const FESTIVE: readonly Rgb[] = [0xff5d6c, 0xffc93c, 0x4fc3f7, 0xb388ff, 0xff9248, 0x5ed68a];

export const INK: Rgb = 0x33284f;
export const PAPER: Rgb = 0xfffaf0;
export const STRAW: Rgb = 0xfff1c4;
export const SKY: Rgb = 0xd8f1ff;
export const GRASS: Rgb = 0xb5e08a;
export const LEAVES: Rgb = 0x1f7044;
export const BARK: Rgb = 0xb0753f;
export const GOLD: Rgb = 0xffd23f;

/** A letter's colour where it sits on something dark. */
export const brightened = (colour: Rgb): Rgb => lighten(colour, 0.72);
