import { WHITE } from '../../../../graphics/colour.js';
import { arc } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import type { Brush } from '../brush.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, CREAM, DARK_GREEN, GREEN, GREY, ORANGE, PURPLE, RED, TAN, YELLOW } from './palette.js';
import { box, plainStrip, rounded, type Drawings } from './parts.js';

function apple(b: Brush): void {
  b.limb('M0 -5 Q0 -10 -2 -12.5', 1.6, BROWN);
  b.part('M0 -6 C7 -11 13 -5 11.5 3 C10 11 5 14.5 0 12 C-5 14.5 -10 11 -11.5 3 C-13 -5 -7 -11 0 -6', RED);
  b.part('M0.5 -9 Q3 -15 10 -13 Q7 -7.5 0.5 -9', GREEN);
  b.shine('M-8.5 1 Q-9 -3.5 -5.5 -4.5');
}

export const FOOD: Drawings = {
  apple,
  apples(b) {
    b.at(0, -6, 0.56, apple);
    b.bothSides((side) => side.at(7.2, 6.6, 0.56, apple));
  },
  bread(b) {
    const crust = 0xc47a2c;
    b.part('M-6 -8.6 L6 -8.6 C15 -8.6 15 -1 12 0 L12 9 L-6 9', crust, () => {
      for (const x of [3, 7.6]) b.line(`M${x - 1.6} -8.6 Q${x + 2} -7 ${x + 1.6} -3`, 1.1, 0xf0c48a);
    });
    b.part('M-11.6 9 L-11.6 0 C-15.6 -2 -14 -8.6 -5.6 -8.6 C3 -8.6 4.4 -2 0.6 0 L0.6 9', 0x9c5a1c);
    b.patch(
      'M-10.2 7.6 L-10.2 -0.8 C-13.6 -2.4 -12.4 -7.2 -5.6 -7.2 C1.4 -7.2 2.6 -2.4 -0.8 -0.8 L-0.8 7.6',
      0xffe2a8,
    );
    for (const [x, y] of [
      [-7.6, -3],
      [-3.6, -1.6],
      [-6.6, 2.6],
      [-3.6, 5],
    ])
      b.hair(`M${x} ${y} L${x + 0.3} ${y}`, TAN, 0.9);
  },
  cake(b) {
    b.oval(0, 11.6, 13.6, 2, GREY);
    b.part(rounded(-11, -2.6, 22, 14, 1.6), BROWN, () => {
      b.patch(box(-12, 5.6, 24, 2), CREAM);
      b.patch(box(-12, -3, 24, 4), 0xff7fa8);
      for (const x of [-8.8, -4.4, 0, 4.4, 8.8]) b.spot(x, 1, 2.2, 2.2, 0xff7fa8);
    });
    for (const x of [-6.5, 0, 6.5]) {
      b.part(box(x - 1, -8.4, 2, 6), BLUE);
      b.part(`M${x} -13.8 C${x + 3.6} -8 ${x - 3.6} -8 ${x} -13.8`, ORANGE);
    }
  },
  cheese(b) {
    const hole = 0xd98200;
    b.part('M-13.4 -1 L5 -11 Q12 -9 13.4 -3', 0xffe36e, () => b.spot(4, -5.6, 2.4, 1.2, hole));
    b.part('M-13.4 -1 L13.4 -3 L13.4 9 L-13.4 11', YELLOW, () => {
      for (const [x, y, radius] of [
        [-8, 4, 2.4],
        [0, 7, 2],
        [2, 1, 1.6],
        [8.4, 3.6, 2.6],
        [-5, 11, 1.8],
      ])
        b.spot(x, y, radius, radius, hole);
    });
  },
  egg(b) {
    b.part('M0 -13.6 C6 -13.6 9 -4 8.4 1 C7 9 -7 9 -8.4 1 C-9 -4 -6 -13.6 0 -13.6', 0xf2cfa0);
    b.shine('M-5.4 -4 Q-4.8 -8.6 -2.2 -10.6');
    b.part(
      'M-9 1.4 L9 1.4 Q8.4 8.6 2.2 9.8 Q2.4 11.6 6.4 13.4 L-6.4 13.4 Q-2.4 11.6 -2.2 9.8 Q-8.4 8.6 -9 1.4',
      BLUE,
      () => {
        for (const x of [-4.6, 0, 4.6]) b.hair(`M${x} 4.8 L${x + 0.1} 4.8`, WHITE, 1.7);
      },
    );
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
  'ice cream'(b) {
    b.part('M-6.5 -1 L6.5 -1 L0 14', TAN, () => {
      for (const y of [-4, 0, 4, 8]) b.bothSides((side) => side.hair(`M-7 ${y} L7 ${y + 10}`, BROWN, 0.4));
    });
    b.part('M-7.5 -3 C-9 -14 9 -14 7.5 -3 Q10 1 5 1 Q2.5 3 0 1 Q-2.5 3.4 -5 1 Q-10 1 -7.5 -3', 0xff7fa8);
    b.oval(0.5, -11.8, 2, 2, 0xc4162b);
    b.shine('M-5 -4 Q-5 -7 -2.8 -8.4');
  },
  kiwi(b) {
    b.oval(3.6, -3.6, 10.2, 8.6, BROWN, () => {
      for (const [x, y] of [
        [4, -10],
        [8, -8],
        [11, -4],
        [10, 0],
      ])
        b.hair(`M${x} ${y} L${x + 0.8} ${y - 0.6}`, TAN);
    });
    b.oval(-2.8, 2.6, 10.8, 10.8, 0x6b3f1d);
    b.spot(-2.8, 2.6, 9.6, 9.6, 0x7ccb2e);
    b.spot(-2.8, 2.6, 5.6, 5.6, 0xa9dd55);
    b.spot(-2.8, 2.6, 2.8, 2.8, 0xf6f7c8);
    for (const [x, y] of arc(-2.8, 2.6, 5.4, 5.4, 0, 324, 36)) b.spot(x, y, 0.75, 0.85, INK);
  },
  oil(b) {
    const oil = 0xe8c020;
    b.at(-4.6, 0, 1, (bottle) => {
      bottle.part(box(-1.8, -13.6, 3.6, 3), BROWN);
      bottle.part(
        'M-2.2 -11 L2.2 -11 L2.2 -6 Q7 -4 7 0 L7 13.4 L-7 13.4 L-7 0 Q-7 -4 -2.2 -6',
        0x9ccfa8,
        () => bottle.patch(box(-8, -6, 16, 20), oil),
      );
      bottle.part(box(-4.8, 0.6, 9.6, 10.4), WHITE);
      bottle.part('M0 1.6 C7 12.6 -7 12.6 0 1.6', 0xd99a00);
      bottle.shine('M-5.4 -1 Q-5 -3 -3 -4');
    });
    b.line('M13 -3 Q9 0 8.6 5', 0.9, BROWN);
    b.part('M11 -1.4 Q5 -2 4.4 -7.4 Q10 -7 11 -1.4', DARK_GREEN);
    b.oval(10.6, 6, 2.9, 3.8, 0x463668);
    b.oval(6, 9.6, 3, 3.8, 0x7da522);
  },
  orange(b) {
    b.oval(-2, 0.6, 11.4, 11.4, ORANGE, () => {
      for (const [x, y] of [
        [-8, 5],
        [-5, 8],
        [-5.6, 3.6],
        [3, -5],
        [5.6, -3],
      ])
        b.hair(`M${x} ${y} L${x + 0.1} ${y}`, 0xc85f0a, 0.7);
    });
    b.part('M-2 -9.6 Q1 -15.4 8 -12.6 Q5 -7.6 -2 -9.6', DARK_GREEN);
    b.shine('M-10.4 -1 Q-9.6 -5.6 -6 -7');
    b.oval(6, 6.2, 7.6, 7.4, 0xf26a14);
    b.spot(6, 6.2, 6.4, 6.2, CREAM);
    for (let turn = 0; turn < 360; turn += 60)
      b.patch(
        [...arc(6, 6.2, 5.6, 5.4, turn + 6, turn + 54), ...arc(6, 6.2, 0.8, 0.8, turn + 54, turn + 6)],
        0xffa01f,
      );
  },
};

export const PLAIN_FOOD = {
  ...plainStrip(
    { apple: 'red', apples: 'red', bread: 'brown', cake: 'purple', cheese: 'orange', egg: 'brown' },
    linesOf`
    ,(/         ,(/   ,(/                    i  i  i         _.-'\      .-.
 .-'-|-'-.    .-'-. .-'-.     .-------.    .-|--|--|-.   _.-'  o  \    /   \
(         )   |   | |   |    / / / / / \   |~~~~~~~~~|  |""""""""""|  (_____)
 \       /    '-^-' '-^-'   (           )  |~~~~~~~~~|  | O  o   O |   \___/
  '-._.-'                    '---------'  '===========' '----------'   _)_(_
`,
  ),
  ...plainStrip(
    { grapes: 'purple', 'ice cream': 'purple', kiwi: 'green', oil: 'orange', orange: 'orange' },
    linesOf`
    \/)        .-o-.          .-----.       [_]            _,<>
 (_)(_)(_)    (_____)        / \'|'/ \      | |          .' . '.
(_)(_)(_)(_)   \xxx/        | -:( ):- |    /   \    ,   / .   . \
  (_)(_)        \x/          \ /.|.\ /    | (@) |  ( )  \  . .  /
    (_)          V            '-----'     |_____|   "    '-...-'
`,
  ),
};
