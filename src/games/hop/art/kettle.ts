import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { bossEyes, isFine } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { ink, white, shade, red, wine, yellow, gold, blue, steel } = PAINT;
const COPPER = 0xf09050;

/** Captain Whistle, who flies on his own steam, in a captain's cap and with a moustache. */
export const kettle: Figure = {
  reach: 5.6,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const isBoiling = pose === 'windup' || pose === 'attack';
    const isFlying = pose !== 'rest' && pose !== 'happy';
    const body = isBoiling ? 0xff6c58 : COPPER;
    const girth = pose === 'windup' ? 2.2 : 2;
    if (isFlying)
      for (const puff of [2, 1, 0])
        shaded.circle(-1 - puff * 0.85, 0.3 - puff * 0.12, (pose === 'b' ? 0.5 : 0.62) - puff * 0.1, white);
    shaded.limb([-1.4, 2.7, -2.5, 2.7, -2.8, 2, -2.5, 1.3, -1.7, 1.1], 0.4, steel);
    shaded.limb([1.6, 1.2, 2.5, 1.7, 2.8, 2.7], 0.7, body);
    shaded.ellipse(2.85, 2.9, 0.55, 0.3, yellow);
    pen.ellipse(2.87, 2.98, 0.3, 0.12, ink);
    if (isBoiling)
      for (const puff of [0, 1]) shaded.circle(3.2 + puff * 0.45, 3.6 + puff * 0.6, 0.3 + puff * 0.2, white);
    shaded.dome(0, 0.3, girth, 3, body, 2.8);
    shaded.box(0, 0.1, 2 * girth + 0.2, 0.45, gold);
    const cap = pose === 'windup' ? 3.5 : 3.05;
    shaded.ellipse(0, cap + 0.7, 1.35, 0.48, white);
    shaded.box(0, cap, 2.1, 0.45, blue);
    shaded.ellipse(1, cap, 0.8, 0.18, blue);
    shaded.circle(0.4, cap + 0.62, 0.26, yellow);
    bossEyes(pen, pose, 0.45, 1.85, 0.62);
    pen.ellipse(0.5, 0.95, 0.4, isBoiling ? 0.35 : 0.18, isBoiling ? ink : wine);
    for (const side of [-1, 1])
      shaded.limb([0.5, 1.4, 0.5 + side * 0.7, 1.25, 0.5 + side * 1.1, isBoiling ? 1.7 : 1.45], 0.36, shade);
    shaded.circle(0.5, 1.6, 0.25, red);
    if (!isFine(pen)) return;
    pen.line(-1.5, 1.5, -1.25, 2.4, 0.2, 0xffe0b8);
    for (let x = -1.8; x < 2; x += 0.6) pen.box(x, 0.3, 0.08, 0.08, wine);
  },
  dots: spriteSheet(`
    a                b                windup           attack           rest             happy
    ....WWWWWWWW.... ....WWWWWWWW.... ....WWWWWWWW...W ....WWWWWWWW...W ....WWWWWWWW.... ....WWWWWWWW....
    ....WWWWYWWW.... ....WWWWYWWW.... ....WWWWYWWW..W. ....WWWWYWWW...W ....WWWWYWWW.... ....WWWWYWWW....
    .....BBBBBBBB... .....BBBBBBBB... .....BBBBBBBB... .....BBBBBBBB... .....BBBBBBBB... .....BBBBBBBB...
    ....OOOOOOOO..YY ....OOOOOOOO..YY ....RRRRRRRR..YY ....RRRRRRRR..YY ....OOOOOOOO..YY ....OOOOOOOO..YY
    .EEEOLOOOOOOO.OO .EEEOLOOOOOOO.OO .EEERLRRRRRRR.RR .EEERLRRRRRRR.RR .EEEOLOOOOOOO.OO .EEEOLOOOOOOO.OO
    E..OLOWKOOWKO.OO E..OLOWKOOWKO.OO E..RLRKKRRKKR.RR E..RLRKKRRKKR.RR E..OLOOOOOOOO.OO E..OLOKKOOKKO.OO
    E..OOOWKOOWKOOOO E..OOOWKOOWKOOOO E..RRRWKRRKWRRRR E..RRRWKRRKWRRRR E..OOOKKOOKKOOOO E..OOOOOOOOOOOOO
    E..OOOOORROOOOO. E..OOOOORROOOOO. E..RRRRRRRRRRRR. E..RRRRRRRRRRRR. E..OOOOORROOOOO. E..OOOOORROOOOO.
    .EEOOwwwwwwwwO.. .EEOOwwwwwwwwO.. .EERRwwwwwwwwR.. .EERRwwwwwwwwR.. .EEOOwwwwwwwwO.. .EEOOwwwwwwwwO..
    ...OOwOOrrOOwO.. ...OOwOOrrOOwO.. ...RRwRRrrRRwR.. ...RRwRRrrRRwR.. ...OOwOOrrOOwO.. ...OOwOOrrOOwO..
    ...OOOOOOOOOOO.. ...OOOOOOOOOOO.. ...RRRRRRRRRRR.. ...RRRRRRRRRRR.. ...OOOOOOOOOOO.. ...OOOOOOOOOOO..
    ..yyyyyyyyyyyyy. ..yyyyyyyyyyyyy. ..yyyyyyyyyyyyy. ..yyyyyyyyyyyyy. ..yyyyyyyyyyyyy. ..yyyyyyyyyyyyy.
    WW.WWW.......... .WWW.WW......... WW.WWW.......... .WWW.WW......... ...y.........y.. ...y.........y..`),
  text: {
    a: ['   _n_    ', ' .-----. ,', 'C( O O )/ ', ' (4~~~4)  ', 'oO        '],
    b: ['   _n_    ', ' .-----. ,', 'C( O O )/ ', ' (4~~~4)  ', 'Oo        '],
    windup: ['   _n_   *', ' .-----. ,', 'C( > < )/ ', ' (4~O~4)  ', 'oO        '],
    rest: ['   _n_    ', ' .-----. ,', 'C( - - )/ ', ' (4~~~4)  '],
    happy: ['   _n_    ', ' .-----. ,', 'C( ^ ^ )/ ', ' (4~~~4)  '],
  },
  ink: COPPER,
  letter: '4',
};
