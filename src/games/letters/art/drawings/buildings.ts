import { WHITE } from '../../../../graphics/colour.js';
import { arc } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, CREAM, DARK_GREEN, GREEN, ORANGE, RED, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const BUILDINGS: Drawings = {
  factory(b) {
    for (const [x, y, rx] of [
      [7.4, -9.8, 2.2],
      [2.6, -11, 3.2],
      [-3.6, -11.2, 3.8],
    ])
      b.oval(x, y, rx, 2.4, 0xb4bccc);
    b.part('M7 -7 L11.6 -7 L12.4 4 L6.4 4', RED, () => b.patch(box(6, -4.6, 7, 2), WHITE));
    b.part(
      'M-13.4 13 L-13.4 1.4 L-7 -4.6 L-7 1.4 L-1 -4.6 L-1 1.4 L5 -4.6 L5 1.4 L13.4 1.4 L13.4 13',
      0x66718f,
    );
    for (const x of [-11, -5, 1]) b.part(box(x, 4.6, 3.6, 4), YELLOW);
    b.part(box(7.4, 5.6, 4, 7.4), INK);
  },
  house(b) {
    b.part(box(5.5, -12, 3.5, 8), BROWN);
    b.part(box(-10, -2, 20, 15), 0xffd98a);
    b.part('M-13.6 -1 L0 -13 L13.6 -1', RED);
    b.part(box(-7, 3, 5.5, 10), DARK_GREEN);
    b.part(box(2, 2, 6, 6), BLUE, () => {
      b.hair('M5 2 L5 8', WHITE, 0.7);
      b.hair('M2 5 L8 5', WHITE, 0.7);
    });
    b.hair('M-2.8 8.4 L-2.7 8.4', YELLOW, 1);
    b.oval(0, -6, 1.7, 1.7, CREAM);
  },
  igloo(b) {
    const [ice, joint] = [0xbfe4fa, 0x3d8fd0];
    b.part(arc(0, 10, 13.6, 19.6, 180, 360), ice, () => {
      for (const y of [-4.2, 0.4, 5.2]) b.line(`M-14 ${y} L14 ${y}`, 0.5, joint);
      for (const [x, y] of [
        [0, -9],
        [-4.6, -4.2],
        [4.6, -4.2],
        [-8.6, 0.4],
        [8.6, 0.4],
        [-10.6, 5.2],
        [10.6, 5.2],
      ])
        b.line(`M${x} ${y} L${x} ${y + 4.6}`, 0.5, joint);
    });
    b.part('M-6.4 11 C-7.4 -4 7.4 -4 6.4 11', 0xe2f3ff);
    b.part('M-4 11 C-4.6 -0.6 4.6 -0.6 4 11', 0x1d3566);
    b.limb('M-13 11.4 L13 11.4', 1.4, 0xe2f3ff);
  },
  tent(b) {
    b.limb('M-13.2 11 L13.2 11', 1.6, GREEN);
    b.part('M-4 -9 L7 -8 L13.6 9 L4.6 10', 0xd9640f);
    b.part('M-12.6 10 L-4 -9 L4.6 10', ORANGE);
    b.part('M-8.4 10 Q-5 5 -4 -3 Q-3 5 0.4 10', 0x4a2a1a);
    for (const [x, y] of [
      [-4, -9],
      [7, -8],
    ])
      b.line(`M${x} ${y} L${x} ${y - 2.6}`, 0.9, BROWN);
  },
};

export const PLAIN_BUILDINGS = plainStrip(
  { factory: 'grey', house: 'red', igloo: 'blue', tent: 'orange' },
  linesOf`
        (_)o    /\_||           _.-._         \/
 /|/|/|  ||    /  \||         .'_|_|_'.       /\
|      |_||   /____\         /_|_.-._|_\     /  \
| [] [] [] |  |[] _|        |_|_|   |_|_|   / /\ \
|__________|  |__|_|        ~~~~~~~~~~~~~ _/_/__\_\_
`,
);
