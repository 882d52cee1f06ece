import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { PURPLE, RED, YELLOW } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const PEOPLE: Drawings = {
  queen(b) {
    b.part('M-7 -6 Q-12 2 -10 10 L10 10 Q12 2 7 -6', 0x4a2a1a);
    b.part('M-11 13.6 Q-10 7 0 7 Q10 7 11 13.6', PURPLE);
    b.hair('M-4 9.6 Q0 13.4 4 9.6', WHITE, 1.1);
    b.oval(0, 1, 6.5, 7, 0xe8b088);
    b.part('M-7 -4 L-9 -12.6 L-4 -8.5 L0 -13.4 L4 -8.5 L9 -12.6 L7 -4', YELLOW);
    b.spot(0, -6.6, 1.3, 1.3, RED);
    b.bothSides((side) => {
      side.eye(2.8, 0, 0.95);
      side.hair('M3.4 -0.6 L4.6 -1.3');
      side.blush(4.2, 2.8);
    });
    b.patch('M-2.2 4 Q0 4.6 2.2 4 Q0 7.4 -2.2 4', 0xc4162b);
  },
};

export const PLAIN_PEOPLE = plainStrip(
  { queen: 'purple' },
  linesOf`
 |\/\/\/|
 |______|
(( o  o ))
(( \__/ ))
  /    \
`,
);
