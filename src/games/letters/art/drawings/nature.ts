import { WHITE } from '../../../../graphics/colour.js';
import { arc, star } from '../../../../graphics/curves.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { BROWN, DARK_GREEN, GREEN, ORANGE, RAINBOW, RED, YELLOW } from './palette.js';
import { box, plainStrip, type Drawings } from './parts.js';

export const NATURE: Drawings = {
  cloud(b) {
    b.part(
      'M-8 8 C-15.6 8 -15.6 -2 -8.4 -2 C-9 -11.6 3 -13 4.4 -5 C8 -7 11 -4 10 -0.8 C15.6 0.6 14.6 8 9 8',
      0x9fd4f7,
    );
    b.shine('M-5.6 -3.4 Q-5 -7 -1.6 -7.6');
    b.shine('M-11.4 3 Q-11.2 0.8 -9 0.4');
  },
  fir(b) {
    b.part(box(-2, 9, 4, 4.8), BROWN);
    b.part('M0 -5 L12.6 9.6 Q0 11.4 -12.6 9.6', DARK_GREEN);
    b.part('M0 -9 L9.6 2.4 Q0 4 -9.6 2.4', 0x2b9140);
    b.part('M0 -14 L6.4 -4.8 Q0 -3.4 -6.4 -4.8', GREEN);
    b.shine('M-1.2 -10 L-3 -7');
  },
  flower(b) {
    b.limb('M0 0 L0 13.4', 1.6, DARK_GREEN);
    b.bothSides((side) => side.part('M0.6 12.6 Q2 5.6 10 6.4 Q8 13 0.6 12.6', GREEN));
    for (const [x, y] of arc(0, -4.6, 5.8, 5.6, -90, 198, 72)) b.oval(x, y, 3.7, 3.6, 0xf0508f);
    b.oval(0, -4.6, 3.3, 3.3, YELLOW);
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
  volcano(b) {
    b.part('M-2.6 -3 L-8 -11 L-3 -9 L0 -13.8 L3 -9 L8 -11 L2.6 -3', ORANGE, () =>
      b.patch('M-1 -3 L-2 -7 L0 -10 L2 -7 L1 -3', YELLOW),
    );
    b.part('M-13.8 13 Q-7 6 -4.4 -4 L4.4 -4 Q7 6 13.8 13', 0x6b4a3a, () =>
      b.patch('M-6 -5 L6 -5 L7 2 Q5 5 3.4 1 Q2 0 2 6 Q0 10 -1.6 6 Q-1.6 0 -3.4 2 Q-6 6 -7 2', RED),
    );
    b.bothSides((side) => side.oval(10.6, -5, 1.5, 1.5, RED));
  },
};

export const PLAIN_NATURE = {
  ...plainStrip(
    { cloud: 'blue', fir: 'green', flower: 'purple', leaf: 'green' },
    linesOf`
    ,---.        /\          (\^/)           _.---/
 ,-'     '-.    /  \        (- @ -)        /\ | / /
(           )  /_  _\        (/v\)        |--\|/-/
 '--^---^--'  /______\      <\ | />        \_/__/
                 ||           \|/          /
`,
  ),
  ...plainStrip(
    { moon: 'blue', rainbow: 'blue', sun: 'orange', volcano: 'red' },
    linesOf`
  .--.   *       .-----.      \  |  /       \ '|' /
 /  /          .' .---. '.   '. .-. .'       .~~~.
|  (    *     /  / .-. \  \ -- (   ) --     /\/\/\\
 \  \__,      |  | | | |  |  .' '-' '.     /       \
  '---'       (___)   (___)   /  |  \     /_________\
`,
  ),
};
