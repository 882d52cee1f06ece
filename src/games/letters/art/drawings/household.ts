import { WHITE } from '../../../../graphics/colour.js';
import { arc, curve, turned } from '../../../../graphics/curves.js';
import type { Point } from '../../../../graphics/geometry.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, CREAM, GREY, ORANGE, RED, TAN, WATER, YELLOW } from './palette.js';
import { box, plainStrip, rounded, type Drawings } from './parts.js';

export const HOUSEHOLD: Drawings = {
  bed(b) {
    b.part(box(-11, 1, 22, 4), 0xd3e0f2);
    b.part(rounded(-10.6, -4, 8, 5, 2.2), YELLOW);
    b.part(rounded(-3.6, -2.6, 15, 9, 2), BLUE, () => b.patch(box(-4, -3, 3, 10), WATER));
    b.part(box(-11, 5, 22, 3), BROWN);
    b.limb('M-12 -8 L-12 10.6', 2.4, BROWN);
    b.limb('M12 -3 L12 10.6', 2.4, BROWN);
    for (const [x, y] of [
      [-12, -9],
      [12, -4],
    ])
      b.oval(x, y, 1.8, 1.8, BROWN);
  },
  bell(b) {
    const brass = 0xf2b40f;
    b.limb(arc(0, -11, 2.2, 2), 1.1, BROWN);
    b.oval(0, 10.6, 2.9, 2.9, BROWN);
    b.part('M0 -9.6 C10 -9.6 5.6 2 12 6.6 L12 9 L-12 9 L-12 6.6 C-5.6 2 -10 -9.6 0 -9.6', brass, () =>
      b.line('M-12 5.4 L12 5.4', 1.2, 0xc47a0c),
    );
    b.shine('M-5.4 1 Q-5.2 -5.6 -2.4 -6.8');
  },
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
  clock(b) {
    b.oval(0, 0, 13.2, 13.2, BLUE);
    b.oval(0, 0, 10.6, 10.6, WHITE);
    for (const [x, y] of arc(0, 0, 8.8, 8.8, 0, 330, 30)) b.spot(x, y, 0.7, 0.7, INK);
    b.line('M0 -6.6 L0 0 L4.6 2', 1.4, INK);
    b.spot(0, 0, 1.3, 1.3, RED);
  },
  cup(b) {
    for (const x of [-6, -1.6, 2.8])
      b.line(`M${x} -7.6 C${x - 2.6} -10 ${x + 2.6} -11 ${x} -13.4`, 0.8, GREY);
    b.oval(-1.6, 11, 12, 2.4, 0xb82030);
    b.limb('M7 -1.4 C15.4 -3.4 14 6.6 5 6', 1.8, RED);
    b.part('M-11.6 -3.6 L8.4 -3.6 Q8.6 8 2.4 10.6 L-5.6 10.6 Q-11.8 8 -11.6 -3.6', RED, () => {
      for (const [x, y] of [
        [-7, 2.6],
        [-1.6, 5.6],
        [3.8, 2.6],
      ])
        b.spot(x, y, 1.5, 1.5, WHITE);
    });
    b.oval(-1.6, -3.6, 10, 2.4, CREAM, () => b.spot(-1.6, -3, 8.4, 1.8, BROWN));
  },
  jug(b) {
    b.limb('M4 -8.6 C15 -11 15 3 6 5.6', 2.2, BLUE);
    b.part(
      'M-12.6 -12.6 L5 -11.6 Q2.6 -6 5 -3 C10 3 8 10 5 13.2 L-7 13.2 C-10 10 -12 3 -7 -3 Q-5.6 -7 -12.6 -12.6',
      BLUE,
      () => b.patch(box(-12, 3, 22, 3.6), CREAM),
    );
    b.hair('M-9.6 -11.2 Q-2 -9 4 -10.4', 0x14508c);
    b.shine('M-6.8 1 Q-6 -1.6 -4.4 -3');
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
  pen(b) {
    const tilted = (path: string): Point[] => turned(curve(path), Math.PI / 4);
    b.line('M-9.6 11 C-5 16 -3 8 1 11.6 C4 14.6 6 8.6 11 11.6', 0.7, BLUE);
    b.at(1, -1, 1, (pen) => {
      pen.part(tilted('M-2 6 L2 6 L2.8 9.6 L0 16 L-2.8 9.6'), 0xeba800, () =>
        pen.hair(tilted('M0 9.6 L0 16')),
      );
      pen.part(tilted('M-3 -6 L3 -6 L2.6 6.6 L-2.6 6.6'), BLUE);
      pen.part(tilted('M-3.3 -4 L-3.3 -13 C-3.3 -17.6 3.3 -17.6 3.3 -13 L3.3 -4'), 0x1d3566, () =>
        pen.patch(tilted('M-4 -6 L4 -6 L4 -4 L-4 -4'), YELLOW),
      );
      pen.limb(tilted('M3.6 -13 L5.2 -12 L4.8 -5'), 0.9, 0xeba800);
    });
    b.shine('M-3 1 L1 -3');
  },
};

export const PLAIN_HOUSEHOLD = {
  ...plainStrip(
    { bed: 'blue', bell: 'orange', box: 'brown', clock: 'blue', cup: 'red' },
    linesOf`
 _               _o_          ________      .-12--.       ( ( (
| |(__)____ _   /   \        /  //   /|    /   |   \    .-------.
| |########||  |     |      /__//___/ |   |9   o-- 3|   |       |-.
| |========|| /_______\     |  ||   | /    \       /     \     /-'
|_|        ||    (_)        |_______|/      '--6--'     ==='='===
`,
  ),
  ...plainStrip(
    { jug: 'blue', key: 'orange', lamp: 'orange', pen: 'blue' },
    linesOf`
 \"""""/.-.                   /"""\               /\
  )   (   |    .--.          /     \             / /|
 /     \_/    ( () )======  /_______\           / /
(       )      '--'   || |      | '            /_/
 '-----'                      _(_)_       ~o~o~V
`,
  ),
};
