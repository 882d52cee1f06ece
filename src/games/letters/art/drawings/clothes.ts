import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { BLUE, BROWN, PURPLE, RED, WATER, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const CLOTHES: Drawings = {
  hat(b) {
    b.oval(0, 5.6, 13.8, 4, BROWN);
    b.part(
      'M-7.6 4 L-6.6 -7.6 Q-6 -11 -3 -10 Q0 -8.6 3 -10 Q6 -11 6.6 -7.6 L7.6 4 Q0 7 -7.6 4',
      0xb06e35,
      () => b.line('M-8 1 Q0 4 8 1', 3.2, RED),
    );
    b.shine('M-5 -3 L-4.4 -7.4');
  },
  skirt(b) {
    b.part(
      'M-5.4 -7 L5.4 -7 L13.6 8 Q11 11.6 7 10 Q3.6 13 0 11 Q-3.6 13 -7 10 Q-11 11.6 -13.6 8',
      0xf0508f,
      () => {
        b.bothSides((side) => {
          side.patch('M2.4 -7 L3.6 -7 L9.6 12 L6 12', 0xb82a66);
        });
        b.patch('M-0.4 -7 L0.4 -7 L1.4 13 L-1.4 13', 0xb82a66);
        b.hair('M-13 6 Q0 11.6 13 6', WHITE, 0.9);
      },
    );
    b.part(box(-5.6, -10.6, 11.2, 3.8), PURPLE);
    b.hair('M0 -8.7 L0.1 -8.7', YELLOW, 2);
  },
  sock(b) {
    b.part('M0 -13.4 L10.6 -13.4 L10.6 3 Q11.4 8.4 6 10 L-5 13.2 C-13 14.6 -14 6 -7.6 4.2 L0 1', RED, () => {
      for (const y of [-6.4, -2]) b.line(`M0 ${y} L11 ${y}`, 1.8, 0xffd0d8);
      b.patch(box(-1, -14, 13, 4), BLUE);
      for (const x of [2, 4.2, 6.4, 8.6]) b.hair(`M${x} -13 L${x} -10.4`, WATER);
      b.spot(10, 7.6, 4.6, 4.6, BLUE);
      b.spot(-11, 9.6, 5, 6.4, BLUE);
    });
  },
  umbrella(b) {
    b.limb('M0 -13 L0 10 C0 14 -5.5 14 -5.5 9.6', 1.5, 0x5a3416);
    b.part('M-13.6 1 C-12 -15 12 -15 13.6 1 Q9 -3 4.5 1 Q0 -3 -4.5 1 Q-9 -3 -13.6 1', RED, () =>
      b.patch('M0 -12 Q5 -7 4.5 2 L-4.5 2 Q-5 -7 0 -12', YELLOW),
    );
    for (const [x, y] of [
      [-11, 6],
      [7, 8],
      [11.6, 5],
    ])
      b.patch(`M${x} ${y - 1.6} C${x + 3} ${y + 2.6} ${x - 3} ${y + 2.6} ${x} ${y - 1.6}`, BLUE);
  },
};

export const PLAIN_CLOTHES = plainStrip(
  { hat: 'brown', skirt: 'purple', sock: 'red', umbrella: 'red' },
  linesOf`
    .---.        [===]           |===|       .-'-.
   |     |       / | \           |---|     /       \
   |=====|      / | | \          |---|    '^'^'|'^'^'
.--'     '--.  / /  |  \     .---'   |         |
 '---------'  '-'-'-'-'-'   (_(____(_/       \_/
`,
);
