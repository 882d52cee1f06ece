import type { ShopItem } from '../../../arcade/stores/shop.js';
import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { curve, star } from '../../../graphics/curves.js';
import { around } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';

/** A dot's figure, in place of the disc. */
export interface DotFigure {
  /** Within a radius of about 1. */
  paint(pen: Pen, ink: Rgb): void;
  /** For small blocks, where curves would blur: 8×4 quadrants, `#` in the ink and `+` in a lighter one. */
  quadrants: readonly string[];
  /** In plain characters, small and large. Each `x` becomes the character of the dot's colour. */
  art: readonly [readonly string[], readonly string[]];
}

export interface DotLook extends ShopItem {
  figure?: DotFigure;
}

const HEART =
  'M0 -0.5 C0.25 -1.15 1.1 -1 1.08 -0.25 C1.05 0.3 0.4 0.7 0 1.05 C-0.4 0.7 -1.05 0.3 -1.08 -0.25 C-1.1 -1 -0.25 -1.15 0 -0.5';

// prettier-ignore
export const DOT_LOOKS: readonly DotLook[] = [
  { id: 'discs', name: 'Discs', price: 0 },
  {
    id: 'sweets', name: 'Sweets', price: 300,
    figure: {
      paint(pen, ink) {
        pen.roundRect(around(0, 0, 0.95), 0.38, darken(ink, 0.2));
        pen.roundRect({ x: -0.95, y: -0.95, width: 1.9, height: 1.68 }, 0.38, ink);
        pen.line(-0.55, -0.55, 0.1, -0.55, 0.24, lighten(ink, 0.6));
      },
      quadrants: ['########', '##++++##', '########', '########'],
      art: [['[xx]', '[xx]'], ['.------.', '|xxxxxx|', '|xxxxxx|', "'------'"]],
    },
  },
  {
    id: 'gems', name: 'Gems', price: 1000,
    figure: {
      paint(pen, ink) {
        pen.polygon([0, -1.18, 1.12, 0, 0, 1.18, -1.12, 0], ink);
        pen.polygon([0, -1.18, 0, 0, -1.12, 0], lighten(ink, 0.35));
        pen.polygon([0, 1.18, 0, 0, 1.12, 0], darken(ink, 0.22));
        pen.polygon([0, -0.6, 0.57, 0, 0, 0.6, -0.57, 0], ink);
      },
      quadrants: ['.++++++.', '########', '.######.', '...##...'],
      art: [['/xx\\', '\\xx/'], ['  /xx\\  ', '/xxxxxx\\', '\\xxxxxx/', '  \\xx/  ']],
    },
  },
  {
    id: 'hearts', name: 'Hearts', price: 2500,
    figure: {
      paint(pen, ink) {
        pen.polygon(curve(HEART), ink);
        if (!pen.isBlocks) pen.line(-0.72, -0.35, -0.55, -0.55, 0.2, lighten(ink, 0.6));
      },
      quadrants: ['###..###', '########', '.######.', '...##...'],
      art: [['xvvx', '\\xx/'], ['.xx..xx.', 'xxxxxxxx', " 'xxxx' ", "   xx   "]],
    },
  },
  {
    id: 'flowers', name: 'Flowers', price: 5000,
    figure: {
      paint(pen, ink) {
        for (const petal of star(0, 0, 0.64, 0.64, 3)) pen.circle(...petal, 0.44, ink);
        pen.circle(0, 0, 0.44, darken(ink, 0.25));
        pen.circle(0, 0, 0.32, lighten(ink, 0.75));
      },
      quadrants: ['..####..', '###++###', '###++###', '..####..'],
      art: [['(xx)', '(xx)'], [' (x)(x) ', '(xx()xx)', '(xx()xx)', ' (x)(x) ']],
    },
  },
  {
    id: 'cats', name: 'Cats', price: 10000,
    figure: {
      paint(pen, ink) {
        const dark = darken(ink, 0.8);
        pen.ellipse(0, 0.18, 1.08, 0.85, ink);
        for (const side of [-1, 1]) {
          pen.polygon([side, 0, side * 0.92, -1.1, side * 0.15, -0.55], ink);
          pen.ellipse(side * 0.43, 0.08, 0.13, 0.18, dark);
          if (!pen.isBlocks) pen.stroke([0, 0.36, side * 0.14, 0.54, side * 0.3, 0.46], 0.08, dark);
        }
      },
      quadrants: ['##....##', '########', '##.##.##', '.######.'],
      art: [['^__^', '(xx)'], ['/\\____/\\', '|xoxxox|', '=xx..xx=', " 'xxxx' "]],
    },
  },
];
