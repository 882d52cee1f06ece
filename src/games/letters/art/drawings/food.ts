import { linesOf } from '../../../../graphics/plain-art.js';
import { BLUE, BROWN, CREAM, GREEN, GREY, ORANGE, PURPLE, RED, TAN, YELLOW } from './palette.js';
import { box, plainStrip, rounded, type Drawings } from './parts.js';

export const FOOD: Drawings = {
  apple(b) {
    b.limb('M0 -5 Q0 -10 -2 -12.5', 1.6, BROWN);
    b.part('M0 -6 C7 -11 13 -5 11.5 3 C10 11 5 14.5 0 12 C-5 14.5 -10 11 -11.5 3 C-13 -5 -7 -11 0 -6', RED);
    b.part('M0.5 -9 Q3 -15 10 -13 Q7 -7.5 0.5 -9', GREEN);
    b.shine('M-8.5 1 Q-9 -3.5 -5.5 -4.5');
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
};

export const PLAIN_FOOD = plainStrip(
  { apple: 'red', bread: 'brown', cake: 'purple', cheese: 'orange', grapes: 'purple', 'ice cream': 'purple' },
  linesOf`
    ,(/                        i  i  i          _.-'\       \/)         .-o-.
 .-'-|-'-.      .-------.    .-|--|--|-.    _.-'  o  \   (_)(_)(_)     (_____)
(         )    / / / / / \   |~~~~~~~~~|   |""""""""""| (_)(_)(_)(_)    \xxx/
 \       /    (           )  |~~~~~~~~~|   | O  o   O |   (_)(_)         \x/
  '-._.-'      '---------'  '==========='  '----------'     (_)           V
`,
);
