import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, mix, type Rgb } from '../../../graphics/colour.js';
import { curve, star, turned } from '../../../graphics/curves.js';
import { around, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { FIRE, WEIGHT } from '../rules/board.js';
import { COLOUR_NAMES, type Goal } from '../rules/journey/level.js';
import { drawDot, paintQuadrants, type DotStyle } from './dot.js';
import { FLAME, FROST, GOLD, INK, MUTED, PAPER, STEEL } from './palette.js';

interface Icon {
  ink: Rgb;
  /** Within a radius of about 1. */
  paint(pen: Pen): void;
  /** For small blocks, where curves would blur: 8×4 quadrants, `#` in the ink and `+` in a lighter one. */
  quadrants?: readonly string[];
  light?: Rgb;
  /** In plain characters, small and large. */
  art: readonly [readonly string[], readonly string[]];
}

/** In blocks, a larger figure has room for its curves. */
const LARGEST_IN_QUADRANTS = 5;
const DULL_STAR = 0x4d4777;

function paintStar(pen: Pen, ink: Rgb, isLit: boolean): void {
  const outline = star(0, 0, 0.92, 0.44, 5);
  const lowered = pen.at(0, 0.07);
  lowered.polygon(outline, ink);
  lowered.stroke([...outline, outline[0]], 0.16, ink);
  if (pen.isBlocks || !isLit) return;
  for (let tip = 0; tip < outline.length; tip += 2)
    lowered.polygon([[0, 0], outline[tip], outline[tip + 1]], lighten(ink, 0.4));
}

const FLAME_OUTLINE =
  'M0.05 -1.15 C0.15 -0.7 0.6 -0.55 0.55 -0.15 Q0.75 -0.25 0.78 -0.5 C1.2 0.3 0.75 1 0 1 C-0.8 1 -1.15 0.3 -0.65 -0.6 Q-0.55 -0.3 -0.4 -0.25 Q-0.45 -0.8 0.05 -1.15';
const FLAME_HEART =
  'M0 -0.2 C0.15 0.15 0.45 0.3 0.42 0.58 C0.38 1 -0.38 1 -0.42 0.58 C-0.45 0.3 -0.1 0.15 0 -0.2';

// prettier-ignore
export const ICONS = {
  weights: {
    ink: STEEL,
    paint(pen) {
      const body = [-0.52, -0.3, 0.52, -0.3, 0.85, 0.85, -0.85, 0.85];
      pen.ring(0, -0.68, 0.3, 0.17, darken(STEEL, 0.2));
      pen.polygon(body, STEEL);
      pen.stroke([...body, -0.52, -0.3], 0.26, STEEL);
      if (!pen.isBlocks) pen.line(-0.85, 0.86, 0.85, 0.86, 0.24, darken(STEEL, 0.25));
      pen.polygon([-0.12, -0.15, 0.12, -0.15, 0.12, 0.18, 0.38, 0.18, 0, 0.62, -0.38, 0.18, -0.12, 0.18], mix(STEEL, PAPER, 0.75));
    },
    quadrants: ['..####..', '..#..#..', '.######.', '########'],
    art: [[' _n_', '[kg]'], ['   ()   ', '  /  \\  ', ' / kg \\ ', '[______]']],
  },
  fire: {
    ink: FLAME,
    paint(pen) {
      pen.polygon(curve(FLAME_OUTLINE), FLAME);
      pen.at(0, 0.22, 0.76).polygon(curve(FLAME_OUTLINE), mix(FLAME, GOLD, 0.6));
      pen.polygon(curve(FLAME_HEART), lighten(GOLD, 0.75));
    },
    quadrants: ['....##..', '.#.####.', '###++###', '.#++++#.'],
    art: [[')()(', '(^^)'], ['  ( )   ', ' ) ) (( ', '( (^^) )', ' (^^^^) ']],
  },
  ice: {
    ink: FROST,
    paint(pen) {
      for (let arm = 0; arm < 6; arm++)
        for (const line of ['M0 0 L0 -0.95', 'M-0.24 -0.8 L0 -0.55 L0.24 -0.8'])
          pen.stroke(turned(curve(line), (arm * Math.PI) / 3), 0.16, FROST);
    },
    quadrants: ['####++##', '##++####', '++####++', '####++##'],
    light: 0x5fb4e0,
    art: [['|  |', '\\__/'], ['|      |', '| ice  |', '|      |', '\\______/']],
  },
  loops: {
    ink: INK,
    paint(pen) {
      const corners = star(0, 0, 0.88, 0.88, 2).flatMap((corner) => turned([corner], Math.PI / 4));
      pen.stroke([...corners, corners[0]], 0.2, INK);
      for (const corner of corners) pen.circle(...corner, 0.36, INK);
    },
    quadrants: ['###++###', '.+....+.', '.+....+.', '###++###'],
    light: MUTED,
    art: [['o==o', 'o==o'], ['O======O', '|      |', '|      |', 'O======O']],
  },
  blasts: {
    ink: GOLD,
    paint(pen) {
      pen.polygon(star(0, 0, 1.15, 0.55, 8), FLAME);
      pen.polygon(star(0, 0, 0.8, 0.4, 8), GOLD);
      pen.circle(0, 0, 0.27, INK);
    },
    quadrants: ['#..##..#', '.##++##.', '.##++##.', '#..##..#'],
    art: [['\\||/', '/||\\'], [' \\ || / ', '-- ** --', '-- ** --', ' / || \\ ']],
  },
  star: {
    ink: GOLD,
    paint: (pen) => paintStar(pen, GOLD, true),
    art: [['_/\\_', '>**<'], ['___/\\___', '\\******/', ' >****< ', "/*''''*\\"]],
  },
  noStar: {
    ink: DULL_STAR,
    paint: (pen) => paintStar(pen, DULL_STAR, false),
    art: [['    ', ' .. '], ['        ', '   ..   ', '   ..   ', '        ']],
  },
} satisfies Record<string, Icon>;

export type IconName = keyof typeof ICONS;
export type SymbolName = Goal | IconName;

const sprites = new LayerCache(48);

function paintIcon(pen: Pen, { quadrants, paint, ink, light }: Icon, radius: number): void {
  if (!quadrants || !pen.isBlocks || radius > LARGEST_IN_QUADRANTS) return paint(pen.at(0, 0, radius));
  paintQuadrants(pen, quadrants, ink, light ?? mix(ink, 0xfff3b0, 0.8));
}

/** A goal's picture, or a star. */
export function drawSymbol(canvas: Canvas, at: Point, name: SymbolName, style: DotStyle): void {
  const colour = COLOUR_NAMES.findIndex((each) => each === name);
  if (colour >= 0) return drawDot(canvas, at, colour, style);
  const icon: Icon = ICONS[name as IconName];

  const radius = Math.round(style.radius);
  if (radius < 2) return;
  sprites
    .get(canvas, name, around(0, 0, Math.max(4, Math.ceil(radius * 1.25))), (pen) =>
      paintIcon(pen, icon, radius),
    )
    .draw(canvas, ...at, { alpha: 1 - (style.fade ?? 0) });
}

/** The picture for what a cell holds. A gap has none. */
export const symbolFor = (piece: number): Goal | undefined =>
  piece === FIRE ? 'fire' : piece === WEIGHT ? 'weights' : COLOUR_NAMES[piece];
