import { noise } from '../../../core/random.js';
import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import type { WorldNumber } from '../rules/level.js';
import type { Figure } from './figure.js';
import { cloud } from './landscapes/landscape.js';
import { PAINT } from './paints.js';
import { isFine } from './shapes.js';
import { shadowOf, ShadedPen } from './shaded-pen.js';
import { THEMES } from './themes.js';

export interface MapTheme {
  field: Rgb;
  road: Rgb;
  /** What is strewn over the field, as x, y, x, y and so on. */
  marking: number[];
  boss: string;
}

export const LANDS: Record<WorldNumber, MapTheme> = {
  1: { field: 0x58b84e, road: 0xf2d79a, marking: [-0.15, -0.2, 0, 0, 0.15, -0.25], boss: 'jelly' },
  2: { field: 0xd87c48, road: 0xffd9a0, marking: [-0.5, 0, -0.1, -0.1, 0.3, 0, 0.6, -0.05], boss: 'owl' },
  3: { field: 0x8ca8e0, road: 0xe8f0ff, marking: [-0.4, 0, 0, -0.12, 0.4, 0], boss: 'yeti' },
  4: {
    field: 0x8a5470,
    road: 0xf0c060,
    marking: [-0.45, -0.25, -0.45, 0, 0.45, 0, 0.45, -0.25],
    boss: 'kettle',
  },
};

/** The share of a page's height at which its fields begin. */
export const HORIZON = 0.46;
const MARKINGS = 70;

/** Three rolling bands, from the horizon down. */
export function paintFields(pen: Pen, page: Box, world: WorldNumber): void {
  const { field, marking } = LANDS[world];
  const { width, height } = page;
  [lighten(field, 0.16), field, darken(field, 0.12)].forEach((colour, band) => {
    const top = (x: number): number =>
      height * (HORIZON + band * 0.2 + 0.025 * Math.sin((x / width) * 4 * Math.PI + band * 2));
    if (isFine(pen)) pen.skyline(page, (x) => top(x) - 0.15, lighten(colour, 0.22));
    pen.edges('narrow').skyline(page, top, colour);
  });
  for (let mark = 0; mark < MARKINGS && isFine(pen); mark++) {
    const y = height * (HORIZON + 0.05 + noise(mark + 300) * (1 - HORIZON));
    pen.at(noise(mark) * width, y).stroke(marking, 0, mark % 3 ? darken(field, 0.22) : lighten(field, 0.35));
  }
}

const PAD_COLOURS: Record<string, Rgb> = {
  locked: 0x8088ac,
  open: PAINT.blue,
  done: PAINT.yellow,
  secret: PAINT.violet,
};

function paintPad(pen: Pen, pose: string): void {
  const colour = PAD_COLOURS[pose];
  pen.ellipse(0, -0.3, 1.8, 0.75, shadowOf(colour, 0.55));
  new ShadedPen(pen).ellipse(0, 0, 1.8, 0.65, colour);
  if (!isFine(pen)) return;
  pen.ellipse(0, 0.05, 1.3, 0.42, lighten(colour, 0.5));
  pen.ellipse(0, 0.02, 1.15, 0.33, colour);
}

/** A stop of the road. Its poses are `locked`, `open` and `done`. */
export const PAD: Figure = { reach: 2, centred: true, paint: paintPad, text: { a: [''] }, ink: PAINT.blue };

/** Where a bonus level lies. Its poses are `secret` and `done`. */
export const ISLAND: Figure = {
  reach: 3,
  centred: true,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const { soil, turf } = THEMES[1];
    shaded.polygon(
      [-2.3, -0.2, -1.7, -1.3, -1.1, -1.2, -0.3, -2.3, 0.5, -1.5, 1.1, -1.7, 2.3, -0.2],
      soil[0],
    );
    shaded.ellipse(0, -0.15, 2.45, 0.75, turf[1]);
    paintPad(pen.at(0, 0.1, 0.72), pose);
    if (isFine(pen)) cloud(pen.at(1.7, -1.7, 0.42), [0xf0f6ff, 0xc8d8f8, PAINT.white]);
  },
  text: { a: [''] },
  ink: PAINT.violet,
};

/** Bars the road until there are stars enough. */
export const STAR_GATE: Figure = {
  reach: 4.6,
  paint(pen) {
    const shaded = new ShadedPen(pen);
    for (const x of isFine(pen) ? [-1, -0.5, 0, 0.5, 1] : [-0.67, 0.67])
      shaded.box(x, 0, 0.2, 2.9, PAINT.steel);
    shaded.limb([-1.55, 0.2, -1.55, 2.2, -1, 2.95, 0, 3.2, 1, 2.95, 1.55, 2.2, 1.55, 0.2], 0.5, PAINT.gold);
    shaded.star(0, 1.5, 1.05, 0.5, 5, PAINT.yellow);
  },
  text: { a: ['.-*-.', '|||||', '|||||'] },
  ink: PAINT.yellow,
};
