import { WHITE } from '../../../../graphics/colour.js';
import { arc, star } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, CREAM, GREEN, ORANGE, PURPLE, RED, TAN, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const TOYS: Drawings = {
  ball(b) {
    b.oval(0, 0, 13, 13, WHITE, () => {
      b.patch('M-3 -6 Q-14 -6 -14 2 L-14 -14 L-5 -14 Q-6 -9 -3 -6', BLUE);
      b.patch('M-3 -6 Q0 -12 4 -14 L-5 -14 Q-6 -9 -3 -6', YELLOW);
      b.patch('M-3 -6 Q0 -12 4 -14 L14 -14 L14 -2 Q7 -9 -3 -6', GREEN);
      b.patch('M-3 -6 Q7 -9 14 -2 L14 10 L9 11 Q9 0 -3 -6', YELLOW);
      b.patch('M-3 -6 Q9 0 9 11 L5 14 L-3 14 Q-6 4 -3 -6', RED);
      b.patch('M-3 -6 Q-6 4 -3 14 L-14 14 L-14 2 Q-12 -6 -3 -6', 0xd5e4f5);
    });
    b.oval(-3, -6, 2, 2, WHITE);
    b.shine('M-10 -3 Q-9.5 -7 -6.5 -9');
  },
  drum(b) {
    b.part('M-11 -2 L11 -2 L11 9 C11 15 -11 15 -11 9', RED, () => {
      b.line('M-11 1 L-7.4 10.6 L-3.7 3 L0 11.6 L3.7 3 L7.4 10.6 L11 1', 0.9, WHITE);
    });
    b.limb('M-10.6 9 C-10 14.4 10 14.4 10.6 9', 1.6, BLUE);
    b.oval(0, -2, 11.6, 4.8, BLUE);
    b.oval(0, -2.4, 9.8, 3.2, CREAM);
    b.bothSides((side) => {
      side.limb('M12.6 -13 L4 -6.4', 1.2, BROWN);
      side.oval(3.4, -6, 1.8, 1.8, BROWN);
    });
  },
  flag(b) {
    b.part('M-9 -10.6 C-2 -15 4 -6 13.6 -10.6 L8.6 -3 L13.6 3 C4 7.6 -2 -1.4 -9 3', RED, () =>
      b.spot(-1, -4, 3, 3, YELLOW),
    );
    b.limb('M-10 -11 L-10 13.2', 1.6, BROWN);
    b.oval(-10, -12.2, 1.6, 1.6, YELLOW);
  },
  gift(b) {
    b.bothSides((side) => side.limb('M0 -6 C3 -16 13 -10 5 -6.6', 1.8, RED));
    b.part(box(-10.4, -1, 20.8, 14.4), BLUE, () => b.patch(box(-2.2, -1, 4.4, 15), RED));
    b.part(box(-12.4, -5.6, 24.8, 5), 0x56a8f2, () => b.patch(box(-2.2, -6, 4.4, 6), RED));
    b.bothSides((side) => {
      for (const [x, y] of [
        [5, 3],
        [8, 6.6],
        [5, 10.2],
      ])
        side.hair(`M${x} ${y} L${x + 0.1} ${y}`, WHITE, 1.4);
    });
  },
  skittle(b) {
    b.at(-5, 0, 1, (pin) => {
      pin.part(
        'M0 -13.6 C5 -13.6 3.6 -8 2.2 -5 C2 -2 9.6 3 3.4 13.4 L-3.4 13.4 C-9.6 3 -2 -2 -2.2 -5 C-3.6 -8 -5 -13.6 0 -13.6',
        0xc9d6ea,
        () => pin.patch(box(-5, -6.6, 10, 3.6), RED),
      );
      pin.shine('M-3.4 6 Q-3.6 3 -2.2 0.6');
    });
    b.oval(7, 7, 6.5, 6.5, 0x2b2f77);
    for (const [x, y] of [
      [5.6, 4],
      [9, 4.4],
      [7, 7.6],
    ])
      b.spot(x, y, 1, 1, WHITE);
  },
  xylophone(b) {
    b.limb('M-13 -7 L13 -2', 1.2, BROWN);
    b.limb('M-13 7 L13 2', 1.2, BROWN);
    [RED, ORANGE, YELLOW, GREEN, BLUE].forEach((colour, i) => {
      const [x, half] = [-12 + i * 5, 11 - i * 1.4];
      b.part(box(x, -half, 3.8, half * 2), colour);
      for (const y of [-1, 1]) b.hair(`M${x + 1.9} ${y * (half - 3)} L${x + 2} ${y * (half - 3)}`, WHITE, 1);
    });
    b.limb('M-2 13 L10 10', 0.9, TAN);
    b.oval(11, 9.8, 2.2, 2.2, PURPLE);
  },
  'yo-yo'(b) {
    b.line('M4 0 Q9 -3 8 -9', 0.7, INK);
    b.line(arc(8, -11.2, 2.2, 2.2), 0.7, INK);
    b.oval(0.5, 3.6, 8.5, 9.6, 0x9c1626);
    b.oval(-1.6, 3.6, 8.5, 9.6, CREAM);
    b.oval(-3.6, 3.6, 8.5, 9.6, RED, () => {
      b.spot(-4, 3.6, 5, 5.8, YELLOW);
      b.patch(star(-4, 3.8, 3.8, 1.7, 5), BLUE);
    });
    b.shine('M-10.4 1 Q-9.6 -3 -6.6 -4');
  },
};

export const PLAIN_TOYS = plainStrip(
  {
    ball: 'blue',
    drum: 'red',
    flag: 'red',
    gift: 'purple',
    skittle: 'red',
    xylophone: 'purple',
    'yo-yo': 'red',
  },
  linesOf`
  .-"""-.      \o     o/     o_.--._.-,     (\   /)       (")          _                 o
 / \   / \    .-\-----/-.    |        |   .---\_/---.     )=(         | | _  _           |
|---(_)---|   |'-------'|    |_.--._.-'   '---| |---'    /   \   __   |=||=||=| _    .--.|
 \ /   \ /    |\/\/\/\/\|    |             |  | |  |    (     ) (::)  | ||_||_||=|  ( () )
  '-...-'     '-.......-'   _|_            '--'-'--'     \___/  '--'  |_|  o------   '--'
`,
);
