import { WHITE } from '../../../../graphics/colour.js';
import { arc } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, ORANGE, TAN, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const HOUSEHOLD: Drawings = {
  box(b) {
    b.part('M-13 -4 L-6 -11.6 L13 -11.6 L6 -4', 0xf0c48a, () =>
      b.patch('M-5.4 -4 L1.6 -11.6 L5.4 -11.6 L-1.6 -4', BROWN),
    );
    b.part('M6 -4 L13 -11.6 L13 4.6 L6 12', 0xa86c30);
    b.part(box(-13, -4, 19, 16), TAN, () => {
      b.patch(box(-5.4, -4, 3.8, 6), BROWN);
      b.patch(box(-2, 5.4, 6, 4), WHITE);
      for (const y of [6.8, 8.2]) b.hair(`M-1 ${y} L3 ${y}`, INK, 0.4);
    });
  },
  key(b) {
    const gold = 0xeba800;
    b.part('M-3 -2 L13.5 -2 L13.5 8 L10.5 8 L10.5 2 L8 2 L8 7 L5 7 L5 2 L-3 2', gold);
    b.limb(arc(-7, 0, 4.8, 5.6), 3, gold);
    b.shine('M-11.6 -1.5 Q-11 -5 -8 -5.6');
  },
  lamp(b) {
    b.limb('M0 -2 L0 6', 1.6, BROWN);
    b.part('M-2 3 L2 3 C8 7 6 11 4 13.4 L-4 13.4 C-6 11 -8 7 -2 3', BLUE);
    b.hair('M6 -1 L6 3.4');
    b.hair('M6 3.6 L6 4', INK, 1.2);
    b.part('M-5.6 -13 L5.6 -13 L11 -0.6 L-11 -0.6', YELLOW, () => b.patch(box(-12, -2.6, 24, 2), ORANGE));
    b.shine('M-4.2 -10.6 L-6.6 -5');
  },
};

export const PLAIN_HOUSEHOLD = plainStrip(
  { box: 'brown', key: 'orange', lamp: 'orange' },
  linesOf`
   ________                     /"""\
  /  //   /|   .--.            /     \
 /__//___/ |  ( () )======    /_______\
 |  ||   | /   '--'   || |        | '
 |_______|/                     _(_)_
`,
);
