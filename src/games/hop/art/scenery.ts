import { mix, type Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Backdrop, WorldNumber } from '../rules/level.js';
import type { Figure } from './figure.js';
import { crystals } from './landscapes/indoors.js';
import { cog } from './landscapes/landscape.js';
import { dome, isFine } from './shapes.js';
import { type Indoors, THEMES } from './themes.js';

// Like a landscape, scenery is light or very dark, and has no outline, so that it never hides the action.

type Painter = (pen: Pen) => void;
type Kind = 'bigTree' | 'smallTree' | 'bush' | 'mountain' | 'flowers' | 'rock';
type Texts = Record<Kind, string[]>;
type Painters = Record<Kind, Painter>;

const NATURE: Texts = {
  bigTree: [' .-""-. ', '(      )', " '-..-' ", '   TT   ', '   TT   '],
  smallTree: [' .-. ', '(   )', '  t  '],
  bush: ['.bb.'],
  mountain: ['   /\\   ', '  /  \\  ', ' / mm \\ '],
  flowers: ['f,'],
  rock: ['.r.'],
};

const CAVERN: Texts = {
  ...NATURE,
  bigTree: [' .----. ', '(______)', '   TT   ', '   TT   '],
  smallTree: [' .-. ', '(___)', '  t  '],
};
const FACTORY: Texts = {
  bigTree: ['  .-.', '  | o', '  |  ', '  T  '],
  smallTree: ['  .-.', '  | o', '  t  '],
  bush: ['[b]'],
  mountain: [' .-n--. ', ' |    |.', ' | mm ||'],
  flowers: ['.f.'],
  rock: ['{r}'],
};

const scaled =
  (size: number, paint: Painter): Painter =>
  (pen) =>
    paint(pen.at(0, 0, size));

/** A ball of leaves. With dots enough its edge is scalloped, and it has clumps that catch the light. */
function foliage(pen: Pen, [dark, body, lit]: Rgb[]): void {
  const clump = (x: number, y: number, radius: number, colour: Rgb): void => {
    pen.circle(x, y, radius, colour);
    for (let leaf = 0; leaf < 9 && !pen.isBlocks; leaf++)
      pen.circle(
        x + Math.sin(leaf * 0.7) * radius * 0.85,
        y + Math.cos(leaf * 0.7) * radius * 0.8,
        radius * 0.3,
        colour,
      );
  };
  clump(0, 0, 0.95, dark);
  clump(0.04, 0.2, 0.76, body);
  clump(0.22, 0.5, 0.32, lit);
  if (!pen.isBlocks) clump(-0.35, 0.25, 0.13, lit);
}

function blossom(pen: Pen): void {
  const bark = 0xa06c58;
  pen.polygon([-0.65, 0, -0.25, 0.6, -0.22, 3, 0.3, 3, 0.28, 0.7, 0.7, 0], bark);
  pen.line(0, 1.7, 1.1, 2.8, 0.25, bark);
  if (!pen.isBlocks) {
    pen.line(0, 2, -1.1, 2.9, 0.2, bark);
    pen.stroke([0.4, 0.1, 0.15, 0.7, 0.15, 1.7], 0.1, 0xc8906c);
  }
  for (const [x, y, radius] of [
    [0, 4.5, 1.35],
    [-1.35, 3.6, 1.1],
    [1.35, 3.7, 1.1],
    [0, 3.5, 0.85],
  ])
    foliage(pen.at(x, y, radius), [0xdd6aa4, 0xf992c0, 0xffc8e0]);
}

function cactus(pen: Pen): void {
  for (const [shift, girth, colour] of [
    [0, 1, 0x2c8c74],
    [0.12, 0.4, 0x58b488],
  ]) {
    pen.at(shift, 0).stroke([0, 1.8, -1, 1.8, -1.2, 2.1, -1.2, 3], 0.62 * girth, colour);
    pen.at(shift, 0).stroke([0, 2.5, 1, 2.5, 1.2, 2.8, 1.2, 3.7], 0.62 * girth, colour);
  }
  dome(pen, 0.5, 4.8, 0x2c8c74, 8);
  pen.box(0.22, 0, 0.2, 4.4, 0x58b488);
  for (let y = 0.4; y < 4.4 && !pen.isBlocks; y += 0.45)
    pen.box(y % 0.9 < 0.45 ? -0.3 : 0, y, 0, 0.12, 0xc8e8a8);
  pen.ellipse(0, 4.8, 0.4, 0.26, 0xf07aa8);
  if (!pen.isBlocks) pen.ellipse(0, 4.9, 0.16, 0.12, 0xffe0a0);
}

function pine(pen: Pen): void {
  pen.box(0, 0, 0.55, 1, 0x382c4c);
  [2, 1.6, 1.15].forEach((half, index) => {
    const tier = pen.at(0, 0.8 + 1.3 * index);
    const teeth = (y: number, width: number): number[] =>
      pen.isBlocks
        ? []
        : [0.66, 0.33, 0, -0.33, -0.66].flatMap((x, tooth) => [x * width, y + (tooth % 2 ? -0.2 : 0.15)]);
    tier.polygon([-half, 0, 0, 2.2, half, 0, ...teeth(0, half)], 0x103844);
    tier.polygon([-half * 0.66, 0.75, 0, 2.2, half * 0.66, 0.75, ...teeth(0.75, half * 0.66)], 0x7ca0d8);
    if (!pen.isBlocks) tier.polygon([0, 2.2, half * 0.66, 0.75, half * 0.25, 1.05], 0xb0ccf4);
  });
}

function bush(...colours: Rgb[]): Painter {
  return (pen) =>
    pen.clip({ x: -3, y: 0, width: 6, height: 3 }, () => {
      for (const [x, y, radius] of [
        [0, 0.5, 0.85],
        [-1, 0.2, 0.68],
        [1, 0.15, 0.65],
      ])
        foliage(pen.at(x, y, radius), colours);
    });
}

function rock(dark: Rgb, lit: Rgb): Painter {
  return (pen) => {
    pen.polygon([-0.95, 0, -0.6, 0.8, 0.2, 1.05, 0.75, 0.6, 1, 0], dark);
    pen.polygon([-0.6, 0.8, 0.2, 1.05, 0.75, 0.6, 0.1, 0.5], lit);
    if (!pen.isBlocks) dome(pen.at(1.15, 0), 0.35, 0.32, mix(dark, lit, 0.5));
  };
}

/** In blocks they are only a tuft, since a coloured dot on a stem would look like a pickup. */
function flowers(stem: Rgb, heads: Rgb[]): Painter {
  return (pen) =>
    [0.6, 0.85, 0.4].forEach((height, index) => {
      const x = (index - 1) * 0.5;
      pen.box(x, 0, 0.1, height, stem);
      if (!isFine(pen)) return;
      pen.line(x, 0.1, x + 0.2, 0.3, 0, stem);
      pen.box(x, height, 0.42, 0.1, heads[index % 2]);
      pen.circle(x, height + 0.04, 0.17, heads[index % 2]);
      pen.box(x, height, 0, 0, 0xffe070);
    });
}

function lamp(post: Rgb, light: Rgb): Painter {
  return (pen) => {
    pen.stroke([0, 0, 0, 4.3, 0.4, 4.8, 1, 4.8, 1.3, 4.4], 0.2, post);
    dome(pen, 0.45, 0.8, post);
    pen.ellipse(1.3, 3.8, 0.3, 0.36, light);
    dome(pen.at(1.3, 3.95), 0.55, 0.45, post);
  };
}

function chests(wood: Rgb, lit: Rgb): Painter {
  return (pen) => {
    for (const [x, size] of [
      [-0.55, 1.3],
      [0.7, 0.9],
    ]) {
      pen.box(x, 0, size, size, lit);
      pen.box(x, 0.14, size - 0.28, size - 0.28, wood);
      if (!pen.isBlocks) pen.line(x - size * 0.35, 0.2, x + size * 0.35, size - 0.2, 0.12, lit);
    }
  };
}

function factory(metal: Rgb, lit: Rgb, light: Rgb): Painters {
  return {
    bigTree: lamp(metal, light),
    smallTree: scaled(0.65, lamp(metal, light)),
    bush: chests(metal, lit),
    mountain(pen) {
      pen.stroke([1.5, 2.6, 3.2, 2.6, 3.2, 0], 0.5, metal);
      pen.box(-0.8, 3.5, 0.7, 1.5, metal);
      dome(pen, 2.3, 4.1, metal, 4);
      for (const y of [0.8, 2.9]) pen.box(0, y, y > 1 ? 4.2 : 4.6, 0.3, lit);
      pen.circle(0.3, 2, 0.6, lit);
      if (!pen.isBlocks) pen.line(0.3, 2, 0.6, 2.3, 0.1, metal);
    },
    flowers: (pen) => pen.stroke([-0.5, 0.1, -0.5, 0.6, 0.5, 0.6, 0.5, 0.1], 0.2, lit),
    rock: (pen) => cog(pen.at(0, 0.7, 0.8), 8, lit),
  };
}

function cavern({ walls, glow }: Indoors): Painters {
  const [dark, lit] = [walls[3], mix(walls[3], glow, 0.08)];
  const fungus: Painter = (pen) => {
    pen.polygon([-0.5, 0, -0.2, 3.2, 0.4, 3.2, 0.45, 0], dark);
    dome(pen.at(0, 3), 2, 1.5, lit);
    for (const x of pen.isBlocks ? [] : [-1.1, -0.1, 1])
      pen.ellipse(x, 4 - Math.abs(x) * 0.45, 0.22, 0.14, glow);
  };
  return {
    bigTree: fungus,
    smallTree: scaled(0.6, fungus),
    bush: (pen) => crystals(pen.at(0, 0, 1.2), pen.isBlocks ? lit : glow),
    mountain: (pen) => pen.polygon([-2.6, 0, -1.6, 2.4, -1, 1.3, 0, 4.6, 0.9, 1.6, 1.5, 2.9, 2.6, 0], dark),
    flowers: (pen) => crystals(pen.at(0, 0, 0.7), pen.isBlocks ? lit : glow),
    rock: rock(dark, lit),
  };
}

const OUTDOORS: Record<WorldNumber, Painters> = {
  1: {
    bigTree: blossom,
    smallTree: scaled(0.62, blossom),
    bush: bush(0x288c58, 0x45b062, 0x84d474),
    mountain(pen) {
      dome(pen, 4.4, 4.6, 0x64bc98, 1.7);
      pen.inside(() => {
        dome(pen.at(-0.5, -0.2), 4.4, 4.6, 0x48a48c, 1.7);
        pen.ellipse(-2.6, 0, 3, 2.6, 0x3a9486);
        for (const [x, y] of pen.isBlocks
          ? []
          : [
              [0.4, 3.2],
              [-1, 2.8],
              [1.5, 1.9],
              [0.2, 1.4],
              [2.4, 0.8],
            ])
          pen.stroke([x - 0.2, y + 0.2, x, y, x, y + 0.3, x, y, x + 0.2, y + 0.2], 0, 0x64bc98);
      });
    },
    flowers: flowers(0x288c58, [0xffa8cc, 0xe8f0ff]),
    rock: rock(0x8890ac, 0xb8c0d4),
  },
  2: {
    bigTree: cactus,
    smallTree: scaled(0.6, cactus),
    bush: bush(0x907848, 0xb09454, 0xd8bc70),
    mountain(pen) {
      pen.polygon([-4.2, 0, -2.2, 1.8, -1.8, 5, 1.6, 5, 2.1, 1.8, 4.2, 0], 0xb05860);
      pen.inside(() => {
        if (!pen.isBlocks) pen.polygon([1, 5, 1.3, 1.6, 2.4, 0, 5, 0, 2, 5], 0xc86c64);
        for (const y of pen.isBlocks ? [4.67, 3] : [4.8, 3.7, 3.2, 1.9, 0.8]) pen.box(0, y, 9, 0.2, 0xd88070);
      });
    },
    flowers: flowers(0x2c8c74, [0xf07aa8, 0xffc878]),
    rock: rock(0xa86058, 0xd88c68),
  },
  3: {
    bigTree: pine,
    smallTree: scaled(0.6, pine),
    bush: bush(0x6080dc, 0x84a8e4, 0xb8d0f8),
    mountain(pen) {
      pen.polygon([-4.2, 0, 0, 5.4, 4.2, 0], 0x263860);
      pen.polygon([0, 5.4, 4.2, 0, 1, 0, 0.2, 2.2], 0x1c2c5c);
      pen.polygon([-1.4, 3.6, 0, 5.4, 1.4, 3.6, 0.5, 4, 0, 3.3, -0.6, 4], 0x7c9cdc);
    },
    flowers: flowers(0x6080dc, [0x62c8e0, 0xb8a0f8]),
    rock: rock(0x2c3460, 0x8fb4e0),
  },
  4: factory(0x8c6c68, 0xb8947c, 0xffe8a0),
};

const INKS: Record<WorldNumber, Rgb> = { 1: 0x4f8a78, 2: 0x94607c, 3: 0x52659f, 4: 0x4c8488 };

function figuresOf(painters: Painters, texts: Texts, ink: Rgb): Record<string, Figure> {
  return Object.fromEntries(
    Object.entries(painters).map(([kind, paint]) => [
      kind,
      { reach: 6, quiet: true, paint, text: { a: texts[kind as Kind] }, ink },
    ]),
  );
}

function setsOf(world: WorldNumber): Record<Backdrop, Record<string, Figure>> {
  const { indoors } = THEMES[world];
  const { walls, glow } = indoors;
  return {
    sky: figuresOf(OUTDOORS[world], world === 4 ? FACTORY : NATURE, INKS[world]),
    cave: figuresOf(cavern(indoors), CAVERN, INKS[world]),
    hall: figuresOf(factory(walls[0], walls[3], glow), FACTORY, INKS[world]),
  };
}

const SCENERY = { 1: setsOf(1), 2: setsOf(2), 3: setsOf(3), 4: setsOf(4) };

export function sceneryOf(world: WorldNumber, backdrop: Backdrop = 'sky'): Record<string, Figure> {
  return SCENERY[world][backdrop];
}
