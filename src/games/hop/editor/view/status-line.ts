import { counted } from '../../../../core/words.js';
import type { Canvas } from '../../../../graphics/canvas.js';
import type { Rgb } from '../../../../graphics/colour.js';
import type { Rect } from '../../../../graphics/geometry.js';
import { truncate } from '../../../../graphics/text.js';
import { THEME } from '../../../../ui/theme.js';
import { brushFor } from '../rules/brushes.js';
import { characterAt, type ProblemMark } from '../rules/draft.js';
import { signsOf } from '../rules/edits.js';
import { areaBetween } from '../rules/shapes.js';
import type { DraftCheck } from '../rules/draft-check.js';
import type { EditorModel } from '../rules/editor-model.js';
import { INKS } from './overlays.js';

const CHECKING: [string, Rgb] = ['checking…', THEME.muted];

function verdictOf({ verdict, seconds, marks, spent }: DraftCheck): [string, Rgb] {
  if (verdict === 'checking')
    return spent < 0.01 ? CHECKING : [`checking… ${Math.floor(spent * 100)}%`, THEME.muted];
  if (verdict === 'invalid') return [counted(marks.length, 'mistake'), THEME.warning];
  if (verdict !== 'finishable') return [verdict, THEME.warning];
  return marks.length > 0
    ? [`finishable, ${counted(marks.length, 'warning')}`, THEME.accent]
    : [`finishable in ${seconds} s`, INKS.reach];
}

function underCursor({ cursor, gesture, selection, draft, doc }: EditorModel): string {
  const area = selection ?? (gesture && areaBetween(gesture.from, cursor));
  if (area) return `${area.right - area.left} by ${area.bottom - area.top}`;
  const character = characterAt(draft, cursor);
  const sign = signsOf(doc).find(({ x, y }) => x === cursor.x && y === cursor.y);
  return sign?.words || (character === ' ' ? '' : (brushFor(character)?.name ?? ''));
}

/** Where the cursor is and what the checker says. A problem under the cursor has the whole line. */
export function drawStatusLine(
  canvas: Canvas,
  area: Rect,
  model: EditorModel,
  draftCheck: DraftCheck,
  file: string,
): void {
  const { cursor, draft } = model;
  const isHere = ({ at }: ProblemMark): boolean => at?.x === cursor.x && at.y === cursor.y;
  const isFresh = draftCheck.draft === draft;
  const problem = isFresh && !model.gesture ? draftCheck.marks.find(isHere) : undefined;
  const { col, row, cols } = area;
  if (problem) return void canvas.text(col, row, truncate(problem.message, cols), { fg: THEME.warning });
  const [verdict, fg] = isFresh ? verdictOf(draftCheck) : CHECKING;
  const used = canvas.text(col + cols, row, verdict, { fg, align: 'right' });
  const place = `${truncate(file, 24)}  ${cursor.x + 1},${cursor.y + 1}  ${underCursor(model)}`;
  canvas.text(col, row, truncate(place, cols - used - 1), { fg: THEME.ink });
}
