import type { Canvas } from '../../../graphics/canvas.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Looks } from '../looks/shops.js';
import { cellsOfColour, isDot } from '../rules/board.js';
import { isLoop, type Chain } from '../rules/chain.js';
import type { PowerUp } from '../rules/events.js';
import { blastedBy, enclosedBy } from '../rules/journey/position.js';
import type { DotsState } from '../rules/state.js';
import type { BoardAnimation } from './animation.js';
import type { DotsLayout } from './layout.js';

/** The cursor, the pointer and the chosen power-up. The controls change it, and the view draws it. */
export interface InputState {
  cell: number;
  /** The cursor is drawn once the keys are in use. */
  shown: boolean;
  /** In units, while the button is down. */
  pointer?: Point;
  /** Where in its cell the pointer really is, if the terminal tells. It moves only the line's end. */
  tip?: Point;
  /** The chain is being made click by click. */
  isClicking?: boolean;
  aiming?: 'dot' | 'colour';
  hovered?: PowerUp;
}

/** All that a frame is drawn from. */
export interface DotsFrame {
  state: DotsState;
  animation: BoardAnimation;
  hand?: InputState;
  hint: Chain;
  /** Why the level points that move out. */
  guidedMove?: string;
  /** Each colour has a shape of its own. */
  shapes: boolean;
  looks: Looks;
  /** A level's place in the journey. */
  place?: number;
  /** Shown under the board, in place of what is going on there. */
  status?: string;
  best?: number;
  /** Shown in place of the power-ups. */
  notice?: string;
  /** Draws another panel beside the board, such as that of two players. */
  drawPanel?(canvas: Canvas, layout: DotsLayout): void;
}

/** The dots that light up because they are in hand or about to go. */
export function litCells({ state: { board, chain }, hand }: DotsFrame): number[] {
  if (hand?.aiming && !isDot(board.dots[hand.cell])) return [];
  if (hand?.aiming === 'dot') return [hand.cell];
  if (hand?.aiming === 'colour') return cellsOfColour(board, board.dots[hand.cell]);
  return isLoop(chain) ? cellsOfColour(board, board.dots[chain[0]]) : chain;
}

/** What the loop in hand would blast. */
export function blastCells({ state: { board, chain, attempt } }: DotsFrame): number[] {
  return attempt ? blastedBy(board, enclosedBy(board, chain)) : [];
}

export function cursorCell({ hand }: DotsFrame): number | undefined {
  return hand?.shown || hand?.aiming ? hand.cell : undefined;
}
