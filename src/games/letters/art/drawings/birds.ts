import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { BROWN, DARK_GREEN, ORANGE, RED, TAN, YELLOW } from './palette.js';
import { plainStrip, waves, type Drawings } from './parts.js';

export const BIRDS: Drawings = {
  duck(b) {
    b.part('M8 -8.5 Q12 -8 14 -6 Q12 -3.5 8 -4', 0xff6a13);
    b.part('M-13.5 -3 Q-8 2 0 -1 Q11 -2 10.5 6 Q9 12 -2 12 Q-13 12 -13.5 -3', YELLOW);
    b.oval(3.5, -7, 6, 6, YELLOW);
    b.part('M-8 3.5 Q-2 1 3 4 Q3 9 -3 8.5 Q-7 8 -8 3.5', 0xf2a90f);
    b.eye(5.3, -8.3);
    b.blush(4, -4.8);
    waves(b, 12);
  },
  hen(b) {
    const feathers = 0xc9722a;
    for (const x of [-2.6, 2]) b.line(`M${x} 8 L${x} 13 L${x + 2.4} 13`, 1.1, 0xe89a00);
    for (const [x, y] of [
      [3.8, -10.6],
      [6.2, -11.6],
      [8.6, -10.8],
    ])
      b.oval(x, y, 1.6, 2.1, RED);
    b.part('M9.6 -8 L13.8 -6 L9.6 -4.4', YELLOW);
    b.oval(10, -2.8, 1.4, 2.2, RED);
    b.part(
      'M-12 -9 Q-8 -9 -6 -3 Q-1 0 2 -4 C2 -12 11 -11.6 10 -5 Q8.6 -2 9.6 1 C10 12 -12 13 -11.6 0 L-13.8 -3 L-12 -4 L-13.8 -7',
      feathers,
    );
    b.part('M-7 1 Q-1 -0.6 4 1.4 C3 7.6 -5 7 -7 1', 0x8a4418);
    b.eye(7, -6.8, 0.95);
  },
  nest(b) {
    b.limb('M-13.5 12 Q0 9 13.5 11.5', 1.6, 0x6b3f1d);
    b.oval(0, -1, 12, 3.5, 0x5a3416);
    for (const [x, y] of [
      [0, -6],
      [-6.4, -3.6],
      [6.4, -3.6],
    ]) {
      b.oval(x, y, 3.1, 4.6, y < -5 ? 0x5fc4e8 : 0x8fdcf0);
      b.shine(`M${x - 1.3} ${y - 1} L${x - 0.8} ${y - 2.4}`);
    }
    b.part('M-12.5 -1 Q0 3 12.5 -1 C12 14 -12 14 -12.5 -1', BROWN);
    b.line('M-13.6 1 Q-2 7 9 3.6', 0.8, TAN);
    b.line('M-8 7.4 Q3 9 13.6 3', 0.8, TAN);
    for (const twig of ['M-11 4 Q-3 10 6 9', 'M-4 2.6 Q6 3.6 13.6 -1.6', 'M-13.6 -2 L-7 3'])
      b.hair(twig, 0x5a3416);
  },
  owl(b) {
    b.limb('M-13 12.4 L13 12.4', 1.6, DARK_GREEN);
    b.part('M-10 -13.5 L-4 -10 L4 -10 L10 -13.5 Q12 0 9 7 Q0 16 -9 7 Q-12 0 -10 -13.5', BROWN, () => {
      b.spot(0, 7.5, 5.5, 5.5, TAN);
      for (const x of [-3.4, -1, 1.4]) b.hair(`M${x} 6 Q${x + 1} 8 ${x + 2} 6`, BROWN);
    });
    b.bothSides((side) => {
      side.part('M9.6 -1 Q13 5 8 10 Q5 5 9.6 -1', 0x6b3f1d);
      side.oval(4.6, -4, 4.2, 4.2, WHITE);
      side.eye(4.4, -4, 1.9);
      side.line('M3 11 L3 12.6', 1.6, ORANGE);
    });
    b.part('M-1.9 -1 L1.9 -1 L0 3.6', YELLOW);
  },
};

export const PLAIN_BIRDS = plainStrip(
  { duck: 'orange', hen: 'red', nest: 'brown', owl: 'brown' },
  linesOf`
   __                ,M,      _  _  _      /\___/\
 <(o )___     |\    ( o>     (_)(_)(_)    ( (O,O) )
  ( ._> /     \ '---' (;    \#x#x#x#x#/   (\  V  /)
   '---'       \_ \_) /      \x#x#x#x/     \_____/
~~~~~~~~~~       '|-|'      ===========   ===m=m===
`,
);
