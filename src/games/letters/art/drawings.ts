import { WHITE } from '../../../graphics/colour.js';
import { arc, star } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Brush } from './brush.js';
import { INK } from './colours.js';

const RED = 0xe8323c;
const ORANGE = 0xff8f1f;
const YELLOW = 0xffcc1f;
const GREEN = 0x3fae49;
const DARK_GREEN = 0x1f7a38;
const BLUE = 0x2589e6;
const WATER = 0x6cc8f7;
const PURPLE = 0x8a45c9;
const PINK = 0xff9db5;
const BROWN = 0x96592a;
const TAN = 0xe0a458;
const GREY = 0x94a0b8;
const CREAM = 0xffe9c2;
const RAINBOW = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE];

const box = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** One for each word of `WORDS`. They reach 14 units each way from the origin. */
export const DRAWINGS: Record<string, (b: Brush) => void> = {
  apple(b) {
    b.limb('M0 -5 Q0 -10 -2 -12.5', 1.6, BROWN);
    b.part('M0 -6 C7 -11 13 -5 11.5 3 C10 11 5 14.5 0 12 C-5 14.5 -10 11 -11.5 3 C-13 -5 -7 -11 0 -6', RED);
    b.part('M0.5 -9 Q3 -15 10 -13 Q7 -7.5 0.5 -9', GREEN);
    b.shine('M-8.5 1 Q-9 -3.5 -5.5 -4.5');
  },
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
  cat(b) {
    b.bothSides((side) =>
      side.part('M2 -6 L10.5 -13.5 L11 0', ORANGE, () => side.patch('M6 -6 L9.3 -10 L9.5 -3', PINK)),
    );
    b.oval(0, 3, 12, 10, ORANGE, () => {
      for (const x of [-2.6, 0, 2.6]) b.hair(`M${x} -7 L${x * 0.8} -3.5`, 0xc85f0a, 1.1);
      b.spot(0, 8, 5.5, 4, CREAM);
    });
    b.bothSides((side) => {
      side.spot(5, 1, 2.6, 2.3, 0xc5f07a);
      side.eye(5, 1, 1.3);
      side.line('M7 5.5 L14 4', 0.45, INK);
      side.line('M7 8 L14 10', 0.45, INK);
      side.hair('M0 6.5 Q0.5 10 3.2 8.4');
    });
    b.patch('M-2 4.2 L2 4.2 L0 7', 0xd94a6a);
  },
  duck(b) {
    b.part('M8 -8.5 Q12 -8 14 -6 Q12 -3.5 8 -4', 0xff6a13);
    b.part('M-13.5 -3 Q-8 2 0 -1 Q11 -2 10.5 6 Q9 12 -2 12 Q-13 12 -13.5 -3', YELLOW);
    b.oval(3.5, -7, 6, 6, YELLOW);
    b.part('M-8 3.5 Q-2 1 3 4 Q3 9 -3 8.5 Q-7 8 -8 3.5', 0xf2a90f);
    b.eye(5.3, -8.3);
    b.blush(4, -4.8);
    b.line('M-13 12 Q-10 14 -6.5 12 Q-3 14 0 12 Q3 14 6.5 12 Q10 14 13 12', 1.8, WATER);
  },
  elephant(b) {
    b.limb('M12 -1 Q14 2 13.3 5', 0.8, GREY);
    b.part('M-4 -6 Q12 -11 12.5 1 L12 12 L7 12 L6.5 6 L2 6 L1.5 12 L-3.5 12', GREY);
    b.limb('M-9 -2 Q-12 3 -11 8 Q-11 11 -12.5 11', 3, GREY);
    b.oval(-6, -4.5, 6, 6, GREY);
    b.part('M-4 -9 C6 -14 7 2 0 3.5 Q-4 3 -4 -9', 0x66718f, () => b.spot(0, -4, 2, 3.6, 0xd9a8bd));
    b.part('M-7.5 0 Q-8 3 -9.5 4.6 Q-6 4.4 -5.4 0.6', WHITE);
    b.eye(-8, -5.5, 1);
  },
  fish(b) {
    b.part('M5 0 L13.5 -8 Q11 0 13.5 8', RED);
    b.part('M-6 -6 Q-1 -14 4 -5', RED);
    b.part('M-4 6 Q0 13 2.5 5', RED);
    b.part('M-13.5 0.5 C-9 -10 3 -10 8 0 C3 10 -9 10 -13.5 0.5', ORANGE, () => {
      b.line('M-4 -8 Q-1 0 -4 8', 2, CREAM);
      b.line('M2 -7 Q4.4 0 2 7', 1.6, CREAM);
    });
    b.spot(-8, -1.6, 2.1, 2.1, WHITE);
    b.eye(-8.2, -1.6);
    b.hair('M-12 2.4 Q-10.5 3.6 -9 2.8');
    b.oval(-11, -9, 1.3, 1.3, WATER);
    b.oval(-8, -12, 1, 1, WATER);
  },
  grapes(b) {
    b.limb('M0 -7 Q0 -11 -2.5 -13', 1.5, BROWN);
    b.part('M0.5 -9 Q3 -15 11 -12.5 Q8 -7 0.5 -9', GREEN);
    [1, 2, 3, 4].forEach((count, row) => {
      for (let i = 0; i < count; i++) {
        const [x, y] = [(i - (count - 1) / 2) * 6, 10.4 - row * 4.9];
        b.oval(x, y, 3, 3.1, (i + row) % 2 ? PURPLE : 0x5f2a9c);
        b.shine(`M${x - 1.2} ${y - 0.8} L${x - 0.8} ${y - 1.3}`);
      }
    });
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
  'ice cream'(b) {
    b.part('M-6.5 -1 L6.5 -1 L0 14', TAN, () => {
      for (const y of [-4, 0, 4, 8]) b.bothSides((side) => side.hair(`M-7 ${y} L7 ${y + 10}`, BROWN, 0.4));
    });
    b.part('M-7.5 -3 C-9 -14 9 -14 7.5 -3 Q10 1 5 1 Q2.5 3 0 1 Q-2.5 3.4 -5 1 Q-10 1 -7.5 -3', 0xff7fa8);
    b.oval(0.5, -11.8, 2, 2, 0xc4162b);
    b.shine('M-5 -4 Q-5 -7 -2.8 -8.4');
  },
  jellyfish(b) {
    for (const x of [-7.5, -2.5, 2.5, 7.5]) b.limb(`M${x} 0 C${x - 4} 5 ${x + 4} 8 ${x} 13`, 1.3, 0xb565e0);
    b.part('M-11.5 0 C-12 -17 12 -17 11.5 0 Q8.5 3 6 0.5 Q3 3 0 0.5 Q-3 3 -6 0.5 Q-8.5 3 -11.5 0', 0xf08bd8);
    b.bothSides((side) => {
      side.eye(4, -5);
      side.blush(7, -2.8);
    });
    b.hair('M-1.6 -3.4 Q0 -1.6 1.6 -3.4');
    b.shine('M-8 -6.5 Q-7 -9.5 -3.5 -10.6');
  },
  key(b) {
    const gold = 0xeba800;
    b.part('M-3 -2 L13.5 -2 L13.5 8 L10.5 8 L10.5 2 L8 2 L8 7 L5 7 L5 2 L-3 2', gold);
    b.limb(arc(-7, 0, 4.8, 5.6), 3, gold);
    b.shine('M-11.6 -1.5 Q-11 -5 -8 -5.6');
  },
  leaf(b) {
    b.part('M-9 9 C-16 -6 -2 -13 13 -13 C13 2 7 15 -9 9', GREEN);
    b.line('M-13 13 Q-2 3 8 -8', 1.2, 0x17602c);
    for (const [x, y] of [
      [-5, 5.4],
      [-0.5, 1],
      [3.6, -3.2],
    ])
      b.line(`M${x - 1.4} ${y - 6} L${x} ${y} L${x + 6} ${y + 1}`, 0.6, DARK_GREEN);
  },
  moon(b) {
    b.part(
      'M-13.5 -10 Q-13.5 -13.5 -10 -13.5 L10 -13.5 Q13.5 -13.5 13.5 -10 L13.5 10 Q13.5 13.5 10 13.5 L-10 13.5 Q-13.5 13.5 -13.5 10',
      0x2b2f77,
    );
    b.part('M1 -11 C-14 -10 -15 10 0 11 Q6 11 9 6 C-3 9 -8 -4 1 -11', 0xffe36e);
    b.hair('M-8 -1 Q-7 0.4 -5.6 -0.6');
    b.hair('M-6 4.4 Q-4.4 6 -2.8 5.4');
    b.patch(star(7, -6, 3.2, 1.4, 5), WHITE);
    b.patch(star(4, 1, 1.8, 0.8, 5), WHITE);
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
  pig(b) {
    b.bothSides((side) => side.part('M3 -9 Q8 -14 13 -12 Q14 -6 10 -3', 0xf0708f));
    b.oval(0, 1.5, 12.5, 11.5, 0xffb0c2);
    b.oval(0, 4.5, 5.6, 4, 0xf0708f);
    b.bothSides((side) => {
      side.spot(2.1, 4.5, 1, 1.7, 0x7d1f3c);
      side.eye(5.4, -2.6, 1.25);
      side.blush(8.8, 3);
    });
    b.hair('M-2.6 10 Q0 11.4 2.6 10');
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
  rainbow(b) {
    RAINBOW.slice(0, 5).forEach((colour, i) =>
      b.patch(
        [...arc(0, 6, 14 - i * 2, 16 - i * 2, 180, 360), ...arc(0, 6, 11.8 - i * 2, 13.8 - i * 2, 360, 180)],
        colour,
      ),
    );
    b.bothSides((side) => side.part('M4 10.5 Q1 7 5 6 Q8 2 11 5.6 Q15.5 6.6 12.6 10.5', 0xd3e8fa));
  },
  sun(b) {
    b.part(star(0, 0, 13.8, 8, 10), ORANGE);
    b.oval(0, 0, 8, 8, YELLOW);
    b.bothSides((side) => {
      side.eye(3, -1.6, 1);
      side.blush(5, 1.6);
    });
    b.line('M-3 2.6 Q0 6 3 2.6', 0.6, 0x8a3b0a);
  },
  turtle(b) {
    const skin = 0x9ad150;
    for (const x of [-7.5, 2.5]) b.limb(`M${x} 4 L${x} 8.6`, 3.8, skin);
    b.part('M-10 2 L-14 5.4 L-9 5', skin);
    b.limb('M6 3 Q9 2 9.6 -1', 3.4, skin);
    b.oval(10.2, -2.6, 3.6, 3.3, skin);
    b.part('M-11.5 4 C-11.5 -13 7 -13 7 4', DARK_GREEN, () => {
      for (const [x, y] of [
        [-2.2, -5],
        [-7, -0.4],
        [-2.2, 0.6],
        [2.6, -0.4],
      ])
        b.patch(star(x, y, 2.3, 2.3, 3), 0x58b558);
    });
    b.limb('M-11 4.2 L6.6 4.2', 1.4, TAN);
    b.eye(11, -3.4, 0.85);
    b.hair('M10.6 -1 Q12 -0.4 13 -1.4');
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
  van(b) {
    b.part(
      'M-13.6 7 L-13.6 -8 Q-13.6 -9.5 -12 -9.5 L6 -9.5 Q7.5 -9.5 8.4 -8 L11 -2 Q13.6 -1 13.6 2 L13.6 7',
      BLUE,
      () => {
        b.patch(box(-14, 0, 16, 2), WHITE);
        b.hair('M2 -9 L2 7', 0x14508c);
        b.spot(13, 2, 1.4, 1.2, YELLOW);
      },
    );
    b.part('M3.4 -7.6 L6.6 -7.6 L9 -2 L3.4 -2', 0xd8f3ff);
    for (const x of [-7.5, 7]) {
      b.oval(x, 7.6, 3.6, 3.6, INK);
      b.spot(x, 7.6, 1.4, 1.4, 0xd0d5e0);
    }
  },
  whale(b) {
    for (const turn of [-1, 1]) b.line(`M-5 -4 C-5 -14 ${turn * 5 - 5} -14 ${turn * 6 - 5} -9`, 1.3, WATER);
    b.part(
      'M-13.6 4 C-14 -8 2 -6 6 2 Q9 3 9 -2 Q5 -4 5 -8 Q9 -8 10 -5.4 Q11.6 -8 14 -8 Q14.4 -4 12.4 -2 C13 15 -14 15 -13.6 4',
      0x2f6fc4,
      () => b.patch('M-14 6 Q-5 9 0 7.6 Q4 9 5 13 L-14 13', 0xc9e6fa),
    );
    b.part('M-2 6 Q0 11 4 10.4 Q3.6 7 1.6 5.4', 0x2558a0);
    b.spot(-7.6, 2, 1.8, 1.8, WHITE);
    b.eye(-7.8, 2, 1);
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
  zebra(b) {
    const coat = 0xe9edf5;
    b.limb('M11 -1 Q13.4 1 13 6', 1, INK);
    b.part('M-7 -13 L-3 -12 L2 -2 L-3 -2', INK);
    b.part(
      'M-13.6 -5.6 L-8.4 -11 L-8 -13.8 L-5.6 -11 L-1 -2.6 L8 -2.6 Q12 -2.6 11.6 4 L11.6 13.4 L8.6 13.4 L7.4 6 L-1.6 6 L-2.4 13.4 L-5.4 13.4 L-6 2 L-7.6 -4.4 L-11.6 -2.6',
      coat,
      () => {
        for (const x of [-2.5, 1.5, 5.5, 9.5]) b.line(`M${x} -3 L${x} 4.4`, 1.7, INK);
        for (const y of [-5.6, -1.8]) b.line(`M-6 ${y + 1} L-2 ${y - 1}`, 1.4, INK);
        for (const y of [9, 13]) b.line(`M-7 ${y} L13 ${y}`, 1.5, INK);
        b.spot(-13, -4, 2.3, 2.6, INK);
      },
    );
    b.eye(-8.6, -7.8, 0.8);
  },
};

/** Where so many berries lie, as on dice: across, then down, from 1 to 3. */
const BERRY_PLACES = ['', '22', '12 32', '11 22 33', '11 31 13 33', '11 31 22 13 33', '11 31 12 32 13 33'];

export function drawBerries(b: Brush, count: number): void {
  const more = ['22', '21 23', '21 22 23'][count - 7];
  const places = more ? `${BERRY_PLACES[6]} ${more}` : BERRY_PLACES[count];
  if (count === 0) {
    b.part('M-13 -2 C-12 13 12 13 13 -2', BLUE);
    return b.oval(0, -2, 13, 4, 0xd8f3ff);
  }
  for (const [across, down] of places.split(' '))
    b.at((Number(across) - 2) * 9.6, (Number(down) - 2) * 9.6, count < 3 ? 1.25 : 1, (berry) => {
      berry.part('M0 -2.6 C6 -4.6 3 3 0 4 C-3 3 -6 -4.6 0 -2.6', RED);
      berry.line('M-1.8 -3.6 L0 -2.6 L1.8 -3.6', 1.2, DARK_GREEN);
      for (const seed of ['M-1.4 -0.4 L-1.4 0', 'M1.4 -0.4 L1.4 0', 'M0 1.4 L0 1.8']) berry.hair(seed, CREAM);
    });
}
