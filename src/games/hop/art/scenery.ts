import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Figure } from './figure.js';
import { dome } from './shapes.js';
import type { WorldNumber } from './themes.js';

type Painter = (pen: Pen) => void;
type Kind = 'bigTree' | 'smallTree' | 'bush' | 'mountain' | 'flowers' | 'rock';

const TEXT: Record<Kind, string[]> = {
  bigTree: [' .-""-. ', '(      )', " '-..-' ", '   TT   ', '   TT   '],
  smallTree: [' .-. ', '(   )', '  t  '],
  bush: ['.bb.'],
  mountain: ['   /\\   ', '  /  \\  ', ' / mm \\ '],
  flowers: ['f,'],
  rock: ['.r.'],
};

function blossom(size: number): Painter {
  const puffs = [
    [-1.3, 3.5, 1.15],
    [1.3, 3.6, 1.2],
    [0, 4.4, 1.45],
  ].map((puff) => puff.map((n) => n * size));
  return (pen) => {
    pen.polygon(
      [
        [-0.5 * size, 0],
        [-0.22 * size, size],
        [-0.22 * size, 3 * size],
        [0.3 * size, 3 * size],
        [0.3 * size, size],
        [0.55 * size, 0],
      ],
      0x7a4a44,
    );
    pen.line(0, 1.7 * size, 1.1 * size, 2.8 * size, 0.25 * size, 0x7a4a44);
    for (const [x, y, radius] of puffs) pen.ellipse(x, y, radius * 1.1, radius * 0.9, 0xdd6aa4);
    for (const [x, y, radius] of puffs)
      pen.ellipse(x - 0.1, y + 0.25 * size, radius * 0.98, radius * 0.72, 0xf992c0);
    for (const [x, y, radius] of puffs)
      pen.ellipse(x - radius * 0.3, y + radius * 0.45, radius * 0.42, radius * 0.24, 0xffbfdb);
  };
}

function cactus(size: number): Painter {
  return (pen) => {
    for (const [side, y] of [
      [-1, 1.8],
      [1, 2.5],
    ]) {
      pen.line(0, y * size, side * 1.2 * size, y * size, 0.6 * size, 0x2c7a68);
      pen.line(side * 1.2 * size, y * size, side * 1.2 * size, (y + 1.2) * size, 0.62 * size, 0x2c7a68);
    }
    dome(pen, 0, 0, 0.5 * size, 4.8 * size, 0x2c7a68, 8);
    pen.box(0.25 * size, 0, 0.2, 4.3 * size, 0x4fa07c);
    pen.ellipse(0, 4.8 * size, 0.35, 0.25, 0xf07aa8);
  };
}

function pine(size: number): Painter {
  return (pen) => {
    pen.box(0, 0, 0.55 * size, size, 0x4a3a58);
    for (const [base, half] of [
      [0.8, 2],
      [2.1, 1.6],
      [3.4, 1.15],
    ]) {
      const [y, w, top] = [base * size, half * size, (base + 2.2) * size];
      pen.polygon([-w, y, 0, top, w, y], 0x1f6478);
      pen.polygon([-w * 0.62, y + 0.8 * size, 0, top, w * 0.5, y + 1.1 * size, 0, y + 0.85 * size], 0x8fb4e0);
    }
  };
}

function bush(dark: Rgb, lit: Rgb): Painter {
  return (pen) => {
    for (const [x, height] of [
      [-0.9, 0.9],
      [0.9, 0.8],
      [0, 1.3],
    ])
      dome(pen, x, 0, 0.85, height, dark);
    pen.ellipse(-0.2, 0.85, 0.45, 0.25, lit);
  };
}

function rock(dark: Rgb, lit: Rgb): Painter {
  return (pen) => {
    pen.polygon([-0.95, 0, -0.6, 0.8, 0.2, 1.05, 0.75, 0.6, 1, 0], dark);
    pen.polygon([-0.75, 0.4, -0.6, 0.8, 0.2, 1.05, 0.2, 0.55], lit);
  };
}

function flowers(stem: Rgb, heads: Rgb[]): Painter {
  return (pen) =>
    heads.forEach((colour, index) => {
      const [x, height] = [index - 0.5, 0.67 - index * 0.33];
      pen.box(x, 0, 0.12, height, stem);
      pen.box(x, height, 0.45, 0.33, colour);
    });
}

const PAINTERS: Record<WorldNumber, Record<Kind, Painter>> = {
  1: {
    bigTree: blossom(1),
    smallTree: blossom(0.62),
    bush: bush(0x237f54, 0x45a862),
    mountain(pen) {
      dome(pen, 0, 0, 4.4, 4.6, 0x3a9486, 1.7);
      pen.inside(() => pen.ellipse(-1.4, 3.9, 2.2, 1.1, 0x54ad92));
    },
    flowers: flowers(0x237f54, [0xffa8cc, 0xd8e4ff]),
    rock: rock(0x77809c, 0xa3abc2),
  },
  2: {
    bigTree: cactus(1),
    smallTree: cactus(0.6),
    bush: bush(0x7c6a48, 0xa38c52),
    mountain(pen) {
      pen.polygon([-4.2, 0, -2.2, 1.8, -1.8, 5, 1.6, 5, 2.1, 1.8, 4.2, 0], 0x7c3854);
      pen.inside(() => [4.67, 3].forEach((y) => pen.box(0, y, 9, 0.33, 0x9c4a58)));
    },
    flowers: flowers(0x2c7a68, [0xf07aa8, 0xe8a860]),
    rock: rock(0x8a4a48, 0xb86c56),
  },
  3: {
    bigTree: pine(1),
    smallTree: pine(0.6),
    bush: bush(0x5f7cbc, 0x8fb4e0),
    mountain(pen) {
      pen.polygon([-4.2, 0, 0, 5.4, 4.2, 0], 0x30498c);
      pen.polygon([-1.4, 3.6, 0, 5.4, 1.4, 3.6, 0.5, 4, 0, 3.3, -0.6, 4], 0x7394d0);
    },
    flowers: flowers(0x3f74b0, [0x62c8e0, 0xa58cf0]),
    rock: rock(0x454f8c, 0x8fb4e0),
  },
};

const INKS: Record<WorldNumber, Rgb> = { 1: 0x4f8a78, 2: 0x94607c, 3: 0x52659f };

function figuresOf(world: WorldNumber): Record<string, Figure> {
  return Object.fromEntries(
    Object.entries(PAINTERS[world]).map(([kind, paint]) => [
      kind,
      { reach: 6, quiet: true, paint, text: { a: TEXT[kind as Kind] }, ink: INKS[world] },
    ]),
  );
}

export const SCENERY: Record<WorldNumber, Record<string, Figure>> = {
  1: figuresOf(1),
  2: figuresOf(2),
  3: figuresOf(3),
};
