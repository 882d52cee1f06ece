import { clamp } from '../../../core/easing.js';
import { ramp, type Rgb } from '../../../graphics/colour.js';

const NIGHT_SCORE = 28;

/** Each colour at noon, in the afternoon, at sunset, at dusk and at night. */
const HOURS = {
  zenith: [0x58b0ff, 0x5aa6fa, 0x6f6bc4, 0x2c2a6e, 0x090c28],
  sky: [0x92d6ff, 0xa9d3fa, 0xf09a9a, 0x6c4590, 0x141c44],
  horizon: [0xdafbff, 0xfff0c8, 0xffcf7a, 0xd9737a, 0x263468],
  cloud: [0xffffff, 0xfff8ea, 0xffd3c0, 0x8f649f, 0x252e5c],
  farHill: [0xa5dd8f, 0xb9d682, 0xd59c78, 0x524380, 0x1c2b4a],
  nearHill: [0x6cc46e, 0x86bb5e, 0xa9785f, 0x372f62, 0x121f38],
  stone: [0x3a3350, 0x3f3249, 0x3d2846, 0x171330, 0x565a8c],
  cap: [0x6f68a8, 0x7a64a8, 0x8a5cb0, 0xb09ce8, 0xb0b8f0],
} satisfies Record<string, Rgb[]>;

export type Daylight = Record<keyof typeof HOURS, Rgb> & {
  /** From 0 at noon to 1 at night. */
  hour: number;
  stick: Rgb;
};

export function daylightAt(score: number): Daylight {
  const hour = clamp(score / NIGHT_SCORE);
  const colours = Object.fromEntries(Object.entries(HOURS).map(([name, stops]) => [name, ramp(stops, hour)]));
  // The stick changes at once, because a colour half way would be lost against the dusk.
  return { ...(colours as Record<keyof typeof HOURS, Rgb>), hour, stick: hour < 0.62 ? 0x4a2410 : 0xffe2a8 };
}
