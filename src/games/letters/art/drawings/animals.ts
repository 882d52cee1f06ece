import { WHITE } from '../../../../graphics/colour.js';
import { star } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BROWN, CREAM, DARK_GREEN, GREY, ORANGE, PINK, TAN, YELLOW } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const ANIMALS: Drawings = {
  bat(b) {
    const fur = 0x463668;
    b.bothSides((side) => {
      side.part('M2 -1 Q6 -2 8 -8.6 Q14.6 -4 13.8 5 Q11.4 1 9.4 5.6 Q7 2 5 7 L2 5', 0x6a4a9c, () => {
        for (const end of ['9.4 5.6', '5 7']) side.hair(`M8 -8 L${end}`, INK, 0.4);
      });
      side.part('M0.6 -5 L4 -10.6 L4.2 -3', fur);
      side.line('M1.4 7 L1.8 10', 0.9, fur);
    });
    b.oval(0, 3.4, 3.6, 5, fur);
    b.oval(0, -2.6, 4.4, 3.9, fur);
    b.bothSides((side) => {
      side.spot(1.8, -3.2, 1.2, 1.3, YELLOW);
      side.hair('M1.7 -3.3 L1.7 -3', INK, 1);
      side.hair('M1 -0.6 L1 0.2', WHITE, 0.7);
    });
    b.hair('M-1.8 -0.9 Q0 -0.2 1.8 -0.9', WHITE, 0.35);
  },
  bear(b) {
    b.bothSides((side) => side.oval(8.6, -8.4, 4.3, 4.3, BROWN, () => side.spot(8.6, -8.4, 2.2, 2.2, TAN)));
    b.oval(0, 1.6, 12, 11.2, BROWN);
    b.oval(0, 6, 5.6, 4.8, 0xf0c48a);
    b.spot(0, 4, 2.6, 1.9, INK);
    b.bothSides((side) => {
      side.eye(4.8, -1.6, 1.25);
      side.hair('M0 5 Q0 9.6 2.8 7.8');
    });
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
  dinosaur(b) {
    const skin = 0x58b83e;
    for (const [x, y] of [
      [-8, 1],
      [-4.6, -1.6],
      [-0.6, -1.8],
    ])
      b.part(`M${x - 2.2} ${y + 2} L${x - 0.6} ${y - 3.6} L${x + 2.4} ${y + 1}`, ORANGE);
    b.part(
      'M-13.8 1 Q-11 5 -8.6 1.6 Q-4 -4 2 -1 Q4 -3 4 -9 C4 -15.4 13.8 -14 13.6 -9.4 Q13 -6.6 8.6 -7 Q9.6 3 6 7 L6 13.4 L2 13.4 L1.6 9 L-2.6 9 L-3 13.4 L-7 13.4 L-7.4 8 Q-13.6 8 -13.8 1',
      skin,
      () => {
        for (const [x, y] of [
          [-4.6, 2.6],
          [-1, 1.6],
          [-1.4, 5],
          [2.2, 3.4],
        ])
          b.hair(`M${x} ${y} L${x + 0.2} ${y}`, DARK_GREEN, 1.6);
      },
    );
    b.eye(8.4, -10.6, 0.9);
    b.hair('M10 -8.6 Q11.6 -8 13 -8.8');
  },
  dog(b) {
    b.oval(0, 0, 9, 11, TAN, () => b.spot(4.4, -3.6, 3.2, 3.6, 0xc47a2c));
    b.part('M-2.2 8 L2.2 8 C3.4 15.4 -3.4 15.4 -2.2 8', 0xf0506f);
    b.oval(0, 4.8, 5.8, 4.2, CREAM);
    b.bothSides((side) => {
      side.part('M5 -10.4 C12 -12 15 0 13.2 4.6 C11 8 7.6 4 7.6 -2', 0x6b3f1d);
      side.eye(3.8, -3.2, 1.3);
      side.hair('M0 4 Q0 8.4 3.4 6.6');
    });
    b.spot(0, 2.8, 2.7, 2, INK);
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
  fox(b) {
    const coat = 0xf26a14;
    b.bothSides((side) =>
      side.part('M2 -5 L11 -13.6 L11.4 0', coat, () => side.patch('M6 -5 L10 -10.4 L10 -2', 0x5a3416)),
    );
    b.part('M0 -7 Q10 -7 13.8 3 Q6 7 0 13 Q-6 7 -13.8 3 Q-10 -7 0 -7', coat, () =>
      b.bothSides((side) => side.patch('M14 2 Q3 0 1.4 12 L14 12', CREAM)),
    );
    b.bothSides((side) => side.eye(4.6, -0.4, 1.25));
    b.spot(0, 11.4, 2.1, 1.8, INK);
  },
  hedgehog(b) {
    for (const x of [-7, 3]) b.limb(`M${x} 7 L${x} 10.4 L${x + 1.4} 10.4`, 2, TAN);
    b.part(
      star(-2.5, 2, 11.6, 8, 13).map(([x, y]) => [x, Math.min(8, y < 2 ? y * 1.25 - 0.5 : y)]),
      0x5a3416,
      () => {
        for (const quill of [
          'M-8 2 L-10 0.6',
          'M-6 -2 L-7.6 -4.6',
          'M-2 -3 L-2.6 -6.4',
          'M-3 2 L-4.6 -0.6',
          'M1.4 -2.6 L2 -5.4',
          'M-5 5.6 L-7.6 4.8',
        ])
          b.hair(quill, TAN, 0.7);
      },
    );
    b.part('M3 -1.4 Q7 -2.6 9 1.4 L13 4 Q10 8.6 1 8.4 Q-1 3 3 -1.4', 0xf0c48a);
    b.oval(2.6, -0.6, 1.5, 1.7, TAN);
    b.spot(12.6, 3.8, 1.5, 1.5, INK);
    b.eye(6.6, 2.6, 1);
    b.hair('M7.4 6 Q8.8 6.8 10.2 6');
  },
  koala(b) {
    b.bothSides((side) => side.oval(8.8, -5.4, 5.1, 5.6, GREY, () => side.spot(9.2, -5, 3, 3.4, 0xf0dde6)));
    b.oval(0, 2.4, 10.4, 9.4, GREY, () => b.spot(0, 11, 4.6, 2.6, 0xdde3ee));
    b.part('M0 -1.6 C4 -1.6 5 8 0 8 C-5 8 -4 -1.6 0 -1.6', INK);
    b.bothSides((side) => {
      side.eye(5.8, 0.6, 1.1);
      side.blush(7, 4.6);
    });
    b.shine('M-1.2 2 L-0.8 0.6');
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

export const PLAIN_ANIMALS = {
  ...plainStrip(
    { bat: 'grey', bear: 'brown', cat: 'orange', dinosaur: 'green', dog: 'brown', elephant: 'grey' },
    linesOf`
     ^ ^      (_)-----(_)      /\___/\              __     .-----.      __ _____
 /'\(o o)/'\   / o   o \      ( o   o )            / o)  /| o   o |\   /o (  )  \
/   ( " )   \ |   .-.   |   ==(   Y   )==    _^^^_/ /   (_|  (_)  |_) | /\ --   |\
'^'^'\_/'^'^'  \ ( Y ) /       \__^__/     _/      /       \ -'- /    ||  | |-| |
                '-----'                   <__|_|-|_|        '-U-'     (_/ |_| |_|
`,
  ),
  ...plainStrip(
    { fox: 'orange', hedgehog: 'brown', koala: 'grey', pig: 'red', zebra: 'grey' },
    linesOf`
|\       /|     \\|||//      .-.     .-.  <\.----./>      /\_
| \_____/ |    \\\|||///_   (   )---(   )  / o  o \      /o )\_____
<  o   o  >   -\\\\|/// o\_  '-/ o o \-'  |  (oo)  |    (_/\|||||||\
 '-.   .-'     -\\\|//____o   (  (#)  )    \ '--' /         |||||||
    \@/          "    "        '-----'      '----'          ||   ||
`,
  ),
};
