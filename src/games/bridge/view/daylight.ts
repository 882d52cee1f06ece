import { clamp } from '../../../core/easing.js';
import { ramp, type Rgb } from '../../../graphics/colour.js';
import { tree, type Prop } from './props.js';

const NIGHT_SCORE = 28;
/** The light on the pillars' edges. A darker sky needs less of it for contrast. */
const RIM_LIGHT: Rgb[] = [0xfffdf8, 0xe4d8ff, 0xb8c0f8];

/** Each colour at noon, in the afternoon, at sunset, at dusk and at night. */
const HOURS = {
  zenith: [0x58b0ff, 0x5aa6fa, 0x6f6bc4, 0x2c2a6e, 0x090c28],
  sky: [0x92d6ff, 0xa9d3fa, 0xf09a9a, 0x6c4590, 0x141c44],
  horizon: [0xdafbff, 0xfff0c8, 0xffcf7a, 0xd9737a, 0x263468],
  cloud: [0xffffff, 0xfff8ea, 0xffd3c0, 0x8f649f, 0x252e5c],
  range: [0xb4e2d8, 0xcfe0b0, 0xe8b088, 0x6a4c8c, 0x202e58],
  farHill: [0xa5dd8f, 0xb9d682, 0xd59c78, 0x524380, 0x1c2b4a],
  nearHill: [0x6cc46e, 0x86bb5e, 0xa9785f, 0x372f62, 0x121f38],
  stone: [0x2c2642, 0x241c30, 0x160e1c, 0x171330, 0x34386a],
} satisfies Record<string, Rgb[]>;

/** The colours and shapes of the scenery, for a time of day or for a land of the Adventure. */
export type SceneryStyle = Record<keyof typeof HOURS, Rgb> & {
  /** From 0 at noon to 1 at night. */
  hour: number;
  stick: Rgb;
  cap: Rgb;
  /** The hills are too dark for dark stone, so light edges the pillars. */
  isRimLit: boolean;
  masonry: 'stone' | 'planks' | 'strata' | 'ice';
  /** The hills' height, from about -1 to 1, at a distance that is measured in their wavelengths. */
  outline(turns: number): number;
  prop: Prop;
  plainProps: readonly (readonly string[])[];
};

export function daylightAt(score: number): SceneryStyle {
  const hour = clamp(score / NIGHT_SCORE);
  const colours = Object.fromEntries(Object.entries(HOURS).map(([name, stops]) => [name, ramp(stops, hour)]));
  // These change at once, because a colour half way would be lost against the dusk.
  const isRimLit = hour > 0.55;
  return {
    ...(colours as Record<keyof typeof HOURS, Rgb>),
    hour,
    isRimLit,
    masonry: 'stone',
    outline: (turns) => Math.sin(2 * Math.PI * turns),
    prop: tree,
    plainProps: [
      [' ^ ', '/|\\'],
      ['(%)', ' | '],
    ],
    stick: hour < 0.66 ? 0x2a1206 : 0xfff4d6,
    cap: isRimLit ? ramp(RIM_LIGHT, (hour - 0.7) / 0.3) : 0x463e74,
  };
}
