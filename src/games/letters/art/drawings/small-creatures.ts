import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { CREAM, GREY } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const SMALL_CREATURES: Drawings = {
  ant(b) {
    const body = 0x8a3418;
    for (const leg of [
      'M-1 2 L-5 6 L-7.6 11',
      'M0 2 L0.6 6 L-0.6 11',
      'M1 2 L5.6 5.6 L7.6 11',
      'M8 -6 L6.6 -10.6 L3.6 -12',
      'M10.6 -6 L11 -10.6 L13.4 -12',
    ])
      b.line(leg, 0.9, INK);
    for (const leg of ['M-1 2 L-6.6 6 L-11 9.6', 'M0 2 L2.6 6 L3.4 10.4', 'M1 2 L7.6 4.6 L11.4 9'])
      b.hair(leg, 0x66718f, 0.7);
    b.line('M-6 1 L1 1 L8 -2', 1.4, body);
    b.oval(-8.6, 0.6, 5.2, 4.2, body);
    b.oval(0.6, 0.6, 3, 2.6, body);
    b.oval(9, -3, 4.2, 3.9, body);
    b.spot(10, -3.8, 1.7, 1.7, WHITE);
    b.eye(10.2, -3.8, 0.9);
    b.hair('M9.4 -0.8 Q11 -0.2 12 -1.2', CREAM);
    b.shine('M-11.6 -0.4 Q-10.8 -2 -8.6 -2');
  },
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
  snail(b) {
    const skin = 0xb5c94a;
    for (const x of [7.4, 12.4]) {
      b.limb(`M10 -2 L${x} -9`, 0.9, skin);
      b.spot(x, -9.6, 1.6, 1.6, WHITE);
      b.eye(x, -9.6, 1);
    }
    b.part('M-13.8 11.4 Q-8 6 5 6 L6.6 -1.6 C7.6 -6 13.4 -5 13 -0.6 Q13.4 11.4 6 11.4', skin);
    b.oval(-3, -0.6, 9, 8.8, 0xf09a3c, () =>
      b.line('M3 7 C-8 10 -12 -2 -5 -5.4 C2 -8 5 2 -1 3 C-5 3.6 -6 -1.4 -2.6 -1', 1.1, 0x7d3c10),
    );
    b.hair('M9.4 0 Q10.8 1.6 12.2 0');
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
  { ant: 'brown', bug: 'green', snail: 'brown', spider: 'grey' },
  linesOf`
          \ /    \ _ /         .---.  \ /       |
 .--.  _  (o)  \ .(_). /      / .-. \ (")  /\ .-'-. /\
(    )(_)-'   --(  |  )--    | ( @ ) |/ / / /(     )\ \
 '--'/ | \     /(  |  )\     _\_'-'_/  /   / /(o o)\ \
    /  |  \      '-'-'      <_________/     /  '-'  \
`,
);
