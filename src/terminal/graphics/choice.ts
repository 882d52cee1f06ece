import type { PixelSize } from '../cells.js';

export type GraphicsWish = 'auto' | 'kitty' | 'sixel' | 'blocks';

/** What the terminal that the user looks at can do. Inside tmux, that is the one around it. */
export interface Abilities {
  /** As it names itself, such as `kitty(0.41.1)`. */
  name?: string;
  kitty: boolean;
  sixel: boolean;
  octants: boolean;
  cell?: PixelSize;
  /** What keeps pictures from it that no wish can overrule. */
  obstacle?: 'passthrough' | 'popup' | 'screen' | 'unseen';
}

export type Choice = { way: 'kitty' | 'sixel'; cell: PixelSize } | { way: 'blocks' };

export const NO_ABILITIES: Abilities = { kitty: false, sixel: false, octants: false };
/** A VT340's, and near enough to most. */
const USUAL_CELL: PixelSize = { width: 10, height: 20 };

/** The first version of each terminal that draws octants itself, and so needs no font for them. */
const OCTANTS_SINCE = { kitty: [0, 40], ghostty: [1, 1], foot: [1, 20], vte: [7800, 0] };
const PLACEHOLDERS_SINCE = { kitty: [0, 28], ghostty: [1, 0] };

function isAtLeast(name: string, firsts: Record<string, number[]>): boolean {
  const [, product, major, minor = '0'] = /^([a-z]+)[ (](\d+)(?:\.(\d+))?/.exec(name.toLowerCase()) ?? [];
  if (!Object.hasOwn(firsts, product)) return false;
  const [firstMajor, firstMinor] = firsts[product];
  return (Number(major) - firstMajor || Number(minor) - firstMinor) >= 0;
}

export const drawsOctants = (name: string): boolean => isAtLeast(name, OCTANTS_SINCE);
export const drawsPlaceholders = (name: string): boolean => isAtLeast(name, PLACEHOLDERS_SINCE);

/** Undefined for a size that no font has, such as the 0×0 of a terminal that does not know. */
export function believableCell(width: number, height: number): PixelSize | undefined {
  const cell = { width: Math.floor(width), height: Math.floor(height) };
  return width >= 4 && width <= 128 && height >= 8 && height <= 256 ? cell : undefined;
}

export function choose(wish: GraphicsWish, { kitty, sixel, cell, obstacle }: Abilities): Choice {
  // Sixel is never scaled, so it is of no use without the size of a cell.
  const way = wish !== 'auto' ? wish : kitty ? 'kitty' : sixel && cell ? 'sixel' : 'blocks';
  const isBarred = obstacle === 'passthrough' ? way === 'kitty' : obstacle !== undefined;
  return way === 'blocks' || isBarred ? { way: 'blocks' } : { way, cell: cell ?? USUAL_CELL };
}
