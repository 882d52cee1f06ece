import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { BLUE, GREEN, ORANGE, PURPLE, RED, YELLOW } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const PEOPLE: Drawings = {
  clown(b) {
    b.bothSides((side) => {
      for (const [x, y] of [
        [8, -4.6],
        [10.4, -0.6],
        [9, 3.6],
      ])
        side.oval(x, y, 3.3, 3.3, ORANGE);
      side.part('M0 11.6 L7 9 L7 13.8', GREEN);
    });
    b.oval(0, 2, 8.2, 8.6, 0xffe6d5);
    b.part('M-5.4 -5.4 L0 -13.4 L5.4 -5.4', BLUE);
    b.oval(0, -12.2, 1.6, 1.6, YELLOW);
    b.line('M-5 5 Q0 11 5 5', 1.6, 0xc4162b);
    b.bothSides((side) => {
      side.hair('M3.8 -3.8 L3.8 1.2', BLUE, 0.8);
      side.eye(3.8, -1.4, 1.1);
    });
    b.oval(0, 2.4, 2.6, 2.6, RED);
    b.shine('M-0.9 1.6 L-0.6 1.3');
  },
  foot(b) {
    const skin = 0xe8a878;
    b.part(
      'M-6.6 -4 C-2 -8.6 8 -5 7.6 1 C7 5 4.6 6 4.6 9.6 C4.6 15.4 -4.4 15.4 -3.8 9.6 C-3 6 -1 3.6 -4.6 1 Q-8 -1.4 -6.6 -4',
      skin,
    );
    b.oval(-6, -10.2, 2.8, 3.4, skin);
    for (const [x, y, radius] of [
      [-0.4, -10.6, 1.8],
      [3.8, -9.4, 1.6],
      [7.4, -7.2, 1.5],
      [10, -4, 1.3],
    ])
      b.oval(x, y, radius, radius * 1.3, skin);
  },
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
  { clown: 'red', foot: 'brown', queen: 'purple' },
  linesOf`
    /o\        |   |         |\/\/\/|
 @@/___\@@     |   |         |______|
@@( ^ ^ )@@    |    \__     (( o  o ))
  (\_O_/)     (        ''.  (( \__/ ))
   >-o-<       '--''--'uuu    /    \
`,
);
