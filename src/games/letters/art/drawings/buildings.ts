import { WHITE } from '../../../../graphics/colour.js';
import { arc } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { BLUE, BROWN, CREAM, DARK_GREEN, RED, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const BUILDINGS: Drawings = {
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
};

export const PLAIN_BUILDINGS = plainStrip(
  { house: 'red', igloo: 'blue' },
  linesOf`
    /\_||         _.-._
   /  \||       .'_|_|_'.
  /____\       /_|_.-._|_\
  |[] _|      |_|_|   |_|_|
  |__|_|      ~~~~~~~~~~~~~
`,
);
