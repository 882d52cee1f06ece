import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { GREY } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const SMALL_CREATURES: Drawings = {
  bug(b) {
    b.bothSides((side) => {
      for (const leg of ['M5 -3 L10 -4.6 L12 -8', 'M6 2.6 L11 2 L13.4 4', 'M6 7 L10 9.4 L11 13'])
        side.line(leg, 1.1, INK);
      side.line('M1.6 -10 Q2.6 -13.6 6 -13.2', 0.8, INK);
    });
    b.oval(0, -8, 3.8, 3.2, INK);
    b.oval(0, -3.6, 5.8, 3.4, 0x14604a);
    b.part('M-7 -1.6 Q0 -3.6 7 -1.6 C11 18.6 -11 18.6 -7 -1.6', 0x1fa878, () =>
      b.line('M0 -3 L0 14', 0.9, INK),
    );
    b.bothSides((side) => side.hair('M1.7 -9 L1.7 -8.8', WHITE, 1.4));
    b.shine('M-4.8 6 Q-5.6 3 -4.8 0.4');
  },
  spider(b) {
    b.line('M0 -14 L0 -5', 0.5, GREY);
    b.bothSides((side) => {
      for (const leg of [
        'M3 -2 L7 -10 L11 -11',
        'M4 0 L10 -4.6 L13.4 -1',
        'M4 2 L10 2.6 L13 8',
        'M3 4 L7.6 8 L8 13',
      ])
        side.line(leg, 1.1, INK);
    });
    b.oval(0, -1.6, 5.4, 6, 0x463668);
    b.oval(0, 5, 4.4, 4, 0x463668);
    b.bothSides((side) => {
      side.spot(1.9, 4.4, 1.5, 1.6, WHITE);
      side.hair('M1.7 4.6 L1.7 4.8', INK, 1.4);
    });
    b.shine('M-3.2 -3 Q-2.8 -5 -1.2 -5.6');
  },
};

export const PLAIN_SMALL_CREATURES = plainStrip(
  { bug: 'green', spider: 'grey' },
  linesOf`
    \ _ /           |
  \ .(_). /    /\ .-'-. /\
 --(  |  )--  / /(     )\ \
  /(  |  )\    / /(o o)\ \
    '-'-'       /  '-'  \
`,
);
