import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import type { Point } from '../../../graphics/geometry.js';
import { COLOUR_NAMES } from '../rules/journey/level.js';
import type { DotStyle } from './dot.js';
import { DOT_COLOURS, PAPER } from './palette.js';
import { ICONS, type IconName, type SymbolName } from './symbols.js';

// prettier-ignore
const SMALL_ART = [
  ['.@@.',
   "'@@'"],
  [' /\\ ',
   '/__\\'],
  ['####',
   '####'],
  ['\\\\//',
   '//\\\\'],
  ['/--\\',
   '\\--/'],
];

// prettier-ignore
const LARGE_ART = [
  [' .@@@@. ',
   '@@@@@@@@',
   '@@@@@@@@',
   " '@@@@' "],
  ['   /\\   ',
   '  /^^\\  ',
   ' /^^^^\\ ',
   '/______\\'],
  ['########',
   '########',
   '########',
   '########'],
  [' \\\\  // ',
   '  \\\\//  ',
   '  //\\\\  ',
   ' //  \\\\ '],
  [' .----. ',
   '/      \\',
   '\\      /',
   " '----' "],
];

/** Half the height of a dot in plain characters, in units. */
export const plainRadius = (radius: number): number => (radius >= 7 ? 8 : 4);

/** Each colour fills a bought look with a character of its own, so that they still differ with no colour. */
const FILLS = '@A#XO';

const artOf = (colour: number, { figure, shapes }: DotStyle): string[][] =>
  figure && !shapes
    ? figure.art.map((art) => art.map((line) => line.replaceAll('x', FILLS[colour])))
    : [SMALL_ART[colour], LARGE_ART[colour]];

export function drawPlainSymbol(canvas: Canvas, at: Point, name: SymbolName, style: DotStyle): void {
  const colour = COLOUR_NAMES.findIndex((each) => each === name);
  const icon = colour < 0 ? ICONS[name as IconName] : { art: artOf(colour, style), ink: DOT_COLOURS[colour] };
  const art = icon.art[plainRadius(style.radius) > 4 ? 1 : 0];
  const ink = mix(icon.ink, PAPER, style.fade ?? 0);
  const { col, row } = canvas.cellAt(...at);
  const top = Math.round(row - art.length / 2);
  const text = style.lit ? { fg: 0, bg: ink, marked: true } : { fg: ink };
  art.forEach((line, down) => canvas.text(col, top + down, line, { ...text, bold: true, align: 'centre' }));
}

/** `bars` are the characters for a link across and for a link down. */
export function drawPlainLinks(canvas: Canvas, points: Point[], ink: Rgb, bars = '=|'): void {
  points.slice(1).forEach(([x2, y2], index) => {
    const [x1, y1] = points[index];
    const from = canvas.cellAt(Math.min(x1, x2), Math.min(y1, y2));
    const to = canvas.cellAt(Math.max(x1, x2), Math.max(y1, y2));
    const [cols, rows] = [Math.round(to.col - from.col), Math.round(to.row - from.row)];
    if (cols > 0) canvas.art(from.col, from.row - 1, Array<string>(2).fill(bars[0].repeat(cols)), ink);
    else canvas.art(from.col - 1, from.row, Array<string>(rows).fill(bars[1].repeat(2)), ink);
  });
}
