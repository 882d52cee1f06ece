import { headerIn, type Problem } from '../../../../arcade/rules/level-text.js';
import { Failure } from '../../../../core/failure.js';
import type { Point } from '../../rules/level.js';
import { LIMITS } from '../../rules/levels/source.js';

export interface Line {
  text: string;
  /** Its line end, which the last line may lack. */
  end: string;

  /** Its row of the map. Rows added on top count down from -1, so no edit moves the others. */
  y?: number;
  /** A row that the file did not have. */
  isAdded?: boolean;
}

/** A level's file, line by line. It never changes: an edit gives a new one, which shares the untouched lines. */
export interface LevelDocument {
  lines: readonly Line[];
}

export interface Cell extends Point {
  character: string;
  /** What a sign says. */
  words?: string;
}

const TAB = '    ';

const isComment = ({ text }: Line): boolean => text.trimStart().startsWith(';');
const isBlank = ({ text }: Line): boolean => text.trim() === '';
const isDrawn = (line: Line): boolean => !isComment(line) && !isBlank(line);
const isRow = (line: Line): line is Line & { y: number } => line.y !== undefined;
const cellsOf = ({ text }: Line): string[] => [...text.replaceAll('\t', TAB).trimEnd()];

/** Splits a file's text into lines, and numbers the rows of its map as the level's reader would. */
export function documentOf(text: string): LevelDocument {
  const lines = [...text.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)]
    .filter(([whole]) => whole !== '')
    .map(([, text, end]) => ({ text, end }));
  const [first, last] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn)];
  let y = 0;
  const numbered = lines.map((line, at) =>
    at < first || at > last || isComment(line) ? line : { ...line, y: y++ },
  );
  return { lines: numbered };
}

export const textOf = ({ lines }: LevelDocument): string => lines.map(({ text, end }) => text + end).join('');

/** The characters of each row. */
export const rowsOf = ({ lines }: LevelDocument): Map<number, string[]> =>
  new Map(lines.filter(isRow).map((line) => [line.y, cellsOf(line)]));

/** The row at which the level begins, since its reader skips blank ones. */
export const topOf = ({ lines }: LevelDocument): number => lines.find(isDrawn)?.y ?? 0;

/** From left to right, as signs are counted. */
export function findCells(doc: LevelDocument, characters: string): Cell[] {
  const found: Cell[] = [];
  for (const line of doc.lines.filter(isRow))
    if ([...characters].some((character) => line.text.includes(character)))
      cellsOf(line).forEach(
        (character, x) => characters.includes(character) && found.push({ x, y: line.y, character }),
      );
  return found.sort((one, other) => one.x - other.x || one.y - other.y);
}

/** Undefined for a problem in a header. */
export function placeOf({ lines }: LevelDocument, { line, column }: Problem): Point | undefined {
  const { text, y } = lines[line - 1] ?? {};
  if (y === undefined) return undefined;
  const before = [...text].slice(0, column - 1).join('');
  return { x: [...before.replaceAll('\t', TAB)].length, y };
}

/** Gives new lines the file's own line end, and leaves the last line with or without one, as it was. */
function withLines(doc: LevelDocument, lines: Line[]): LevelDocument {
  const newline = doc.lines[0]?.end || '\n';
  const isOpenEnded = doc.lines.at(-1)?.end === '';
  const ended = lines.map((line, at) => {
    const end = isOpenEnded && at === lines.length - 1 ? '' : line.end || newline;
    return end === line.end ? line : { ...line, end };
  });
  return { lines: ended };
}

/** Rewrites the rows from `top` to `bottom`, adding those that are missing. A row that stays the same keeps its text. */
export function changeRows(
  doc: LevelDocument,
  [top, bottom]: readonly [number, number],
  change: (cells: string[], y: number) => void,
): LevelDocument {
  const lines = [...doc.lines];
  const blank = (y: number): Line => ({ text: '', end: '', y, isAdded: true });
  if (!lines.some(isRow)) lines.push(blank(top));
  for (let y = lines.find(isRow)!.y - 1; y >= top; y--) lines.splice(lines.findIndex(isRow), 0, blank(y));
  for (let y = lines.findLast(isRow)!.y + 1; y <= bottom; y++)
    lines.splice(lines.findLastIndex(isRow) + 1, 0, blank(y));

  const changed = lines.map((line): Line => {
    if (!isRow(line) || line.y < top || line.y > bottom) return line;
    const cells = cellsOf(line);
    const before = cells.join('');
    change(cells, line.y);
    const text = Array.from(cells, (cell) => cell ?? ' ')
      .join('')
      .trimEnd();
    if (text.length > LIMITS.columns) throw new Failure('A level can have at most 10,000 columns.');
    return text === before ? line : { ...line, text };
  });
  const kept = changed.filter((line) => isRow(line) && !(line.isAdded && isBlank(line)));
  const [first, last] = [kept[0]?.y ?? Infinity, kept.at(-1)?.y ?? -Infinity];
  const trimmed = changed.filter((line) => !isRow(line) || (line.y >= first && line.y <= last));
  const drawn = trimmed.filter(isRow).filter(isDrawn);
  if (drawn.length > 0 && drawn.at(-1)!.y - drawn[0].y >= LIMITS.rows)
    throw new Failure(`A level can have at most ${LIMITS.rows} rows.`);
  return withLines(doc, trimmed);
}

const valueIn = (line: Line, name: string): string | undefined => {
  const header = headerIn(line.text);
  return header?.name === name ? header.value.trimEnd() : undefined;
};

export const headersOf = ({ lines }: LevelDocument, name: string): string[] =>
  lines.flatMap((line) => valueIn(line, name) ?? []);

/** Makes these the values of all headers of that name, in order. A new line goes after its like, or after the opening headers. */
export function setHeaders(doc: LevelDocument, name: string, values: readonly string[]): LevelDocument {
  const isOwn = (line: Line): boolean => valueIn(line, name) !== undefined;
  const old = doc.lines.filter(isOwn);
  const written = values.map((value, place): Line => {
    const same = [...old.slice(place), ...old].find((line) => valueIn(line, name) === value);
    return same ?? { text: `; ${name}: ${value}`.trimEnd(), end: '' };
  });
  const lines = [...doc.lines];
  const opening = [...lines, { text: '', end: '' }].findIndex(({ text }) => !headerIn(text));
  lines.splice(lines.findLastIndex(isOwn) + 1 || opening, 0, ...written.slice(old.length));
  let place = 0;
  return withLines(
    doc,
    lines.flatMap((line) => (isOwn(line) ? (written[place++] ?? []) : line)),
  );
}
