import { darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, curve } from '../../../graphics/curves.js';
import { mirrored } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { GLASS } from '../glass.js';
import { fill, form, HEART, scatter, steps, trace } from './brushes.js';
import { lemon, mango, melonWedge, sprig, strawberry } from './fruit.js';
import { TILT, type Glassware } from './glass.js';

const CREAM = 0xfffaf0;
const CINNAMON = 0xa8502a;

/** The origin is on the glass's wall, and x runs away from the glass. */
function handle(pen: Pen): void {
  const path = 'M0 -3 C5.6 -5.4 6 3 -0.6 3.6';
  trace(pen, path, 1.6, GLASS, 0.85);
  trace(pen, path, 1, 0x8f9ec4, 0.55);
  trace(pen, 'M1.4 -3.5 Q3.6 -3.7 4 -1.6', 0.35, WHITE);
}

function stem(pen: Pen, height: number): void {
  const outline = mirrored(
    ...curve(`M2.6 ${-height} Q0.6 ${0.4 - height} 0.7 -2.2 Q0.9 -1.1 5 -0.7 Q5 0 0 0`),
  );
  pen.polygon(outline, 0xc4d2ea, 0.85);
  trace(pen, outline, 0.24, GLASS);
  trace(pen, 'M-0.2 -3.2 Q-0.2 -1 -3.2 -0.6', 0.3, WHITE);
}

function saucer(pen: Pen, half: number, colour: Rgb): void {
  pen.polygon(arc(0, -1.5, half, 1.5), darken(colour, 0.22));
  pen.ellipse(0, -1.9, half, 1.3, lighten(colour, 0.45));
  pen.ellipse(0, -1.9, half - 0.6, 1.05, colour);
  pen.ellipse(0.6, -1.7, half * 0.58, 0.7, darken(colour, 0.15));
}

/** Flecks all through the liquid, up to a share of its depth. */
const flecks =
  (colour: Rgb, size: number, share: number, alpha: number) =>
  (pen: Pen, depth: number): void =>
    scatter(Math.round(depth * share * 2.4), 3, (across, up, big) =>
      pen
        .at(across * 14 - 7, 0.4 - up * depth * share, size * (0.6 + 0.4 * big))
        .roundRect({ x: -1, y: -0.8, width: 2, height: 1.6 }, 0.6, colour, alpha),
    );

function whippedCream(pen: Pen): void {
  for (const [y, half] of [
    [-0.5, 5.2],
    [-2.1, 4],
    [-3.5, 2.6],
  ]) {
    pen.ellipse(0, y, half, 1.4, 0xe8d2b4);
    pen.ellipse(-0.3, y - 0.3, half - 0.3, 1.15, CREAM);
  }
  fill(pen, 'M-1.4 -4.2 Q0.4 -4.8 0.6 -6 Q1.8 -4.6 1.2 -3.8', CREAM);
  scatter(16, 2, (across, down) =>
    pen.circle((across - 0.5) * (3 + down * 5), down * 4 - 4.4, 0.14, CINNAMON),
  );
}

/** By the ids of `RECIPES`. */
export const GLASSWARE: Record<string, Glassware> = {
  'strawberry-matcha': {
    side: 'M5.4 -0.8 Q7.2 -1 7.3 -3.6 L7.3 -14.6 Q7.3 -15.8 6.7 -16.6 L6.7 -18',
    sole: 1,
    inside: flecks(0xc9173f, 0.75, 0.26, 0.6),
    garnish: (pen) => strawberry(pen.at(7.2, -18)),
  },
  'mango-matcha': {
    side: 'M4.8 -0.7 Q5.2 -0.8 5.3 -1.8 L7.8 -18',
    sole: 1.5,
    inside: flecks(0xffd95e, 0.8, 0.28, 0.8),
    garnish: (pen) => mango(pen.at(8, -18, 0.95)),
  },
  'matcha-latte': {
    side: 'M4.4 -2.2 C8.4 -3.4 9.8 -8 9.8 -14',
    sole: 0.7,
    behind: (pen) => saucer(pen, 11, 0xc98f52),
    topping(pen, half) {
      pen.ellipse(0, 0, half * 0.85, half * TILT * 0.8, 0x9bd160);
      steps(-0.5, 0.5, 0.25, (along) =>
        pen.ellipse(along * half, 0, half * 0.085, half * TILT * (0.55 - along * 0.4), CREAM),
      );
    },
    garnish: (pen) => sprig(pen.at(8.8, -13.6)),
  },
  'iced-latte': {
    side: 'M4.8 -1.5 Q5.5 -1.6 5.5 -2.6 L6.1 -19.6',
    sole: 1.3,
    behind: (pen) => saucer(pen.at(0, 0, 0.75), 10.5, 0x3f9f98),
  },
  'hot-latte': {
    side: 'M4.2 -2.2 C7.4 -3.4 8 -8 8 -15.4',
    sole: 0.8,
    behind(pen) {
      saucer(pen, 12, 0xf2a08f);
      handle(pen.at(7.8, -9.6));
    },
    topping: (pen, half) => trace(pen, arc(0, 0, half * 0.85, half * TILT * 0.75), 0.35, 0xc98c52),
    garnish: (pen) => fill(pen.at(0.3, -7.4, 2.3), HEART, CREAM, 0.92),
  },
  'cinnamon-latte': {
    side: 'M2.4 -4.2 C5.8 -5 5.4 -10 5.5 -15 Q5.6 -16.6 6.1 -17.6',
    sole: 0.7,
    behind(pen) {
      stem(pen, 4.2);
      handle(pen.at(-5.4, -11.6, 0.9, -1));
      form(pen, 'M-0.6 -6.4 L6 -23.2 L7.8 -22.5 L1 -5.8', [0xc9703a, CINNAMON]);
      trace(pen, 'M0.3 -6.4 L7 -22.7', 0.25, 0x6b2f1a);
      pen.ellipse(6.9, -22.85, 0.95, 0.45, 0x6b2f1a);
    },
    topping: (pen, half, fullness) => whippedCream(pen.at(0, 0, (half / 5.2) * (0.55 + 0.45 * fullness))),
  },
  'iced-tea': {
    side: 'M5.6 -0.8 Q7.4 -1 7.4 -3.4 L7.4 -12.4 C7.4 -14.6 5.8 -14.4 5.8 -15.8 L5.8 -18',
    sole: 0.9,
    behind: (pen) => handle(pen.at(-7.4, -8.4, 1, -1)),
    inside: flecks(0xffd98a, 0.26, 0.9, 0.6),
    garnish(pen) {
      for (const y of [-16.9, -16]) trace(pen, arc(0, y, 6, 0.75, 0, 180), 0.4, GLASS, 0.8);
      lemon(pen.at(6.8, -18));
    },
  },
  'endless-tea': {
    side: 'M4.4 -2.2 C9.6 -3.6 9.6 -10 8.2 -14.6',
    sole: 0.8,
    behind(pen) {
      saucer(pen, 12, 0xf2cf6b);
      handle(pen.at(8.5, -9, 0.8));
    },
    inside: flecks(0xffe9a8, 0.2, 0.9, 0.7),
    garnish: (pen) => trace(pen.at(0, -7.4), 'M0 0 C6 -5.6 6 5.6 0 0 C-6 -5.6 -6 5.6 0 0', 0.8, CREAM, 0.92),
  },
  'watermelon-juice': {
    side: 'M2 -4.2 C8.6 -5.6 8.8 -12.6 6.8 -18',
    sole: 0.7,
    behind: (pen) => stem(pen, 4.2),
    inside: flecks(0xffb3b8, 0.28, 0.9, 0.55),
    garnish: (pen) => melonWedge(pen.at(8, -18.4)),
  },
};
