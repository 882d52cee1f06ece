import type { Chain } from './chain.js';

export type PowerUp = 'more' | 'dot' | 'colour';

export type DotsEvent =
  | { kind: 'chained'; chain: Chain; added: Chain }
  /** `pieces` says what each cell held, where that may differ from `colour`. */
  | {
      kind: 'cleared';
      cells: Chain;
      colour: number;
      wholeColour: boolean;
      drops: number[];
      pieces?: number[];
    }
  | { kind: 'blasted' | 'cracked'; cells: Chain }
  | { kind: 'landed'; cells: Chain; drops: number[] }
  | { kind: 'spread'; cell: number }
  | { kind: 'shuffled'; origins: number[] }
  | { kind: 'bought'; powerUp: PowerUp }
  | { kind: 'hinted' };
