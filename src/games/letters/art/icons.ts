import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { arc, star } from '../../../graphics/curves.js';
import type { Box, Point } from '../../../graphics/geometry.js';
import { linesOf, type PlainArt } from '../../../graphics/plain-art.js';
import type { Brush } from './brush.js';
import { BARK, FESTIVE, GOLD, INK, LETTER_COLOURS } from './colours.js';
import { drawDrawing } from './word-picture.js';

const [RED, ORANGE, , , , BLUE, , , , GREEN] = LETTER_COLOURS;
const SKIN = 0xf0b98a;

const square = (x: number, y: number, width: number, height = width): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

const plain = (colour: number, lines: string[]): PlainArt => ({ colour, lines });

/** The pictures on a child's buttons. They reach 14 units each way from the origin, as the words' do. */
const ICONS = {
  pencil: {
    paint(b: Brush) {
      b.line('M-12 -9 Q-14 2 -9 7 Q-6 10 -3 11', 3, BLUE);
      for (const x of [3, 8, 13]) b.spot(x, 12, 1.4, 1.4, BLUE);
      b.part('M-2.5 2 L7 -11 L13 -6.5 L3.5 6.5', GOLD);
      b.part('M7 -11 L9 -14 L15 -9.5 L13 -6.5', FESTIVE[0]);
      b.part('M-2.5 2 L3.5 6.5 L-3 11', SKIN, () => b.spot(-3, 11, 3, 3, INK));
    },
    plain: plain(
      ORANGE,
      linesOf`
        /\
 #     / /
 #    / /
 #   |_/
  ###' . . .
`,
    ),
  },
  child: {
    paint(b: Brush) {
      b.part('M-11 14 Q-11 6 0 6 Q11 6 11 14', RED);
      b.oval(0, -3, 10, 10, SKIN, () =>
        b.patch('M-11 -3 Q-3 -5 2 -10 Q6 -5 11 -4 L11 -14 L-11 -14', 0x6b3f1d),
      );
      b.bothSides((side) => {
        side.eye(4, -2.6, 1.3);
        side.blush(7, 0);
      });
      b.line('M-5.5 0.6 Q0 7.4 5.5 0.6', 1.1, 0x8a2030);
    },
    plain: plain(
      RED,
      linesOf`
 .///|\\\.
(  o   o  )
 \  \_/  /
  '-----'
 /|     |\
`,
    ),
  },
  star: {
    paint(b: Brush) {
      b.part(star(0, 1, 14.5, 7.2, 5), GOLD);
      b.bothSides((side) => side.eye(3.4, -1.4, 1));
      b.patch('M-3.4 3 L3.4 3 Q2.6 6.6 0 6.6 Q-2.6 6.6 -3.4 3', RED);
    },
    plain: plain(
      ORANGE,
      linesOf`
     /\
 ___/  \___
 '. o  o .'
  / '--' \
 /.-'  '-.\
`,
    ),
  },
  flag: {
    paint(b: Brush) {
      b.limb('M-11 -12 L-11 13', 2, BARK);
      b.part(square(-10, -12, 24, 16), 0xdfe3f2, () => {
        for (let row = 0; row < 4; row++)
          for (let col = row % 2; col < 6; col += 2) b.patch(square(-10 + col * 4, -12 + row * 4, 4), INK);
      });
    },
    plain: plain(
      INK,
      linesOf`
|##  ##  ##
|  ##  ##
|##  ##  ##
|
|
`,
    ),
  },
  again: {
    paint(b: Brush) {
      b.limb(arc(0, 1, 10, 10, 0, 280), 5, GREEN);
      b.part('M0 -15 L11 -7.5 L0 -1.5', GREEN);
    },
    plain: plain(
      GREEN,
      linesOf`
  .---->
 /
|        |
 \      /
  '----'
`,
    ),
  },
  back: {
    paint: (b: Brush) => b.part('M-13 0 L-1 -12 L-1 -5 L13 -5 L13 5 L-1 5 L-1 12', BLUE),
    plain: plain(
      BLUE,
      linesOf`
  /|
 / '------.
<         |
 \ .------'
  \|
`,
    ),
  },
  on: {
    paint: (b: Brush) => b.part('M13 0 L1 -12 L1 -5 L-13 -5 L-13 5 L1 5 L1 12', GREEN),
    plain: plain(
      GREEN,
      linesOf`
       |\
.------' \
|         >
'------. /
       |/
`,
    ),
  },
  frame: {
    paint(b: Brush) {
      b.part(square(-14, -12, 28, 24), BARK);
      b.part(square(-11, -9, 22, 18), 0x9fdcff, () => {
        b.spot(-4, 11, 17, 8, 0x5ec25a);
        b.spot(6, -4, 3.4, 3.4, GOLD);
        b.spot(-4, 2, 4, 4, RED);
        b.spot(-5, 1, 1, 1, WHITE);
      });
    },
    plain: plain(
      GREEN,
      linesOf`
.----------.
|       \|/|
|  @    -O-|
|_\|/______|
'----------'
`,
    ),
  },
};

export type IconName = keyof typeof ICONS;

export const drawIcon = (canvas: Canvas, name: IconName, box: Box): void =>
  drawDrawing(canvas, `icon ${name}`, ICONS[name], box);
