import { WHITE } from '../../../../graphics/colour.js';
import { star } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { CREAM, DARK_GREEN, GREEN, ORANGE, RED, TAN, WATER } from './palette.js';
import { plainStrip, type Drawings } from './parts.js';

export const WATER_ANIMALS: Drawings = {
  crab(b) {
    const shell = 0xf0482c;
    b.bothSides((side) => {
      for (const leg of ['M7 4 L11.6 4 L13.2 7', 'M7 6.6 L10 8 L11 11.4', 'M4 8 L6.6 10 L6.6 12.6'])
        side.limb(leg, 1.1, shell);
      side.limb('M6 2 Q10.6 0 10 -4', 1.7, shell);
      side.part('M10 -3 C4 -4 5 -11 8 -12.6 L9.8 -7 L12.2 -12.2 C15 -9 14.6 -3.6 10 -3', shell);
      side.limb('M2.6 0 L2.6 -3.6', 0.9, shell);
    });
    b.oval(0, 4, 8.8, 5.6, shell);
    b.bothSides((side) => {
      side.oval(2.6, -4.4, 1.9, 2, WHITE);
      side.eye(2.6, -4.4, 1);
    });
    b.hair('M-2.8 4 Q0 7 2.8 4');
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
  frog(b) {
    const skin = 0x58b83e;
    b.bothSides((side) => {
      side.oval(9.4, 7, 3.8, 5, GREEN);
      side.limb('M8 12.2 L12.8 12.2', 1.8, GREEN);
    });
    b.oval(0, 5.6, 7.6, 7, skin, () => b.spot(0, 7, 3.6, 5, 0xe4f2a0));
    b.bothSides((side) => {
      side.limb('M5.4 5 L4.6 12.2 L2.6 12.4', 1.7, skin);
      side.oval(5.6, -9, 4, 4, skin);
    });
    b.oval(0, -3.4, 11, 5.8, skin);
    b.bothSides((side) => {
      side.spot(5.6, -9, 2.6, 2.6, WHITE);
      side.eye(5.4, -9, 1.3);
      side.blush(8.4, -2);
    });
    b.line('M-6.4 -3.6 Q0 1.6 6.4 -3.6', 0.7, 0x17502c);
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
  octopus(b) {
    const skin = 0xa45ae0;
    b.bothSides((side) => {
      for (const arm of [
        'M4 0 C10 3 14 0 12 -4.6',
        'M4 2 C8 5 10 8 13 5.6',
        'M3 2 C5 9 7 14 10.6 11.4',
        'M1.4 2 C2 7 1.4 11 3.6 12.6',
      ])
        side.limb(arm, 1.9, skin);
    });
    b.part('M-5.6 3 C-15 -18.6 15 -18.6 5.6 3 Q0 5 -5.6 3', skin);
    b.bothSides((side) => {
      side.spot(3.2, -4, 2.2, 2.4, WHITE);
      side.eye(3, -3.8, 1.1);
    });
    b.hair('M-1.8 0.2 Q0 2 1.8 0.2');
    b.shine('M-5.4 -8 Q-4.6 -10.6 -2 -11.2');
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
};

export const PLAIN_WATER_ANIMALS = plainStrip(
  {
    crab: 'red',
    fish: 'orange',
    frog: 'green',
    jellyfish: 'purple',
    octopus: 'purple',
    turtle: 'green',
    whale: 'blue',
  },
  linesOf`
(\/)   (\/)      _.-._         (o)_(o)     .-"""-.          .---.        ____         ':'
 \\ o o //     .'o    './|    ( '---' )   ( o   o )        ( o o )      /\/\/\  _    __:___  \/
  \_|_|_/     <   )     <|   _/ |   | \_   '~~~~~'       ,_/ \_/ \_,   /\/\/\/\/o)  / o    \_/ )
/(  '-'  )\    '._  _.''\|  ( \ |   | / )  ) ( ) (       _/ /| |\ \_  <_________/   \__,______/
/ /'---'\ \       \/         ww-w---w-ww   ( ) ( )      (__/_/ \_\__)   U    U      ~~~~~~~~~~~~
`,
);
