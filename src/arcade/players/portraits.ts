import type { Canvas } from '../../graphics/canvas.js';
import { darken, mix, WHITE, type Rgb } from '../../graphics/colour.js';
import { curve } from '../../graphics/curves.js';
import { boxOf, centred, mirrored, type Rect } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { THEME } from '../../ui/theme.js';

// Each face is drawn about the origin, within a disc of radius 10.

const INK = 0x2a2140;
const PINK = 0xff9fb4;
const CREAM = 0xfff3de;
const BEAK = 0xff8a2b;

interface Portrait {
  name: string;
  ground: Rgb;
  fur: Rgb;
  plain: readonly string[];
  draw(pen: Pen, fur: Rgb, features: Features): void;
}

/** The small parts of a face, which have more detail in pixels than in blocks. */
interface Features {
  eyes(pen: Pen, x?: number, y?: number): void;
  snout(pen: Pen, y: number, colour?: Rgb): void;
  whiskers(pen: Pen): void;
}

function both(pen: Pen, draw: (side: Pen) => void): void {
  draw(pen);
  draw(pen.at(0, 0, 1, -1));
}

const BLOCK_FEATURES: Features = {
  eyes: (pen, x = 2.8, y = 0.5) => both(pen, (side) => side.spot(x - 0.85, y - 1, 1.7, 2, INK)),
  snout: (pen, y, colour = INK) => pen.spot(-0.9, y - 0.6, 1.8, 1.2, colour),
  whiskers() {},
};

const PIXEL_FEATURES: Features = {
  eyes(pen, x = 2.8, y = 0.5) {
    BLOCK_FEATURES.eyes(pen, x, y);
    both(pen, (side) => side.circle(x + 0.2, y - 0.35, 0.32, WHITE));
  },
  snout(pen, y, colour) {
    BLOCK_FEATURES.snout(pen, y, colour);
    both(pen, (side) => {
      side.at(0, y).stroke(curve('M0 0.6 Q0.5 2 1.6 1.2'), 0.35, INK);
      side.ellipse(4.6, y + 0.4, 1, 0.65, PINK, 0.6);
    });
  },
  whiskers: (pen) => both(pen, (side) => [2.2, 4.2].forEach((y) => side.line(4.5, 3.4, 8.6, y, 0.25, WHITE))),
};

const head = (pen: Pen, fur: Rgb): void => pen.ellipse(0, 1.5, 7, 6, fur);

function roundEars(pen: Pen, radius: number, fur: Rgb, inside: Rgb): void {
  both(pen, (side) => {
    side.circle(5, -3.8, radius, fur);
    side.circle(5, -3.8, radius * 0.55, inside);
  });
}

function pointedEars(pen: Pen, fur: Rgb, inside: Rgb): void {
  both(pen, (side) => {
    side.polygon(curve('M1 -3.5 L6 -8 L6.8 0'), fur);
    side.polygon(curve('M3 -3.5 L5.4 -6 L5.7 -2'), inside);
  });
}

const beak = (pen: Pen, y: number): void =>
  pen.at(0, y).polygon(mirrored([0, -0.6], [1.7, 0.3], [0, 2.3]), BEAK);

/** A player's picture is stored as an index into this list, so add only at its end. */
export const PORTRAITS: readonly Portrait[] = [
  {
    name: 'fox',
    ground: 0x2f8f83,
    fur: 0xff8c42,
    plain: ['/\\   /\\', '( o o )', ' \\ v / '],
    draw(pen, fur, { eyes, snout }) {
      pointedEars(pen, fur, INK);
      head(pen, fur);
      pen.polygon(mirrored(...curve('M0 4 Q2.5 0.8 6.9 2.4 Q5.5 7.4 0 7.6')), CREAM);
      eyes(pen, 2.8, 0);
      snout(pen, 4);
    },
  },
  {
    name: 'frog',
    ground: 0x4a63c9,
    fur: 0x7ddc5f,
    plain: ['(o)_(o)', '(     )', ' \\___/ '],
    draw(pen, fur, { eyes }) {
      pen.ellipse(0, 2, 7.6, 5.2, fur);
      both(pen, (side) => {
        side.circle(3.8, -3.2, 3, fur);
        side.circle(3.8, -3.2, 2, WHITE);
      });
      eyes(pen, 3.7, -3.1);
      pen.stroke(curve('M-4 2.4 Q0 6 4 2.4'), Math.max(0.55, pen.pixel), INK);
    },
  },
  {
    name: 'panda',
    ground: 0xe0607e,
    fur: WHITE,
    plain: ['@.---.@', '(@) (@)', " '-v-' "],
    draw(pen, fur, { snout }) {
      roundEars(pen, 2.6, INK, INK);
      head(pen, fur);
      both(pen, (side) => {
        side.ellipse(3, 0.7, 1.9, 2.2, INK);
        side.spot(2.3, -0.1, 1, 1.1, WHITE);
      });
      snout(pen, 3.8);
    },
  },
  {
    name: 'chick',
    ground: 0x7b5bd0,
    fur: 0xffdf4d,
    plain: ['  \\|/  ', '( o o )', '(  V  )'],
    draw(pen, fur, { eyes }) {
      for (const x of [-2, 0, 2]) pen.line(x * 0.3, -4, x, -7.4 + Math.abs(x) * 0.3, 1.4, fur);
      pen.circle(0, 1.4, 6.6, fur);
      eyes(pen, 3, 0);
      beak(pen, 2);
    },
  },
  {
    name: 'cat',
    ground: 0xf2b544,
    fur: 0x7f84a3,
    plain: ['/\\___/\\', '( o o )', '=( w )='],
    draw(pen, fur, { eyes, snout, whiskers }) {
      pointedEars(pen, fur, PINK);
      head(pen, fur);
      pen.ellipse(0, 4, 2.8, 2, CREAM);
      eyes(pen);
      snout(pen, 3.2, PINK);
      whiskers(pen);
    },
  },
  {
    name: 'rabbit',
    ground: 0x3d9ad6,
    fur: CREAM,
    plain: [' () () ', '( o o )', ' ( Y ) '],
    draw(pen, fur, { eyes, snout }) {
      both(pen, (side) => {
        side.ellipse(2.7, -4.4, 1.9, 4.6, fur);
        side.ellipse(2.7, -4.6, 0.9, 3.2, PINK);
      });
      pen.ellipse(0, 3, 6, 5, fur);
      eyes(pen, 2.6, 2);
      snout(pen, 4.4, 0xf0708f);
    },
  },
  {
    name: 'bear',
    ground: 0x8fcf7a,
    fur: 0x9a6038,
    plain: ['O.---.O', '( o o )', ' ((Y)) '],
    draw(pen, fur, { eyes, snout }) {
      roundEars(pen, 2.5, fur, 0xe8bf8f);
      head(pen, fur);
      pen.ellipse(0, 4, 3, 2.4, 0xe8bf8f);
      eyes(pen, 3, 0);
      snout(pen, 3.3);
    },
  },
  {
    name: 'pig',
    ground: 0x34609c,
    fur: 0xffb3c4,
    plain: ['v.---.v', '( o o )', '( (:) )'],
    draw(pen, fur, { eyes }) {
      both(pen, (side) => side.polygon(curve('M2 -4 Q5 -7.5 7.4 -5.4 L6 -1'), darken(fur, 0.12)));
      head(pen, fur);
      pen.ellipse(0, 3.4, 3, 2.1, 0xf0708f);
      both(pen, (side) => side.spot(0.6, 2.7, 1, 1.4, 0x8f2f50));
      eyes(pen, 3.4, -0.3);
    },
  },
  {
    name: 'owl',
    ground: 0xf08a5d,
    fur: 0x5d4a8c,
    plain: ['^.---.^', '(O) (O)', '(  v  )'],
    draw(pen, fur, { eyes }) {
      both(pen, (side) => side.polygon(curve('M0 -3.5 L6.6 -6.8 L6.4 1'), fur));
      head(pen, fur);
      both(pen, (side) => side.circle(3, 0.4, 2.8, CREAM));
      eyes(pen, 3, 0.4);
      beak(pen, 2.8);
    },
  },
  {
    name: 'mouse',
    ground: 0xb8455e,
    fur: 0xcfcbdf,
    plain: ['(_) (_)', ' (o o) ', ' =\\o/= '],
    draw(pen, fur, { eyes, snout }) {
      roundEars(pen, 3.4, fur, PINK);
      pen.ellipse(0, 2.4, 5.6, 5.2, fur);
      eyes(pen, 2.3, 1.6);
      snout(pen, 4.4, 0xf0708f);
    },
  },
  {
    name: 'penguin',
    ground: 0x9fdcf0,
    fur: 0x3a4272,
    plain: [' .###. ', '#(o o)#', '#  V  #'],
    draw(pen, fur, { eyes }) {
      pen.circle(0, 0.6, 7.2, fur);
      both(pen, (side) => side.ellipse(2.6, 1, 3, 3.8, WHITE));
      pen.ellipse(0, 4, 4.6, 3, WHITE);
      eyes(pen, 2.6, 0.4);
      beak(pen, 2.6);
    },
  },
  {
    name: 'lion',
    ground: 0x2c7a57,
    fur: 0xffcf70,
    plain: ['{{"""}}', '{ o o }', '{{ Y }}'],
    draw(pen, fur, { eyes, snout }) {
      for (let tuft = 0; tuft < 10; tuft++)
        pen.circle(6 * Math.sin(tuft * 0.628), 6 * Math.cos(tuft * 0.628), 2.7, 0xc9602a);
      pen.circle(0, 0.3, 5.6, fur);
      eyes(pen, 2.3, -0.8);
      snout(pen, 2);
    },
  },
];

export const portraitOf = (picture: number): Portrait => PORTRAITS[picture % PORTRAITS.length];

/** The pen of the largest disc in an area, in which that disc has a radius of 10. */
export function discIn(canvas: Canvas, area: Rect): Pen {
  const { x, y, width, height } = boxOf(area);
  return canvas.at(x + width / 2, y + height / 2, Math.min(width, height) / 20);
}

export function drawPortrait(canvas: Canvas, area: Rect, picture: number): void {
  const { ground, fur, plain, draw } = portraitOf(picture);
  if (canvas.plain) {
    const face = centred(area, { cols: plain[0].length, rows: plain.length });
    // Pale lines would be lost on a light card, such as those of Letters.
    canvas.fill(face, THEME.paper);
    return canvas.art(face.col, face.row, plain, mix(fur, WHITE, 0.4));
  }
  const pen = discIn(canvas, area);
  if (canvas.isBlocks) {
    // A cell of blocks has two colours, and the edge of a disc so near the face would need a third.
    pen.block(-10, -10, 20, 20, ground);
    return draw(pen, fur, BLOCK_FEATURES);
  }
  pen.circle(0, 0, 10, ground);
  draw(pen, fur, PIXEL_FEATURES);
}
