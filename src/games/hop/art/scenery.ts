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

const scaled =
  (size: number, paint: Painter): Painter =>
  (pen) =>
    paint(pen.at(0, 0, size));

const PUFFS = [
  [-1.3, 3.5, 1.15],
  [1.3, 3.6, 1.2],
  [0, 4.4, 1.45],
];

function blossom(pen: Pen): void {
  pen.polygon([-0.5, 0, -0.22, 1, -0.22, 3, 0.3, 3, 0.3, 1, 0.55, 0], 0x7a4a44);
  pen.line(0, 1.7, 1.1, 2.8, 0.25, 0x7a4a44);
  for (const [x, y, r] of PUFFS) pen.ellipse(x, y, r * 1.1, r * 0.9, 0xdd6aa4);
  for (const [x, y, r] of PUFFS) pen.ellipse(x - 0.1, y + 0.25, r * 0.98, r * 0.72, 0xf992c0);
  for (const [x, y, r] of PUFFS) pen.ellipse(x - r * 0.3, y + r * 0.45, r * 0.42, r * 0.24, 0xffbfdb);
}

function cactus(pen: Pen): void {
  pen.stroke([0, 1.8, -1.2, 1.8, -1.2, 3], 0.62, 0x2c7a68);
  pen.stroke([0, 2.5, 1.2, 2.5, 1.2, 3.7], 0.62, 0x2c7a68);
  dome(pen, 0.5, 4.8, 0x2c7a68, 8);
  pen.box(0.25, 0, 0.2, 4.3, 0x4fa07c);
  pen.ellipse(0, 4.8, 0.4, 0.3, 0xf07aa8);
}

function pine(pen: Pen): void {
  pen.box(0, 0, 0.55, 1, 0x4a3a58);
  [2, 1.6, 1.15].forEach((half, index) => {
    const tier = pen.at(0, 0.8 + 1.3 * index);
    tier.polygon([-half, 0, 0, 2.2, half, 0], 0x1f6478);
    tier.polygon([-half * 0.62, 0.8, 0, 2.2, half * 0.5, 1.1, 0, 0.85], 0x8fb4e0);
  });
}

function bush(dark: Rgb, lit: Rgb): Painter {
  return (pen) => {
    [0.9, 1.3, 0.8].forEach((height, index) => dome(pen.at(0.9 * (index - 1), 0), 0.85, height, dark));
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

const PAINTERS: Record<1 | 2 | 3, Record<Kind, Painter>> = {
  1: {
    bigTree: blossom,
    smallTree: scaled(0.62, blossom),
    bush: bush(0x237f54, 0x45a862),
    mountain(pen) {
      dome(pen, 4.4, 4.6, 0x3a9486, 1.7);
      pen.inside(() => pen.ellipse(-1.4, 3.9, 2.2, 1.1, 0x54ad92));
    },
    flowers: flowers(0x237f54, [0xffa8cc, 0xd8e4ff]),
    rock: rock(0x77809c, 0xa3abc2),
  },
  2: {
    bigTree: cactus,
    smallTree: scaled(0.6, cactus),
    bush: bush(0x7c6a48, 0xa38c52),
    mountain(pen) {
      pen.polygon([-4.2, 0, -2.2, 1.8, -1.8, 5, 1.6, 5, 2.1, 1.8, 4.2, 0], 0x7c3854);
      pen.inside(() => [4.67, 3].forEach((y) => pen.box(0, y, 9, 0.33, 0x9c4a58)));
    },
    flowers: flowers(0x2c7a68, [0xf07aa8, 0xe8a860]),
    rock: rock(0x8a4a48, 0xb86c56),
  },
  3: {
    bigTree: pine,
    smallTree: scaled(0.6, pine),
    bush: bush(0x5f7cbc, 0x8fb4e0),
    mountain(pen) {
      pen.polygon([-4.2, 0, 0, 5.4, 4.2, 0], 0x30498c);
      pen.polygon([-1.4, 3.6, 0, 5.4, 1.4, 3.6, 0.5, 4, 0, 3.3, -0.6, 4], 0x7394d0);
    },
    flowers: flowers(0x3f74b0, [0x62c8e0, 0xa58cf0]),
    rock: rock(0x454f8c, 0x8fb4e0),
  },
};

const INKS: Record<1 | 2 | 3, Rgb> = { 1: 0x4f8a78, 2: 0x94607c, 3: 0x52659f };

function figuresOf(world: 1 | 2 | 3): Record<string, Figure> {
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
  4: figuresOf(2),
};
