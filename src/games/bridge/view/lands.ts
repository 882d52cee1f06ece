import type { Land } from '../rules/lands.js';
import { daylightAt, type SceneryStyle } from './daylight.js';
import { boatOrReeds, cactus, pineOrToadstool, snowyPine } from './props.js';

/** What a land is called, and the hint that is shown before its first gap. */
export const LAND_WORDS: Record<Land, { name: string; hint: string }> = {
  meadow: { name: 'Clover Meadow', hint: 'As you cross, tap to flip under for honey, and tap to come up!' },
  lagoon: { name: 'Reed Lagoon', hint: 'The posts drift until your stick lands.' },
  canyon: {
    name: 'Whistling Canyon',
    hint: 'Watch the flag: the wind hurries the stick, or holds it back.',
  },
  glacier: { name: 'Dripping Glacier', hint: 'The ice melts while you wait.' },
  wood: { name: 'Glowcap Wood', hint: 'Wasps guard the stick. Flip under to pass them.' },
};

const triangle = (turns: number): number => Math.abs(4 * (turns - Math.floor(turns)) - 2) - 1;
const wave = (turns: number): number => Math.sin(2 * Math.PI * turns);

const LAND_STYLES: Record<Land, () => SceneryStyle> = {
  meadow: () => daylightAt(0),
  lagoon: () => ({
    ...daylightAt(0),
    zenith: 0x6cc4f0,
    sky: 0xb0e8ee,
    horizon: 0xfff2dc,
    range: 0xb4e0d0,
    farHill: 0x8ce0dc,
    nearHill: 0x5cc8d4,
    stone: 0x38221a,
    cap: 0x5c3820,
    masonry: 'planks',
    prop: boatOrReeds,
    outline: (turns) => 0.07 * wave(turns * 9),
    plainProps: [
      [' |\\', '\\__/'],
      ['!|!', '\\|/'],
    ],
  }),
  canyon: () => ({
    ...daylightAt(6),
    zenith: 0xf8a878,
    sky: 0xffcc94,
    horizon: 0xfff0c0,
    cloud: 0xffe8cc,
    range: 0xf6c098,
    farHill: 0xf0ae80,
    nearHill: 0xe49460,
    stone: 0x3c1618,
    cap: 0x60241e,
    masonry: 'strata',
    prop: cactus,
    outline: (turns) => Math.max(-1, Math.min(1, 4 * wave(turns) + 1.5 * wave(turns * 2.3))),
    plainProps: [
      [' _ ', '(_)'],
      ['\\|/', ' | '],
    ],
  }),
  glacier: () => ({
    ...daylightAt(0),
    zenith: 0x94bcf4,
    sky: 0xc4dcfc,
    horizon: 0xfde8f4,
    range: 0xf4f8ff,
    farHill: 0xc8dcf6,
    nearHill: 0xeaf4ff,
    stone: 0x0c1c44,
    cap: 0x12285c,
    masonry: 'ice',
    prop: snowyPine,
    outline: (turns) => 1.3 * triangle(turns * 1.5) + 0.35 * triangle(turns * 4.7),
  }),
  wood: () => ({
    ...daylightAt(28),
    zenith: 0x081420,
    sky: 0x0e2834,
    horizon: 0x1c4850,
    cloud: 0x143440,
    range: 0x163c46,
    farHill: 0x102e3a,
    nearHill: 0x0a1c28,
    stone: 0x3a3050,
    masonry: 'planks',
    prop: pineOrToadstool,
  }),
};

export const styleOfLand = (land: Land): SceneryStyle => LAND_STYLES[land]();
