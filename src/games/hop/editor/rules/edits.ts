import type { Area, Point } from '../../rules/level.js';
import { LEGEND } from '../../rules/levels/legend.js';
import { cellsIn } from './shapes.js';
import {
  type Cell,
  changeRows,
  findCells,
  headersOf,
  rowsOf,
  setHeaders,
  type LevelDocument,
} from './document.js';

export const SIGN = 'i';
const BOSSES = Object.keys(LEGEND)
  .filter((character) => LEGEND[character].role === 'boss')
  .join('');
/** A level has at most one of each of these, so painting another moves it. */
const SINGLES = ['@', 'F', '&', BOSSES];

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export const isSingle = (character: string): boolean => SINGLES.some((kind) => kind.includes(character));

/** The signs from left to right, with their words. */
export function signsOf(doc: LevelDocument): Cell[] {
  const words = headersOf(doc, 'sign');
  return findCells(doc, SIGN).map((sign, place) => ({ ...sign, words: words[place] }));
}

/** A platform is written `xxxX`. Newly painted cells join the platforms beside them. */
function mendPlatforms(cells: string[], painted: readonly Cell[]): void {
  const isPlatform = (x: number): boolean => cells[x] === 'x' || cells[x] === 'X';
  for (const { x, character } of painted) if (character === 'x' && cells[x - 1] === 'X') cells[x - 1] = 'x';
  for (const { x } of painted)
    for (const at of [x - 1, x]) if (cells[at] === 'x' && !isPlatform(at + 1)) cells[at] = 'X';
}

/** Keeps the `; sign:` lines in step with the signs, so that each keeps its words. */
function carrySigns(before: LevelDocument, after: LevelDocument, painted: readonly Cell[]): LevelDocument {
  const [old, signs] = [signsOf(before), findCells(after, SIGN)];
  const worded = [...old, ...painted.filter(({ words }) => words !== undefined)];
  const words = new Map(worded.map((sign) => [keyOf(sign), sign.words]));
  const isSame = (sign: Cell, at: number): boolean =>
    keyOf(sign) === keyOf(old[at]) && words.get(keyOf(sign)) === old[at].words;
  if (signs.length === old.length && signs.every(isSame)) return after;
  const unused = headersOf(before, 'sign').slice(old.length);
  const texts = signs.map((sign) => words.get(keyOf(sign)) ?? unused.shift() ?? '');
  return setHeaders(after, 'sign', [...texts, ...unused]);
}

/** Sets cells. Those left of the first column are left out. */
export function paint(doc: LevelDocument, wanted: readonly Cell[]): LevelDocument {
  const cells = wanted.filter(({ x }) => x >= 0);
  if (cells.length === 0) return doc;
  const displaced = SINGLES.filter((kind) => cells.some(({ character }) => kind.includes(character)))
    .flatMap((kind) => findCells(doc, kind))
    .map((cell) => ({ ...cell, character: ' ' }));
  const byRow = new Map<number, Cell[]>();
  for (const cell of [...displaced, ...cells])
    (byRow.get(cell.y) ?? byRow.set(cell.y, []).get(cell.y)!).push(cell);
  const ys = [...byRow.keys()];
  const painted = changeRows(doc, [Math.min(...ys), Math.max(...ys)], (row, y) => {
    const own = byRow.get(y) ?? [];
    for (const { x, character } of own) row[x] = character;
    mendPlatforms(row, own);
  });
  return carrySigns(doc, painted, cells);
}

export const filled = (points: readonly Point[], character: string): Cell[] =>
  points.map(({ x, y }) => ({ x, y, character }));

export const erase = (doc: LevelDocument, area: Area): LevelDocument =>
  paint(doc, filled(cellsIn(area), ' '));

/** All that is in an area but its empty cells. */
export function copy(doc: LevelDocument, area: Area): Cell[] {
  const rows = rowsOf(doc);
  const words = new Map(signsOf(doc).map((sign) => [keyOf(sign), sign.words]));
  return cellsIn(area)
    .map((at) => ({ ...at, character: rows.get(at.y)?.[at.x] ?? ' ', words: words.get(keyOf(at)) }))
    .filter(({ character }) => character !== ' ');
}

function allRows(doc: LevelDocument): [top: number, bottom: number] {
  const ys = [...rowsOf(doc).keys()];
  return [ys[0] ?? 0, ys.at(-1) ?? 0];
}

/** What a new column holds beside this character: land, platforms, tracks and winds stretch. */
const stretched = (character = ' '): string =>
  character === 'X' ? 'x' : '#~x%=.<>'.includes(character) ? character : ' ';

export function insertColumns(doc: LevelDocument, x: number, count: number): LevelDocument {
  return changeRows(doc, allRows(doc), (row) => {
    if (x < row.length) row.splice(x, 0, ...Array<string>(count).fill(stretched(row[x])));
  });
}

export function deleteColumns(doc: LevelDocument, x: number, count: number): LevelDocument {
  const signs = findCells(doc, SIGN).filter((sign) => sign.x >= x && sign.x < x + count);
  const unsigned = paint(doc, filled(signs, ' '));
  return changeRows(unsigned, allRows(unsigned), (row, y) => {
    row.splice(x, count);
    mendPlatforms(row, [{ x, y, character: ' ' }]);
  });
}
