import type { GameContext } from '../../../arcade/game.js';
import { Shop } from '../../../arcade/stores/shop.js';
import { BOARD_LOOKS, type BoardLook } from './board-looks.js';
import { DOT_LOOKS, type DotLook } from './dot-looks.js';

export interface Looks {
  dots: DotLook;
  board: BoardLook;
}

export type Shops = { [Part in keyof Looks]: Shop<Looks[Part]> };

export function shopsOf(files: Pick<GameContext, 'store'>): Shops {
  const bank = { game: 'dots', currency: 'dots' };
  return {
    dots: new Shop(files, { ...bank, file: 'dots-shapes.json', items: DOT_LOOKS }),
    board: new Shop(files, { ...bank, file: 'dots-boards.json', items: BOARD_LOOKS }),
  };
}

export const chosenIn = ({ dots, board }: Shops): Looks => ({ dots: dots.chosen, board: board.chosen });
