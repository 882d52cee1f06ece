import { splitLines } from '../../../../arcade/rules/level-text.js';
import { Failure } from '../../../../core/failure.js';
import { sumBy } from '../../../../core/sum.js';
import { documentOf, headersOf, setHeaders, textOf } from '../../editor/rules/document.js';
import type { Level } from '../../rules/level.js';
import { crowdingOf } from '../../rules/levels/crowding.js';
import { readLevel } from '../../rules/levels/read.js';

/** What one code may hold. A file of one's own has no such limits, since nobody else has to wait for it. */
export const SHARED_LIMITS = { levels: 50, cells: 400_000, enemies: 200, things: 500, name: 500 };

/** A row of the legend that a new level has in its comments, such as `;   @      start`. */
const LEGEND_ROW = /^; {3}(?:space |\S {5}) \S/;
/** Fewer such rows than this are somebody's own notes. */
const LEAST_LEGEND_ROWS = 20;
/** The other comments of a new level: empty ones, and three lines of advice. */
const ADVICE = /^;(?:$| One character is one cell\.| The worlds are 1 \(meadow\)| More headers: "moves)/;

/** The value of a header such as `; author: Robin`, or an empty text. The last one counts, as in the reader. */
export const headerOf = (text: string, name: string): string =>
  headersOf(documentOf(text), name).at(-1) ?? '';

/** An empty value removes the header. */
export const withHeader = (text: string, name: string, value: string): string =>
  textOf(setHeaders(documentOf(text), name, value ? [value] : []));

/** A level as it travels: with plain line ends, no trailing spaces, and without our legend. */
export function sharedText(text: string): string {
  const lines = splitLines(text).map((line) => line.trimEnd());
  const hasLegend = lines.filter((line) => LEGEND_ROW.test(line)).length >= LEAST_LEGEND_ROWS;
  const kept = hasLegend ? lines.filter((line) => !LEGEND_ROW.test(line) && !ADVICE.test(line)) : lines;
  return `${kept.join('\n').trimEnd()}\n`;
}

/** The map's width times its height, or a little more. Short rows count in full, as they do once it is read. */
function cellsIn(text: string): number {
  const rows = splitLines(text).filter((line) => !line.trimStart().startsWith(';'));
  const width = rows.reduce((most, row) => Math.max(most, row.replaceAll('\t', '    ').trimEnd().length), 0);
  return width * rows.length;
}

function readShared(text: string): Level {
  if (['name', 'author'].some((header) => headerOf(text, header).length > SHARED_LIMITS.name))
    throw new Failure(`Its name or its author's is longer than ${SHARED_LIMITS.name} characters.`);
  const { level, problems } = readLevel(text);
  if (!level) throw new Failure(`Line ${problems[0].line}: ${problems[0].message}`);
  const { enemies, things } = crowdingOf(level);
  if (enemies > SHARED_LIMITS.enemies)
    throw new Failure(
      `It has ${enemies} enemies within about 100 columns, and a code may hold ${SHARED_LIMITS.enemies}.`,
    );
  if (things > SHARED_LIMITS.things)
    throw new Failure(
      `It has ${things} coins and other things within about 10 columns, and a code may hold ${SHARED_LIMITS.things}.`,
    );
  return level;
}

/**
 * Reads the levels of one code, or throws a Failure that says which cannot be played, or which limit is passed.
 *
 * A code's length says little of the work in it, since a map of one repeated row deflates to almost nothing:
 * 246 characters can hold 19,000 enemies. So the size is checked before a map is read, and the crowding before
 * it is played.
 */
export function readSharedLevels(texts: readonly string[]): Level[] {
  if (texts.length > SHARED_LIMITS.levels)
    throw new Failure(`A code may hold ${SHARED_LIMITS.levels} levels, and this has ${texts.length}.`);
  const cells = sumBy(texts, cellsIn);
  if (cells > SHARED_LIMITS.cells)
    throw new Failure(`A code may hold ${SHARED_LIMITS.cells} cells of map, and this has ${cells}.`);
  return texts.map((text, place) => {
    try {
      return readShared(text);
    } catch (error) {
      if (!(error instanceof Failure) || texts.length === 1) throw error;
      const name = headerOf(text, 'name').slice(0, 40) || `Level ${place + 1}`;
      throw new Failure(`${name}: ${error.message}`, { cause: error });
    }
  });
}
