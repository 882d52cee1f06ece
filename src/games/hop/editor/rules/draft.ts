import type { Problem } from '../../../../arcade/rules/level-text.js';
import type { Area, Level, Point } from '../../rules/level.js';
import { readDraft } from '../../rules/levels/read.js';
import { placeOf, rowsOf, type LevelDocument, textOf, topOf } from './document.js';

/** A document read as a level, even while it has mistakes. */
export interface Draft {
  doc: LevelDocument;
  level: Level;
  mistakes: Problem[];
  rows: Map<number, string[]>;
  /** Where the level lies in the document. Adding `top` to a row of the level gives the document's row. */
  bounds: Area;
}

export interface ProblemMark {
  message: string;
  /** A problem in a header has no cell. */
  at?: Point;
}

/** A piece of track shows nothing, so it stands in for a map with nothing on it. */
const EMPTY_MAP = '.';

export function draftOf(doc: LevelDocument, isOnlyShown = false): Draft {
  const reading = readDraft(textOf(doc), isOnlyShown);
  const level = reading.level ?? readDraft(EMPTY_MAP).level!;
  const top = topOf(doc);
  const bounds = { left: 0, right: level.width, top, bottom: top + level.height };
  return { doc, level, mistakes: reading.problems, rows: rowsOf(doc), bounds };
}

export const characterAt = ({ rows }: Draft, { x, y }: Point): string => rows.get(y)?.[x] ?? ' ';

export const marksOf = ({ doc }: Draft, problems: readonly Problem[]): ProblemMark[] =>
  problems.map((problem) => ({ message: problem.message, at: placeOf(doc, problem) }));
