import { WHITE } from '../../../../graphics/colour.js';
import { linesOf } from '../../../../graphics/plain-art.js';
import { INK } from '../colours.js';
import { BLUE, BROWN, CREAM, GREEN, GREY, RED, YELLOW } from './palette.js';
import { box, plainStrip, rounded, waves, wheel, type Drawings } from './parts.js';

export const VEHICLES: Drawings = {
  bus(b) {
    b.part(rounded(-13.8, -9, 27.6, 17, 2.4), YELLOW, () => {
      b.patch(box(-14, 1.6, 22, 2), RED);
      b.spot(13.4, 3.6, 1.2, 1.2, WHITE);
    });
    for (const x of [-12, -7, -2, 3]) b.part(box(x, -6.2, 3.6, 5.6), BLUE);
    b.part(box(8.4, -6.2, 3.6, 11.6), BLUE, () => b.hair('M10.2 -6 L10.2 6', WHITE));
    for (const x of [-8, 5]) wheel(b, x, 8.4, 3.4);
  },
  crane(b) {
    const steel = 0xf29a0f;
    b.hair('M-13 -9 L-6.4 -13.4 L11 -9');
    b.part(box(-8.4, -12, 4, 24), steel, () =>
      b.hair('M-8 -6 L-4.6 -3 L-8 0 L-4.6 3 L-8 6 L-4.6 9 L-8 12', BROWN),
    );
    b.part(box(-13.6, -9.6, 27.2, 3), steel, () =>
      b.hair('M-4 -7 L-2 -9.4 L0 -7 L2 -9.4 L4 -7 L6 -9.4 L8 -7 L10 -9.4 L12 -7', BROWN),
    );
    b.part(box(-13.6, -6.6, 3.6, 3.6), GREY);
    b.part(box(-4.4, -6.6, 4, 4.4), BLUE);
    b.part(box(-11.6, 11, 10.4, 2.6), 0x66718f);
    b.line('M8 -6.4 L8 1', 0.6, INK);
    b.line('M4 5 L8 1 L12 5', 0.6, INK);
    b.part(box(3, 5, 10, 4.6), RED);
  },
  digger(b) {
    const paint = 0xf5a800;
    b.limb('M-1 2 L5 -11', 2.8, paint);
    b.limb('M5 -11 L11.4 -1', 2.2, paint);
    b.part('M11 -2 C15 0 15 8 8 7.6 L4.6 5.6 L8.6 3', 0x525c78);
    b.part('M-13.4 6 L-13.4 -1 L-10 -1 L-10 -8.6 L-3 -8.6 L-0.6 -1 L1 -1 L1 6', paint);
    b.part('M-8.4 -6.8 L-4.2 -6.8 L-2.6 -1 L-8.4 -1', BLUE);
    b.part(rounded(-13.8, 7, 17, 6, 3), INK);
    for (const x of [-10.6, -5.3, 0]) b.spot(x, 10, 1.5, 1.5, 0xd0d5e0);
    b.hair('M5 -11 L5.1 -11', INK, 1.2);
  },
  ship(b) {
    for (const x of [-5.6, 1]) b.part(box(x, -10, 4, 7), YELLOW, () => b.patch(box(x, -10, 4, 2), INK));
    for (const [x, y] of [
      [-6.6, -12.4],
      [-10.6, -12],
    ])
      b.oval(x, y, 1.7, 1.3, 0xb4bccc);
    b.part('M-9.6 3 L-9.6 -4 L7 -4 L9 3', 0xd3e0f2);
    for (const x of [-6.6, -2.6, 1.4, 5.2]) b.spot(x, -0.8, 1.2, 1.2, 0x14508c);
    b.part('M-13.4 2.4 L7 2.4 L13.8 0.4 L9 11 L-10.6 11', RED);
    waves(b, 11.4);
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
    for (const x of [-7.5, 7]) wheel(b, x, 7.6, 3.6);
  },
  wagon(b) {
    b.line('M-13.6 3.6 L13.6 3.6', 1.4, INK);
    b.part(box(-11.8, -7.6, 23.6, 12.6), GREEN, () => b.patch(box(-12, 1, 24, 1.6), YELLOW));
    b.part('M-13 -7 Q-12 -11 -8 -11 L8 -11 Q12 -11 13 -7', 0x525c78);
    for (const x of [-9.5, -4.3, 0.9, 6.1]) b.part(box(x, -5, 3.4, 4.2), CREAM);
    for (const x of [-12, -6, 0, 6, 12]) b.hair(`M${x - 0.8} 13 L${x + 0.8} 13`, BROWN, 1.6);
    b.limb('M-13.4 11.6 L13.4 11.6', 1.2, GREY);
    for (const x of [-7, 7]) {
      b.oval(x, 7.2, 3.4, 3.4, RED);
      b.spot(x, 7.2, 1.2, 1.2, INK);
    }
  },
  yacht(b) {
    b.line('M1 -13.4 L1 6', 1, BROWN);
    b.part('M-0.4 -13 L-0.4 3 L-11.6 3', RED);
    b.part('M2.4 -10.6 L11.6 3 L2.4 3', YELLOW);
    b.part('M-13 5.4 L13.4 5.4 L8.6 11.4 L-9.6 11.4', 0x1d4f9c);
    waves(b, 11.8);
  },
};

export const PLAIN_VEHICLES = plainStrip(
  {
    bus: 'orange',
    crane: 'orange',
    digger: 'orange',
    ship: 'red',
    van: 'blue',
    wagon: 'green',
    yacht: 'blue',
  },
  linesOf`
 ___________   __/\_______   ___    /\         o O o     ________      .---------.       /|\
|[][][][]|_|\ [#|XX|XXXXXX> |[_]|  //\\      __||_||_   |      |_\_    |[] [] [] |      / | \
|        | ||   |XX|     |  |___|_//  \\   _|_o_o_o__|_ |      |   |  =|_________|=    /__|__\
'-(o)----(o)'   |XX|     J  |_____|  \__)  \          / '-(o)---(o)'    (o)   (o)    \----'----/
               _|XX|_       (ooooo)       ~~\~~~~~~~~/~               =#==#==#==#== ~~\~~~~~~~/~~
`,
);
