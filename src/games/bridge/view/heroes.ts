import type { Rgb } from '../../../graphics/colour.js';
import { curve } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';

// prettier-ignore
export const INKS = {
  y: 0xffcc33, k: 0x33222e, w: 0xffffff, b: 0xd5f1ff, r: 0xf0433c, o: 0xf08a3c, t: 0xf6d9a8, n: 0x9a5a34,
  g: 0x4cc85a, l: 0xc8f08c, v: 0x9a6ae0, m: 0xe6d4ff, c: 0x3c9ad8, s: 0xb4c0d4, p: 0xff9ab0,
} satisfies Record<string, Rgb>;

/** A hero's price and pictures, which face right. All heroes share one pair of legs, which `drawHero` adds. */
export interface Hero {
  id: string;
  name: string;
  /** In honey. */
  price: number;
  /** In world units, with his feet at the origin. `isUp` is the top of a wing beat. */
  paint(pen: Pen, isUp: boolean): void;
  /** Where his eye is. */
  eye: readonly [x: number, y: number];
  /** Eight rows of seven dots, for a picture too small for `paint`. */
  dots: string;
  /** Three rows of plain characters. */
  plain: readonly string[];
  colour: Rgb;
}

const { y, k, w, b, r, o, t, n, g, l, v, m, c, s, p } = INKS;

function feelers(pen: Pen, base: number, colour: Rgb, tip: Rgb): void {
  for (const [from, to] of [
    [-2, -6],
    [4, 8],
  ]) {
    pen.line(from, base, to, base - 7, 1.6, colour);
    pen.circle(to, base - 7.5, 1.9, tip);
  }
}

function cheek(pen: Pen, x: number, top: number): void {
  pen.ellipse(x, top, 2.4, 1.6, p, 0.85);
}

export const HEROES: readonly Hero[] = [
  {
    id: 'bee',
    name: 'Bumble',
    price: 0,
    colour: y,
    eye: [4, -27],
    dots: '...k.k. ..yyyyy wwyywky wbyyyyy .bkkkkk ..yyyyy ..kkkkk ...yyy.',
    plain: ['  \\ / ', ' (o o)', '8(===)'],
    paint(pen, isUp) {
      const body = { x: -11, y: -35, width: 22, height: 29 };
      pen.ellipse(-14, isUp ? -30 : -26, 7, 5, b);
      pen.ellipse(-14, isUp ? -22 : -19, 6, 4, w);
      feelers(pen, -33, k, k);
      pen.polygon([-10, -15, -16, -10, -8, -9], k);
      pen.roundRect(body, 10, y);
      for (const top of [-19, -11.5])
        pen.clip({ x: -12, y: top, width: 24, height: 3.6 }, () => pen.roundRect(body, 10, k));
      pen.ellipse(-5, -30, 2.6, 1.6, w, 0.6);
      cheek(pen, -2, -22.5);
    },
  },
  {
    id: 'ladybird',
    name: 'Dotty',
    price: 20,
    colour: r,
    eye: [5, -29],
    dots: '...k..k ...kkkk .rrkwkw rkrrkkk rrrkrrr rrrrrkr krrkrrr .rrrrr.',
    plain: ['  \\ / ', ' _(oo)', '(.:.:)'],
    paint(pen, isUp) {
      if (isUp) pen.ellipse(-14, -27, 7, 3.5, b);
      feelers(pen, -34, k, r);
      pen.circle(3, -28, 8.5, k);
      pen.ellipse(-2, -16, 13, 10.5, r);
      for (const [x, top] of [
        [-9, -17],
        [-2, -21],
        [-3, -11],
        [5, -15],
      ])
        pen.circle(x, top, 2.3, k);
      pen.ellipse(-8, -22.5, 2.8, 1.3, w, 0.6);
    },
  },
  {
    id: 'snail',
    name: 'Dawdle',
    price: 40,
    colour: o,
    eye: [8, -32],
    dots: '....wk. .....t. .ooo.t. onnnott onoontt onnoott .oooott ttttttt',
    plain: ['    oo', ' /@\\||', '(___)/'],
    paint(pen) {
      pen.line(7, -10, 8, -30, 7.5, t);
      pen.line(-14, -8, 7, -9, 5.5, t);
      pen.circle(-5, -21, 11.5, n);
      pen.circle(-5, -21, 10, o);
      pen.stroke(curve('M-5 -21 C-1 -23 0 -16 -6 -16 C-13 -17 -12 -28 -3 -27.5 C2 -27 4 -23 4 -19'), 1.6, n);
      cheek(pen, 9, -24);
    },
  },
  {
    id: 'frog',
    name: 'Puddle',
    price: 70,
    colour: g,
    eye: [5, -30],
    dots: '....... .wk.wk. .ggggg. ggggggg ggkkkkg ggglllg ggllllg .glllg.',
    plain: [' o  o ', '( \\_/)', '(____)'],
    paint(pen) {
      pen.circle(-5, -29, 6, g);
      pen.circle(5, -30, 6.4, g);
      pen.ellipse(0, -17, 13.5, 11.5, g);
      pen.ellipse(3, -12.5, 8, 6, l);
      pen.circle(-5, -29.5, 4, w);
      pen.circle(-4, -29.5, 1.8, k);
      pen.stroke(curve('M-2 -21 Q5 -16 12 -21'), 1.4, k);
      cheek(pen, -6, -19);
    },
  },
  {
    id: 'moth',
    name: 'Velvet',
    price: 110,
    colour: v,
    eye: [4.5, -27],
    dots: '...y..y vv.mmmm vyvmwkm vvvmmmm .vvwwww vvvmmmm vv.mmm. ....mm.',
    plain: ['  } { ', '|\\(oo)', '|/{~~}'],
    paint(pen, isUp) {
      const wing = pen.at(-5, isUp ? -22 : -20);
      wing.polygon(curve('M0 0 C-4 -22 -20 -18 -15 -3 C-20 10 -6 13 0 0'), v);
      wing.circle(-10, -9, 3, y);
      wing.circle(-10, 4, 2, m);
      for (const x of [-3, 8]) pen.ellipse(x, -38, 1.8, 4.6, y);
      pen.ellipse(1, -14, 7, 8.5, m);
      pen.circle(2.5, -26.5, 8.5, m);
      for (const x of [-4, 0, 4, 8]) pen.circle(x, -18, 3, w);
    },
  },
  {
    id: 'teapot',
    name: 'Brew',
    price: 160,
    colour: c,
    eye: [3, -21],
    dots: '..y.... .www... ccccc.c ccwkc.c ccccccc wwwwwc. ccccc.. .ccc...',
    plain: ['  _o_ ', 'C(o o/', ' (___)'],
    paint(pen, isUp) {
      pen.ring(-13, -19, 5, 2.6, w);
      pen.stroke(curve('M8 -13 Q15 -14 15 -25'), 4, c);
      pen.ellipse(-1, -18, 12.5, 12, c);
      pen.clip({ x: -14, y: -13.5, width: 28, height: 3 }, () => pen.ellipse(-1, -18, 12.5, 12, w));
      const lid = pen.at(-1, isUp ? -31.5 : -29.5);
      lid.ellipse(0, 0, 7.5, 2.8, w);
      lid.circle(0, -4.2, 2.5, y);
      cheek(pen, -4.5, -17);
    },
  },
  {
    id: 'robot',
    name: 'Sprocket',
    price: 240,
    colour: s,
    eye: [4, -27],
    dots: '...r... ...k... .ssssss .sskwks .ssssss ..kkkk. yssrgss yssssss',
    plain: ['  _!_ ', ' [o o]', '%[###]'],
    paint(pen, isUp) {
      pen.line(-9, -13, -14, -13, 2, y);
      for (const side of [-1, 1]) pen.ring(-16, -13 + side * (isUp ? 1.4 : 3), 2, 1.6, y);
      pen.line(0, -34, 0, -40, 1.6, k);
      pen.circle(0, -40.5, 2.4, r);
      pen.roundRect({ x: -10, y: -22, width: 20, height: 16 }, 3, k);
      pen.roundRect({ x: -9, y: -19, width: 18, height: 12 }, 2.4, s);
      pen.roundRect({ x: -11, y: -35, width: 22, height: 15 }, 4, k);
      pen.roundRect({ x: -10, y: -34, width: 20, height: 13 }, 3.2, s);
      [r, y, g].forEach((light, index) => pen.circle(-4 + 4.5 * index, -13, 1.6, light));
    },
  },
];
