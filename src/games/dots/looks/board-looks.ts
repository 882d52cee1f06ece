import type { ShopItem } from '../../../arcade/stores/shop.js';
import { noise } from '../../../core/random.js';
import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAPER, TRAY } from '../view/palette.js';

/** What is painted on a board's floor, under the dots. */
export interface BoardPattern {
  /** The colour of the board's edge, and of the pattern. */
  trim: Rgb;
  /** Paints one cell, whose middle is the origin. It reaches `half` to each side. */
  paint(pen: Pen, half: number, trim: Rgb, cell: { column: number; row: number }): void;
  /** In plain characters, this stands between the dots. */
  mark: string;
}

/** Every paper and floor is dark, so that the same dots, ice and words show on all of them. */
export interface BoardLook extends ShopItem {
  paper: Rgb;
  floor: Rgb;
  pattern?: BoardPattern;
}

// prettier-ignore
export const BOARD_LOOKS: readonly BoardLook[] = [
  { id: 'midnight', name: 'Midnight', price: 0, paper: PAPER, floor: TRAY },
  {
    id: 'lawn', name: 'Lawn', price: 500, paper: 0x0c1a14, floor: 0x14301f,
    pattern: {
      trim: 0x3f8f56, mark: '"',
      paint(pen, half, trim, { column }) {
        if (column % 2 === 0) pen.block(-half, -half, 2 * half, 2 * half, trim, 0.14);
      },
    },
  },
  {
    id: 'chess', name: 'Chessboard', price: 1500, paper: 0x1a110c, floor: 0x2a1b12,
    pattern: {
      trim: 0xa06a3c, mark: '+',
      paint(pen, half, trim, { column, row }) {
        if ((column + row) % 2 === 0) pen.block(-half, -half, 2 * half, 2 * half, trim, 0.2);
      },
    },
  },
  {
    id: 'lagoon', name: 'Lagoon', price: 3500, paper: 0x07161f, floor: 0x0b2836,
    pattern: {
      trim: 0x2a8fa6, mark: '~',
      paint(pen, half, trim, { row }) {
        pen.block(-half, -half, 2 * half, 2 * half, trim, 0.03 * (5 - row));
        if (pen.isBlocks) return;
        const wave = Array.from({ length: 13 }, (_, step) => [step / 6 - 1, 0.86 + 0.09 * Math.cos((step * Math.PI) / 3)] as const);
        pen.at(0, 0, half).stroke(wave, 0.06, trim, 0.5);
      },
    },
  },
  {
    id: 'picnic', name: 'Picnic', price: 7000, paper: 0x1d0c14, floor: 0x2b121d,
    pattern: {
      trim: 0xb8486a, mark: 'x',
      paint(pen, half, trim, { column, row }) {
        pen.block(-half, -half, 2 * half, 2 * half, trim, 0.11 * ((column % 2) + (row % 2)));
      },
    },
  },
  {
    id: 'galaxy', name: 'Galaxy', price: 15000, paper: 0x05040f, floor: 0x100a2a,
    pattern: {
      trim: 0xc9a94f, mark: '*',
      paint(pen, half, trim, { column, row }) {
        const seed = 31 * column + 7 * row;
        pen.block(-half, -half, 2 * half, 2 * half, 0x7a3fd0, 0.2 - 0.03 * Math.abs(column - row - 1));
        // Stars keep to the corners, where no dot hides them.
        const [x, y] = [seed, seed + 1].map((index) => (noise(index) < 0.5 ? -0.8 : 0.8) * half);
        if (!pen.isBlocks) pen.circle(x, y, half * (0.03 + 0.06 * noise(seed + 2)), trim);
      },
    },
  },
];
