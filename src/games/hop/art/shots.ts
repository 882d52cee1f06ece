import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { dome, starburst } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { white, shade, pink, red, yellow, cream, orange, lime, violet, cyan, tan, brown, steel, iron } = PAINT;

/** `dots` has its rows side by side. */
function shot(text: string, ink: Rgb, dots: string, paint: Figure['paint']): Figure {
  return {
    reach: 1.5,
    centred: true,
    paint,
    dots: spriteSheet(`a ${dots}`.replaceAll(' ', '\n')),
    text: { a: [text] },
    ink,
    letter: text[text.length >> 1],
  };
}

function ball(radius: number, colour: Rgb, shine: Rgb): (pen: Pen) => void {
  return (pen) => {
    new ShadedPen(pen).circle(0, 0, radius, colour);
    pen.circle(-radius / 3, radius / 3, radius / 3, shine);
  };
}

/** In the hero's paw it is only a glimmer. */
const beam: Figure = {
  reach: 1.5,
  centred: true,
  paint(pen, pose) {
    if (pose === 'held') return starburst(pen, 0.65, 0.28, 4, cyan);
    pen.ellipse(0, 0, 1.3, 0.36, cyan);
    pen.ellipse(0.3, 0, 0.85, 0.18, white);
  },
  dots: spriteSheet(`
    a       held
    ..CCCC. .C.
    CCWWWWW CBC
    ..CCCC. .C.`),
  text: { a: ['==='], held: ['L'] },
  ink: cyan,
  letter: '=',
};

export const SHOT_FIGURES: Record<string, Figure> = {
  pea: shot('o', lime, 'LG Gg', ball(0.34, lime, cream)),
  petal: shot('w', pink, '.PW RP.', (pen) => pen.line(-0.25, -0.1, 0.25, 0.1, 0.45, pink)),
  ball: shot('O', orange, 'OOO LWL ooo', ball(0.48, orange, white)),
  beam,
  dart: shot('->', red, 'RR. YWR RR.', (pen) => {
    pen.polygon([-0.5, 0.5, 0.7, 0, -0.5, -0.5], red);
    pen.box(-0.1, -0.1, 0.6, 0.2, yellow);
  }),
  acorn: shot('(a)', orange, 'NNN YOO .O.', (pen) => {
    pen.ellipse(0, -0.1, 0.42, 0.52, orange);
    dome(pen.at(0, 0.1), 0.55, 0.42, tan);
  }),
  cannonball: shot('(K)', steel, '.RR. RWKR RKKR .RR.', (pen) => {
    pen.circle(0, 0, 0.68, red);
    ball(0.5, iron, white)(pen);
  }),
  glob: shot('(p)', violet, '.VV. VWVV VVVV .VV.', ball(0.62, violet, white)),
  wave: shot('/^)', violet, '..WW. .VVVW .VVV. VVVVV', (pen) => {
    pen.polygon([-1, -0.7, 0.1, 0.6, 0.8, 0.4, 0.45, 0, 0.8, -0.7], violet);
    pen.line(0, 0.5, 0.6, 0.4, 0.3, white);
  }),
  feather: shot('~>', cream, 'LWWW. WRRWW .LLL.', (pen) => {
    pen.ellipse(0, 0, 0.75, 0.32, cream);
    pen.box(0.2, -0.08, 1, 0.15, red);
  }),
  tumbleweed: shot('{&}', tan, '.YLY. YnYnL LYnYY YnLnY .YYL.', (pen, pose) => {
    starburst(pen, 0.95, 0.6, 8, yellow, pose === 'b' ? 1 / 16 : 0);
    starburst(pen, 0.6, 0.2, 4, brown, pose === 'b' ? 1 / 8 : 0);
  }),
  shard: shot('V', cyan, 'WWCC WWCC WWCC .WC.', (pen) => {
    pen.polygon([0, 0.9, 0.52, 0.4, 0, -0.95, -0.52, 0.4], cyan);
    pen.polygon([0, 0.9, 0, -0.95, -0.52, 0.4], white);
  }),
  cog: shot('{o}', steel, '.w.w. wwwww .wRw. wwwww .w.w.', (pen, pose) => {
    new ShadedPen(pen).star(0, 0, 0.95, 0.6, 8, shade, pose === 'b' ? 1 / 16 : 0);
    pen.circle(0, 0, 0.36, red);
    pen.circle(0, 0, 0.17, PAINT.ink);
  }),
  snowball: shot('(OO)', white, '.WWW. WWWWW WWWWw WWWww .www.', (pen) => {
    pen.circle(0, 0, 0.88, shade);
    pen.circle(-0.12, 0.12, 0.72, white);
  }),
};
