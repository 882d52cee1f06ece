import type { Rgb } from '../../graphics/colour.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';

const MILK = 0xfff4e0;
const GREEN = 0x8fd95f;

interface PlainDrink {
  /** Each `?` is room for liquid, and each `s` is steam. */
  lines: string[];
  /** The liquid's characters, from the bottom up. */
  layers: string;
  colours: Record<string, Rgb>;
}

const PLAIN_DRINKS: Record<string, PlainDrink> = {
  'strawberry-matcha': {
    lines: linesOf`
    \    vv
  .--\--(**)
  |??????\/
  |???????|
  |???????|
  '-------'
`,
    layers: '@:%',
    colours: { '@': 0xff6b8f, ':': MILK, '%': GREEN, '*': 0xff4d63, v: GREEN },
  },
  'mango-matcha': {
    lines: linesOf`
    \     v
 .---\--(OO)
 \?????????/
  \???????/
   \?????/
    '---'
`,
    layers: '8:%',
    colours: { 8: 0xffb733, ':': MILK, '%': GREEN, O: 0xffb733, v: GREEN },
  },
  'matcha-latte': {
    lines: linesOf`
    s s s
 ._________%
 |?????????|
 |?????????|
  \???????/
 ==='---'===
`,
    layers: '%%~',
    colours: { '%': GREEN, '~': 0xdff0bd, '=': 0xd9a066 },
  },
  'iced-latte': {
    lines: linesOf`
   .-\---.
   |?????|
   |?????|
   |?????|
   |?????|
  ='-----'=
`,
    layers: '::#H',
    colours: { ':': MILK, '#': 0xd9a066, H: 0xc98a52, '=': 0x5fd9c4 },
  },
  'hot-latte': {
    lines: linesOf`
    s s s
  .-------.
  |???????|-.
  |???????|_/
   \?????/
'---'---'---'
`,
    layers: '##~',
    colours: { '#': 0xd9a066, '~': MILK },
  },
  'cinnamon-latte': {
    lines: linesOf`
    s s //
   .???//.
 .-|?????|
 \_|?????|
    \???/
    _)_(_
`,
    layers: ':xx@',
    colours: { ':': 0xf2d9b0, x: 0xe08a47, '@': MILK },
  },
  'iced-tea': {
    lines: linesOf`
    \   .-.
   [=\=( * )
.-/??????'
| |???????|
'-|???????|
  '-------'
`,
    layers: '##H',
    colours: { '#': 0xf5902e, H: 0xffc98a, '*': 0xffe84d },
  },
  'endless-tea': {
    lines: linesOf`
    s s s
  .-------.
 (?????????)-.
 (???(X)???)_/
  '.?????.'
 ==='---'===
`,
    layers: '%%~',
    colours: { '%': 0xa98cf5, '~': 0xd9c8fa, X: MILK, '=': 0xf2cf6b },
  },
  'watermelon-juice': {
    lines: linesOf`
    \    /\
  .--\--/oo\
 (??????wwww
 (?????????)
  '.?????.'
    __Y__
`,
    layers: '@@@',
    colours: { '@': 0xff5a73, o: 0xff5a73, w: GREEN },
  },
};

/** The liquid drains a cell at a time, so that it is seen to fall even in a glass three rows deep. */
export function plainDrink(id: string, fullness: number, seconds: number): PlainArt {
  const { lines, layers, colours } = PLAIN_DRINKS[id];
  const room = lines.join('').split('?').length - 1;
  let drunk = room - Math.ceil(fullness * room);
  const steam = fullness > 0 ? '()'[Math.floor(seconds) % 2] : ' ';
  const lowest = lines.findLastIndex((line) => line.includes('?'));
  return {
    lines: lines.map((line, row) =>
      line.replaceAll('s', steam).replaceAll('?', () => (drunk-- > 0 ? ' ' : layers[lowest - row])),
    ),
    colour: 0xe6f2fa,
    colours,
  };
}
