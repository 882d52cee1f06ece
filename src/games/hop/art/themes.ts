import type { Rgb } from '../../../graphics/colour.js';
import type { WorldNumber } from '../rules/level.js';

export type { WorldNumber };

/** Bands of sky, and one colour for each layer of the landscape. A layer without one is left out. */
interface Reduced {
  sky: Rgb[];
  layers: (Rgb | null)[];
}

export interface Theme {
  /** From the top of the view to the horizon. */
  sky: Rgb[];
  /** The top of the ground: its lit edge, its body and its shadow. */
  turf: [Rgb, Rgb, Rgb];
  /** Bands of soil, from the top of a level to its foot, which repeat if `layered`. */
  soil: Rgb[];
  layered?: boolean;
  /** Platforms, from the lowest to the highest. */
  platforms: [Rgb, Rgb, Rgb, Rgb, Rgb];
  /** Petals, dust or snow. */
  motes: Rgb;
  /** By colour depth. Rounded to a small palette, the full backdrop can come out in the colours of the ground. */
  reduced: Record<number, Reduced | undefined>;
  /** Behind plain characters. */
  paper: Rgb;
}

export const THEMES: Record<WorldNumber, Theme> = {
  1: {
    sky: [0x2f8fee, 0x5cb6f8, 0x93d6fc, 0xb4e6fc],
    turf: [0xb6f26a, 0x62cc48, 0x2f9444],
    soil: [0xb0703f, 0xa5663a, 0x985c36, 0x8a5132, 0x7a462e],
    platforms: [0xc9783a, 0xe09140, 0xf2ab4c, 0xffc565, 0xffdf8e],
    motes: 0xffd0e4,
    reduced: { 1: { sky: [0x2050c0], layers: [null, null, null, 0x20a0a0] } },
    paper: 0x0f2230,
  },
  2: {
    sky: [0x2c1b5a, 0x6d2c7a, 0xc04a78, 0xf57f5a, 0xffb060],
    turf: [0xffe0a0, 0xf7b45e, 0xb85a30],
    soil: [0xcf6a3a, 0xcf6a3a, 0xb9532f, 0xdc7f48, 0xa8462c, 0xc25e35],
    layered: true,
    platforms: [0x1f9c94, 0x2db3a4, 0x48c9b4, 0x72dec4, 0xa4f0d8],
    motes: 0xffcf94,
    reduced: {
      1: { sky: [0x000000], layers: [null, null, null, 0x2030a0] },
      2: {
        sky: [0x5f005f, 0x5f0087, 0x875f87, 0xaf5f87, 0xd75f87, 0xff875f],
        layers: [null, 0x87005f, 0x5f005f, 0x262626],
      },
    },
    paper: 0x2a1224,
  },
  3: {
    sky: [0x070a26, 0x0e1745, 0x172a66, 0x23488a],
    turf: [0xffffff, 0xdfeaff, 0x93abe0],
    soil: [0x6672b8, 0x5d68ad, 0x545ea1, 0x4b5394, 0x424886],
    platforms: [0x8f78e0, 0xa68cf0, 0xc0a2fa, 0xdab8ff, 0xf2d2ff],
    motes: 0xc4d6ff,
    reduced: {
      1: { sky: [0x000000], layers: [null, null, 0x707070] },
      2: { sky: [0x080808, 0x00005f, 0x00005f, 0x000087], layers: [0x005f87, 0x00005f, 0x121212] },
    },
    paper: 0x0a0e2a,
  },
  4: {
    sky: [0x0c2430, 0x12404a, 0x1f6660, 0x4a9478],
    turf: [0xffe9a0, 0xe0b050, 0x9a6c28],
    soil: [0x6a5a66, 0x625260, 0x6a5a66, 0x584a58],
    layered: true,
    platforms: [0xc9783a, 0xd88a48, 0xe89e58, 0xf4b46c, 0xffcc88],
    motes: 0xffe0a0,
    reduced: { 1: { sky: [0x000000], layers: [null, null, null, 0x2030a0] } },
    paper: 0x0a2028,
  },
};
