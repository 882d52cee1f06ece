import type { Problem } from '../../../../arcade/rules/level-text.js';
import type { Area, Level, Point } from '../../rules/level.js';
import { readDraft } from '../../rules/levels/read.js';
import { placeOf, rowsOf, type Sheet, textOf, topOf } from './sheet.js';

/** A sheet as the game would show it, even while it has mistakes. */
export interface Draft {
  sheet: Sheet;
  level: Level;
  mistakes: Problem[];
  rows: Map<number, string[]>;
  /** The level's cells in the sheet. Its `top` is what turns the level's rows into the sheet's. */
  bounds: Area;
}

export interface Mark {
  message: string;
  /** None for a header's. */
  at?: Point;
}

/** A piece of track shows nothing, so it stands in for a map with nothing on it. */
const EMPTY_MAP = '.';

export function draftOf(sheet: Sheet, isOnlyShown = false): Draft {
  const reading = readDraft(textOf(sheet), isOnlyShown);
  const level = reading.level ?? readDraft(EMPTY_MAP).level!;
  const top = topOf(sheet);
  const bounds = { left: 0, right: level.width, top, bottom: top + level.height };
  return { sheet, level, mistakes: reading.problems, rows: rowsOf(sheet), bounds };
}

export const characterAt = ({ rows }: Draft, { x, y }: Point): string => rows.get(y)?.[x] ?? ' ';

export const marksOf = ({ sheet }: Draft, problems: readonly Problem[]): Mark[] =>
  problems.map((problem) => ({ message: problem.message, at: placeOf(sheet, problem) }));
