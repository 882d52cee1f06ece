import { splitLines } from '../../../../arcade/rules/level-text.js';
import type { Point, Problem, SourceRow } from '../level.js';
import { type Headers, noHeaders, readHeader } from './headers.js';

/** The largest map, and the most problems that are listed. A file with more is probably not a level at all. */
export const LIMITS = { columns: 10_000, rows: 200, problems: 1000 };

export type { Problem };

interface Source extends Headers {
  rows: SourceRow[];
  /** Each row's characters, one a cell. Empty if the level is past a limit. */
  cells: string[][];
}

/** A problem at the character that made this column and row of the map. */
export function problemAt(rows: SourceRow[], { x, y }: Point, message: string): Problem {
  const { line, text } = rows[y] ?? { line: 1, text: '' };
  let column = 1;
  let cells = 0;
  for (const character of text) {
    cells += character === '\t' ? 4 : 1;
    if (cells > x) break;
    column++;
  }
  return { line, column, message };
}

/** Takes the headers, comments and outer blank lines away from the map. */
export function readSource(text: string): Source {
  const source: Source = { ...noHeaders(), rows: [], cells: [] };
  const refuse = (problem: Problem): Source => ({ ...source, cells: [], problems: [problem] });
  if (text.includes('\0'))
    return refuse({
      line: 1,
      column: 1,
      message: 'This is not text, or is UTF-16 with no BOM. Save it as UTF-8.',
    });
  const rows: SourceRow[] = [];
  splitLines(text).forEach((line, index) => {
    const row = { line: index + 1, text: line.trimEnd() };
    if (row.text.trimStart().startsWith(';')) readHeader(source, row);
    else if (row.text || rows.length > 0) rows.push(row);
  });
  source.rows = rows.slice(0, rows.findLastIndex((row) => row.text) + 1);
  if (source.rows.length > LIMITS.rows)
    return refuse(problemAt(rows, { x: 0, y: LIMITS.rows }, `A level can have at most ${LIMITS.rows} rows.`));
  for (const [y, row] of source.rows.entries()) {
    const cells = [...row.text.replaceAll('\t', '    ')];
    if (cells.length > LIMITS.columns)
      return refuse(problemAt(rows, { x: LIMITS.columns, y }, 'A level can have at most 10,000 columns.'));
    source.cells.push(cells);
  }
  if (source.rows.length === 0)
    return refuse({ line: 1, column: 1, message: 'There is no map in this file.' });
  return source;
}
