import { arc } from './curves.js';
import type { Point } from './geometry.js';
import { partsOf, placeOf, type Accent } from './letter-parts.js';
import { ACCENT_DRAWINGS, MORE_LETTERS, SMALL_CAPITALS } from './stroke-letters.js';

/** A character as the paths of a round pen. Capitals run from y = 0 at the top to y = 10 on the baseline, and accents lie beyond. */
export interface StrokeGlyph {
  width: number;
  paths: readonly (readonly Point[])[];
}

export const CAP_HEIGHT = 10;

// A path is points `x,y` and arcs `cx,cy,rx,ry,from,to` (degrees, clockwise from the right); `|` lifts the pen.
// A letter's paths are in the order and the direction of writing, since Letters has children trace them.
const DRAWINGS: Record<string, string> = {
  A: '4,0 0,10|4,0 8,10|1.4,7 6.6,7',
  B: '0,0 0,10|0,0 3.8,2.4,2.5,2.4,-90,90 0,4.8|4.2,7.4,2.7,2.6,-90,90 0,10',
  C: '4.5,5,4.5,5,-48,-312',
  D: '0,0 0,10|0,0 2.8,5,4.6,5,-90,90 0,10',
  E: '0,0 0,10|0,0 6.4,0|0,5 5.2,5|0,10 6.4,10',
  F: '0,0 0,10|0,0 6.4,0|0,5 5,5',
  G: '4.5,5,4.5,5,-52,-330 8.4,5.8 5,5.8',
  H: '0,0 0,10|7,0 7,10|0,5 7,5',
  I: '2.5,0 2.5,10|0,0 5,0|0,10 5,10',
  J: '6,0 3,7,3,3,0,175',
  K: '0,0 0,10|6.8,0 0,6|2.4,4.2 7,10',
  L: '0,0 0,10 6.2,10',
  M: '0,0 0,10|0,0 4.7,7 9.4,0 9.4,10',
  N: '0,0 0,10|0,0 7.4,10 7.4,0',
  O: '4.4,5,4.4,5,-80,-440',
  P: '0,0 0,10|0,0 3.8,2.9,3,2.9,-90,90 0,5.8',
  Q: '4.3,4.8,4.3,4.8,-80,-440|5,6.6 9,10.6',
  R: '0,0 0,10|0,0 3.8,2.8,3,2.8,-90,90 0,5.6|3.4,5.6 7,10',
  S: '3.4,2.5,3.2,2.5,-30,-270 3.4,7.5,3.4,2.5,-90,152',
  T: '4,0 4,10|0,0 8,0',
  U: '0,0 3.7,6.4,3.7,3.6,180,0 7.4,0',
  V: '0,0 4,10 8,0',
  W: '0,0 2.5,10 5.5,2.4 8.5,10 11,0',
  X: '0,0 7.6,10|7.6,0 0,10',
  Y: '0,0 3.9,5.4|7.8,0 3.9,5.4 3.9,10',
  Z: '0,0 7,0 0,10 7.2,10',
  a: '3.2,6.6,3.2,3.3,-20,-380|6.5,3.2 6.5,10',
  b: '0,-0.6 0,10|3.3,6.8,3.3,3.2,180,540',
  c: '3.5,6.6,3.5,3.4,-48,-312',
  d: '3.3,6.8,3.3,3.2,-20,-380|6.6,-0.6 6.6,10',
  e: '0,6.2 3.5,6.2,3.5,3.7,0,-180 3.5,6.2,3.5,4,180,90 5.6,10.2',
  f: '4.4,1.8,2.4,2.2,-55,-180 2,10|0,4.2 5,4.2',
  g: '3.2,6,3.2,2.9,-20,-380|6.4,3.1 3.3,10.4,3.1,2.7,0,150',
  h: '0,-0.6 0,10|3,6.5,3,3,180,360 6,10',
  i: '0,4.2 0,10|0,0 0,0.1',
  j: '3.4,4 1,10.6,2.4,2.4,0,115|3.4,0 3.4,0.1',
  k: '0,-0.6 0,10|5.4,3.4 0,7.6|2.2,6.2 5.8,10',
  l: '0,-0.6 1.6,8.4,1.6,1.6,180,90',
  m: '0,3.2 0,10|2.5,5.7,2.5,2.5,180,360 5,10|7.5,5.7,2.5,2.5,180,360 10,10',
  n: '0,3.2 0,10|3,6.2,3,3,180,360 6,10',
  o: '3.5,6.6,3.5,3.4,-80,-440',
  p: '0,3.2 0,13.4|3,6,3,2.8,180,540',
  q: '3,6,3,2.8,-20,-380|6,3.2 6,13.4',
  r: '0,3.2 0,10|3.2,6.4,3.2,3.1,180,302',
  s: '2.9,4.7,2.7,1.85,-25,-270 2.9,8.4,2.9,1.85,-90,155',
  t: '2,0.4 4,8,2,2,180,60|0,3.6 5,3.6',
  u: '0,3.2 3,7,3,3,180,0|6,3.2 6,10',
  v: '0,3.2 3.3,10 6.6,3.2',
  w: '0,3.2 2.4,10 5,4.4 7.6,10 10,3.2',
  x: '0,3.2 6.2,10|6.2,3.2 0,10',
  y: '0,3.2 3.4,9.6|6.6,3.2 2.2,13 0.8,13.2',
  z: '0,3.2 6,3.2 0,10 6,10',
  0: '3,3,3,3,180,360 3,7,3,3,0,180 0,3',
  1: '0.8,2 3.6,0 3.6,10',
  2: '3,2.8,2.9,2.8,190,395 0,10 6,10',
  3: '2.9,2.4,2.8,2.4,205,450|2.9,7.4,3.1,2.6,-95,155',
  4: '4.8,10 4.8,0 0,7.2 6,7.2',
  5: '5.5,0 0.8,0 0.5,4.4 2.8,6.9,3.2,3.1,-115,148',
  6: '3,7,3,3,0,360|5,6.6,5,6.6,180,266',
  7: '0,0 6,0 2,10',
  8: '3,2.3,2.6,2.3,0,360|3,7.3,3,2.7,0,360',
  9: '3,3,3,3,0,360|1,3.4,5,6.6,0,86',
  ':': '0,2.8 0,2.9|0,7.4 0,7.5',
  '.': '0,9.9 0,10',
  '!': '0,0 0,6|0,9.9 0,10',
  '¡': '0,0 0,0.1|0,4 0,10',
  '’': '0.4,0 0,2.4',
  ',': '0.5,9.4 0,11',
  '?': '2.8,2.4,2.7,2.4,195,430 2.8,6.2|2.8,9.9 2.8,10',
  '-': '0,5.6 4,5.6',
  '+': '0,5 6,5|3,2 3,8',
  '/': '0,10 4,0',
  '(': '4,5,4,6,240,120',
  ')': '-2,5,4,6,-60,60',
};

/** Where small letters such as x begin. */
const X_TOP = 3.2;
const DIGIT_WIDTH = 6;
const SPACE_GLYPH: StrokeGlyph = { width: 1.5, paths: [] };
/** Blocks cannot show the corners of a coarser arc, which is quicker to draw. */
const DEGREES_A_STEP = { coarse: 20, smooth: 6 };

function points(step: string, degrees: number): Point[] {
  const [x, y, rx, ry, from, to] = step.split(',').map(Number);
  return rx === undefined ? [[x, y]] : arc(x, y, rx, ry, from, to, degrees);
}

const pathsIn = (drawing: string, degrees: number): Point[][] =>
  drawing.split('|').map((path) => path.split(' ').flatMap((step) => points(step, degrees)));

const moved = (paths: Point[][], move: (x: number, y: number) => Point): Point[][] =>
  paths.map((path) => path.map(([x, y]) => move(x, y)));

function basePaths(base: string, degrees: number): Point[][] | undefined {
  const drawing = DRAWINGS[base] ?? MORE_LETTERS[base];
  if (drawing) return pathsIn(drawing, degrees);
  if (!SMALL_CAPITALS.includes(base)) return undefined;
  const capital = basePaths(partsOf(base.toUpperCase())!.base, degrees)!;
  // A tail below the baseline keeps its length.
  return moved(capital, (x, y) => [x * 0.88, y > CAP_HEIGHT ? y : X_TOP + y * (1 - X_TOP / CAP_HEIGHT)]);
}

function withAccent(paths: Point[][], accent: Accent, degrees: number): Point[][] {
  const [xs, ys] = [0, 1].map((axis) => paths.flat().map((point) => point[axis]));
  const [top, place] = [Math.min(...ys), placeOf(accent)];
  const shoulder = Math.max(...paths.flat().map(([x, y]) => (y < top + 2 ? x : 0)));
  const left = place === 'beside' ? shoulder : (Math.min(...xs) + Math.max(...xs)) / 2;
  const down = place === 'below' ? Math.max(...ys) : top;
  return [...paths, ...moved(pathsIn(ACCENT_DRAWINGS[accent], degrees), (x, y) => [left + x, down + y])];
}

function composed(character: string, degrees: number): StrokeGlyph {
  const parts = partsOf(character);
  const base = parts && basePaths(parts.base, degrees);
  if (!base) return SPACE_GLYPH;
  const whole = parts.accents.reduce((paths, accent) => withAccent(paths, accent, degrees), base);
  // An accent may be wider than its letter, as on ï.
  const overhang = parts.accents.length > 0 ? Math.min(0, ...whole.flat().map(([x]) => x)) : 0;
  const paths = moved(whole, (x, y) => [x - overhang, y]);
  // Digits share one width, so that a countdown does not jitter.
  return { width: /\d/.test(character) ? DIGIT_WIDTH : Math.max(...paths.flat().map(([x]) => x)), paths };
}

const parsed = new Map<string, StrokeGlyph>();

function glyphOf(character: string, degrees: number): StrokeGlyph {
  const key = `${character}${degrees}`;
  if (!parsed.has(key)) parsed.set(key, composed(character, degrees));
  return parsed.get(key)!;
}

/** A character that the font lacks is a space. */
export const strokeGlyph = (character: string): StrokeGlyph => glyphOf(character, DEGREES_A_STEP.coarse);

/** The same paths with rounder arcs, for fine pixels. Lay text out by `strokeGlyph`'s width. */
export const smoothPaths = (character: string): StrokeGlyph['paths'] =>
  glyphOf(character, DEGREES_A_STEP.smooth).paths;
