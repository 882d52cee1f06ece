import type { Rgb } from '../../../graphics/colour.js';
import type { WorldNumber } from '../rules/level.js';

/** The colours of a roofed place: its walls from the furthest to the nearest, and whatever glows there. */
export interface Indoors {
  walls: [Rgb, Rgb, Rgb, Rgb];
  glow: Rgb;
}

export interface Theme {
  /** The top of the ground: its lit edge, its body and its shadow. */
  turf: [Rgb, Rgb, Rgb];
  /** How far the turf hangs over the soil in scallops, in cells. With none it is a metal plate. */
  fringe: number;
  hasGrass?: boolean;
  /** Bands of soil, from the top of a level to its foot. Strata repeat. */
  soil: Rgb[];
  texture: 'pebbles' | 'strata' | 'facets' | 'bricks';
  /** Platforms, from the lowest to the highest. */
  platforms: [Rgb, Rgb, Rgb, Rgb, Rgb];
  /** What fills a pit: its surface, its body and its depths. */
  pit: [Rgb, Rgb, Rgb];
  /** What lies under a roof. */
  roofed: 'cave' | 'hall';
  indoors: Indoors;
  /** Petals, dust, snow or sparks. */
  motes: Rgb;
  /** Behind plain characters. */
  paper: Rgb;
}

export const THEMES: Record<WorldNumber, Theme> = {
  1: {
    turf: [0xc4f878, 0x62cc48, 0x2f9444],
    fringe: 0.2,
    hasGrass: true,
    soil: [0xb0703f, 0xa5663a, 0x985c36, 0x8a5132, 0x7a462e],
    texture: 'pebbles',
    platforms: [0xd08440, 0xe09140, 0xf2ab4c, 0xffc565, 0xffdf8e],
    pit: [0xd8f4ff, 0x48a0f0, 0x3878e0],
    roofed: 'cave',
    indoors: { walls: [0x1e1218, 0x2c1a1e, 0x3c2622, 0x4e3426], glow: 0xb07428 },
    motes: 0xffd0e4,
    paper: 0x0f2230,
  },
  2: {
    turf: [0xfff0b8, 0xf7b45e, 0xb85a30],
    fringe: 0.1,
    soil: [0xcf6a3a, 0xcf6a3a, 0xb9532f, 0xdc7f48, 0xa8462c, 0xc25e35],
    texture: 'strata',
    platforms: [0x28b0a4, 0x36bcac, 0x48c9b4, 0x72dec4, 0xa4f0d8],
    pit: [0x34183e, 0x26122f, 0x180c22],
    roofed: 'cave',
    indoors: { walls: [0x20102a, 0x30163a, 0x421e44, 0x542a4c], glow: 0xb85c50 },
    motes: 0xffe4b8,
    paper: 0x2a1224,
  },
  3: {
    turf: [0xffffff, 0xdfeaff, 0x93abe0],
    fringe: 0.27,
    soil: [0x6672b8, 0x5d68ad, 0x545ea1, 0x4b5394, 0x424886],
    texture: 'facets',
    platforms: [0x9f88f0, 0xae96f4, 0xc0a2fa, 0xdab8ff, 0xf2d2ff],
    pit: [0x0c1436, 0x080e28, 0x04071a],
    roofed: 'cave',
    indoors: { walls: [0x08142e, 0x0e2044, 0x142c50, 0x1a3258], glow: 0x2c94b0 },
    motes: 0xdce8ff,
    paper: 0x0a0e2a,
  },
  4: {
    turf: [0xfff0a8, 0xe8b040, 0x9c6420],
    fringe: 0,
    soil: [0x94506a, 0x8a4a66, 0x804462, 0x743e5c, 0x683856],
    texture: 'bricks',
    platforms: [0xe08858, 0xe89464, 0xf0a474, 0xf8b888, 0xffd0a4],
    pit: [0xffe0a0, 0xd88430, 0xb86020],
    roofed: 'hall',
    indoors: { walls: [0x0c1a20, 0x12282e, 0x1a3438, 0x214042], glow: 0xb8802c },
    motes: 0xfff4d0,
    paper: 0x0c2226,
  },
};
