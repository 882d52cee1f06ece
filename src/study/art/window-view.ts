import { lighten, mix, WHITE, type Rgb } from '../../graphics/colour.js';
import type { Box, Point } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import type { PlainArt } from '../../graphics/plain-art.js';
import type { Outdoors, Season, TimeOfDay } from '../cafe/outdoors.js';
import { cloudBank, fill, foliage, halo, leaf, scatter, steps, trace } from './fine/brushes.js';

const [WIDTH, HEIGHT] = [26, 38];
const LAMP = 0xffd58a;
const MOON = 0xfff6d8;
const SNOW = 0xf4f8ff;
const BARK = 0x5e3c2e;
const WALLS = [0xf7dfb8, 0xeea58f, 0xbcd8d2];
const ROOF = 0xb8503f;

interface Sky {
  /** From the top down. */
  stops: readonly Rgb[];
  /** Where the sun is, or at night the moon. */
  at: Point;
  sun?: Rgb;
  cloud?: readonly [body: Rgb, lit: Rgb];
  /** The colour that the land takes on, and how much of it. */
  tint: readonly [Rgb, number];
  areLampsLit: boolean;
}

const SKIES: Record<TimeOfDay, Sky> = {
  dawn: {
    stops: [0x5f6fb8, 0x9a92cf, 0xe5a9c4, 0xffcfae, 0xffeebb],
    at: [-5, -15],
    sun: 0xfff8d6,
    cloud: [0xd99ac0, 0xffe0c8],
    tint: [0x8a6aa8, 0.3],
    areLampsLit: true,
  },
  morning: {
    stops: [0x5fb0ee, 0x8fcdf5, 0xc4e8f7, 0xf2f7e0],
    at: [-6, -26],
    sun: 0xfff3b0,
    cloud: [WHITE, 0xdcecfa],
    tint: [WHITE, 0.04],
    areLampsLit: false,
  },
  afternoon: {
    stops: [0x3a8ae0, 0x5fb0ee, 0x9fd6f2, 0xffeec4],
    at: [5, -29],
    sun: 0xffe27a,
    cloud: [WHITE, 0xffeed6],
    tint: [0xffc46b, 0.1],
    areLampsLit: false,
  },
  evening: {
    stops: [0x2b2d73, 0x46398c, 0x7a4a9a, 0xc4629a, 0xf59080, 0xffc58a],
    at: [-4, -14],
    sun: 0xffe0a0,
    cloud: [0xa8528f, 0xffb59e],
    tint: [0x5a2c66, 0.5],
    areLampsLit: true,
  },
  night: {
    stops: [0x0f1238, 0x1a1f55, 0x2b2d73, 0x46448c],
    at: [-5, -28],
    tint: [0x1c2058, 0.58],
    areLampsLit: true,
  },
};

interface Land {
  hill: Rgb;
  ground: Rgb;
  /** From shade to light. A bare tree has none. */
  leaves: readonly Rgb[];
  /** The colour of what drifts past, and its mark in plain characters. */
  falling?: readonly [Rgb, string];
}

const LANDS: Record<Season, Land> = {
  winter: { hill: 0xc9d9f0, ground: SNOW, leaves: [], falling: [SNOW, '*'] },
  spring: {
    hill: 0x9fd48a,
    ground: 0x7cc46b,
    leaves: [0xe07fa5, 0xffadc8, 0xffdce8],
    falling: [0xffc9da, "'"],
  },
  summer: { hill: 0x6bb87a, ground: 0x4f9e5a, leaves: [0x2a7548, 0x45a052, 0x8fd46b] },
  autumn: {
    hill: 0xc9a85e,
    ground: 0xa8803f,
    leaves: [0xb8402b, 0xe87a30, 0xffbf4d],
    falling: [0xf2963a, ','],
  },
};

/** The colours of a view. `lit` gives a colour of the land as it looks under that sky. */
interface View extends Sky, Land {
  lit(colour: Rgb): Rgb;
  isSnowy: boolean;
}

function viewOf({ timeOfDay, season = 'summer' }: Outdoors): View {
  const sky = SKIES[timeOfDay];
  return {
    ...sky,
    ...LANDS[season],
    lit: (colour) => mix(colour, ...sky.tint),
    isSnowy: season === 'winter',
  };
}

function fineSky(pen: Pen, { stops, at, sun, cloud }: View): void {
  pen.rect(-13, -12, WIDTH, 12, stops.at(-1)!);
  pen.gradient({ x: -13, y: -HEIGHT, width: WIDTH, height: HEIGHT - 10 }, stops);
  halo(pen.at(...at), 3, 8, sun ?? MOON, sun ? 0.1 : 0.05);
  if (sun) pen.circle(...at, 3, sun);
  else {
    scatter(26, 1, (x, y, size) =>
      pen.circle(x * 26 - 13, y * 21 - 38, 0.12 + 0.14 * size, MOON, 1 - y * 0.7),
    );
    fill(pen.at(...at), 'M0.6 -3.2 C-4.6 -3 -4 4.4 1.6 2.9 Q2.6 2.5 3 1.6 C-0.6 2.6 -2 -1.4 0.6 -3.2', MOON);
  }
  if (cloud) cloudBank(pen.at(at[0] < 0 ? 6 : -6, -25), 15, ...cloud, 3);
}

function fineTree(pen: Pen, { leaves, lit }: View): void {
  fill(pen, 'M-1.1 0 Q-0.4 -4 -0.5 -9 L0.4 -9 Q0.4 -4 1.1 0', lit(BARK));
  for (const bough of [
    'M0 -5.5 Q-3.4 -7 -4.6 -11',
    'M0 -6.6 Q3.2 -8 4.4 -12',
    'M0 -8 Q-0.4 -12 0.6 -15',
    'M-2.6 -7.4 Q-2.4 -11 -2.2 -13.4',
    'M2.2 -8.2 Q2 -11 2.6 -14',
  ]) {
    if (leaves.length === 0) trace(pen.at(0, -0.35), bough, 0.6, lit(SNOW));
    trace(pen, bough, 0.5, lit(BARK));
  }
  foliage(pen.at(0, -11.4), 5.4, 4.4, leaves.map(lit), 1, 2);
}

function paintFineView(pen: Pen, view: View): void {
  const { lit, falling, isSnowy } = view;
  fineSky(pen, view);
  fill(
    pen,
    'M-13 0 L-13 -14 Q-8 -16 -2 -12 Q6 -10 13 -16 L13 0',
    mix(lit(view.hill), view.stops.at(-2)!, 0.3),
  );
  steps(-11, 3, 4.4, (x, i) => {
    const house = pen.at(x, -7 - ((i * 5) % 3) * 1.1);
    fill(house, 'M-2 7 L-2 0 L0 -2 L2 0 L2 7', lit(WALLS[i % 3]));
    house.rect(0.9, -2.8, 0.7, 1.6, lit(ROOF));
    trace(house, 'M-2.2 0.1 L0 -2.1 L2.2 0.1', 0.9, lit(isSnowy ? SNOW : ROOF));
    house.block(-0.55, 0.4, 1.1, 1.5, view.areLampsLit ? LAMP : 0x5a7aa8);
  });
  fill(pen, 'M-13 0 L-13 -3 Q-4 -2.4 3 -4 Q8 -5.4 13 -4.4 L13 0', lit(view.ground));
  fineTree(pen.at(6, -3.4), view);
  if (falling)
    scatter(isSnowy ? 44 : 14, 4, (x, y, size) => {
      const flake = pen.at(x * 26 - 13, -y * (isSnowy ? 37 : 26));
      if (isSnowy) flake.circle(0, 0, 0.2 + 0.2 * size, SNOW, 0.9);
      else leaf(flake, 1.3, size * 6, mix(falling[0], lit(falling[0]), 0.5));
    });
  fill(pen, 'M-13 -8 L13 -34 L13 -29 L-13 -3', WHITE, 0.05);
}

/** Blocks are too coarse for bare twigs, so their winter has a fir. */
const FIR = ['..s..', '..g..', '.sgs.', '.ggg.', 'sgggs', 'ggggg'];
const BLOCK_FLAKES: Point[] = [
  [-4, -18],
  [9, -24],
  [-11, -16],
  [3, -24],
  [-10, -24],
  [-3, -34],
  [7, -32],
];

function paintBlockView(pen: Pen, view: View): void {
  const { stops, at, sun, cloud, lit, leaves, falling, isSnowy } = view;
  stops.forEach((colour, i) => pen.block(-13, -HEIGHT + (i * 28) / stops.length, WIDTH, HEIGHT, colour));
  pen.circle(...at, 3.4, sun ?? MOON);
  if (!sun) for (const x of [3, 9]) pen.spot(x, x - 37, 1, 1, MOON);
  if (cloud) pen.roundBlock({ x: at[0] < 0 ? 3 : -11, y: -28, width: 8, height: 2 }, 1, cloud[0]);
  pen.polygon([-13, 0, -13, -13, -7, -13, 0, -10, 13, -13, 13, 0], lit(view.hill));
  pen.block(-11, -8, 6, 6, lit(WALLS[1]));
  pen.block(-11, -10, 6, 2, lit(isSnowy ? SNOW : ROOF));
  pen.block(-9, -6, 2, 2, view.areLampsLit ? LAMP : 0x5a7aa8);
  pen.block(-13, -2, WIDTH, 2, lit(view.ground));
  if (isSnowy) pen.at(1, -18, 2).sprite(FIR, { s: lit(SNOW), g: lit(0x2a7548) });
  pen.block(5, isSnowy ? -6 : -10, 2, isSnowy ? 4 : 8, lit(BARK));
  leaves.slice(0, 2).forEach((tone, i) => pen.ellipse(6.5 - i, -12.5 - i, 5.5 - i, 4.6 - i, lit(tone)));
  if (!falling) return;
  for (const [x, y] of BLOCK_FLAKES.slice(0, isSnowy ? undefined : 3)) pen.spot(x, y, 1, 2, falling[0]);
}

/** Fills the box with the sky, a few houses and a tree. It is made for 26×38 units, and other shapes crop it. */
export function paintWindowView(pen: Pen, box: Box, outdoors: Outdoors): void {
  const scale = Math.max(box.width / WIDTH, box.height / HEIGHT);
  const paint = pen.isBlocks ? paintBlockView : paintFineView;
  pen.clip(box, () => paint(pen.at(box.x + box.width / 2, box.y + box.height, scale), viewOf(outdoors)));
}

/** The window with its frame, 11 cells by 5. */
export function plainWindow(outdoors: Outdoors): PlainArt {
  const { sun, at, leaves, falling, areLampsLit } = viewOf(outdoors);
  const isLow = at[1] > -20;
  const [high, low] = !sun ? ['C', ' '] : isLow ? [' ', 'O'] : ['O', ' '];
  const mark = falling?.[1] ?? ' ';
  const crown = leaves.length > 0 ? '&&&' : '\\ /';
  return {
    lines: [
      '  .--+--.',
      ` / ${high} |${mark}${sun ? ' ' : '`'} \\`,
      '|----+----|',
      `|${mark}/\\${low}|${crown}${mark}|`,
      `|_${areLampsLit ? '##' : '[]'}_|_Y__|`,
    ],
    colour: 0xe0a56b,
    colours: {
      C: MOON,
      '`': MOON,
      O: isLow ? 0xffa86b : 0xffe27a,
      '#': LAMP,
      '&': lighten(leaves[1] ?? SNOW, 0.15),
      ...(falling && { [mark]: falling[0] }),
    },
  };
}
