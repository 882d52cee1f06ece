import type { PixelSize } from '../cells.js';
import { blockDrawing, type BlockDrawing, type Identity } from '../known-terminals.js';

export type GraphicsWish = 'auto' | 'kitty' | 'sixel' | 'blocks';

/** What the terminal that the user looks at can do. Inside tmux, that is the one around it. */
export interface Abilities {
  /** As it names itself, such as `kitty(0.41.1)`. */
  name?: string;
  kitty: boolean;
  sixel: boolean;
  identity: Identity;
  /** The version of the tmux that we are in. */
  tmux?: string;
  cell?: PixelSize;
  /** What keeps pictures from it that no wish can overrule. */
  obstacle?: 'passthrough' | 'popup' | 'screen' | 'unseen';
}

export type Choice = { way: 'kitty' | 'sixel'; cell: PixelSize } | { way: 'blocks' };

export const NO_ABILITIES: Abilities = { kitty: false, sixel: false, identity: { product: '' } };
/** A VT340's, and near enough to most. */
const USUAL_CELL: PixelSize = { width: 10, height: 20 };

/** Undefined for a size that no font has, such as the 0×0 of a terminal that does not know. */
export function believableCell(width: number, height: number): PixelSize | undefined {
  const cell = { width: Math.floor(width), height: Math.floor(height) };
  return width >= 4 && width <= 128 && height >= 8 && height <= 256 ? cell : undefined;
}

/** Inside tmux there are no octants, since whether it knows their width depends on its C library. */
export function blocksOf({ identity, tmux }: Abilities): BlockDrawing {
  const drawing = blockDrawing(identity);
  return drawing === 'octants' && tmux !== undefined ? 'own' : drawing;
}

export function choose(wish: GraphicsWish, { kitty, sixel, cell, obstacle }: Abilities): Choice {
  // Sixel is never scaled, so it is of no use without the size of a cell.
  const way = wish !== 'auto' ? wish : kitty ? 'kitty' : sixel && cell ? 'sixel' : 'blocks';
  const isBarred = obstacle === 'passthrough' ? way === 'kitty' : obstacle !== undefined;
  return way === 'blocks' || isBarred ? { way: 'blocks' } : { way, cell: cell ?? USUAL_CELL };
}
