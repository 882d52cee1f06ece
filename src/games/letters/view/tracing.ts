import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import {
  alongPath,
  boxOf,
  centred,
  grown,
  middleOf,
  rectOf,
  type Point,
  type Rect,
} from '../../../graphics/geometry.js';
import { drawStrokes } from '../../../graphics/strokes.js';
import { drawFrame } from '../../../ui/panel.js';
import { GOLD, INK, LETTER_COLOURS, PAPER } from '../art/colours.js';
import type { Tracing } from '../rules/tracing.js';
import type { LettersLayout } from './layout.js';

// Lengths are in the stroke font's units.
const THICKNESS = 1.7;
const MARGIN = 1.5;
/** A short letter is enlarged as if it were this high. */
const LEAST_HEIGHT = 7;
const FAINT: Rgb = 0xcfd3e6;
const CRAYON = LETTER_COLOURS[5];
const START = LETTER_COLOURS[0];
/** The arrow lies so many of the stroke's points ahead of the pen. */
const ARROW_AT = 6;

/** The sheet of paper, and where on it the font's origin lies. `scale` is the size of one of the font's units. */
export interface Sheet {
  rect: Rect;
  origin: Point;
  scale: number;
}

export function sheetOf({ field }: LettersLayout, { strokes }: Tracing): Sheet {
  const room = rectOf(field);
  const rect = centred(room, { cols: Math.min(room.cols - 4, Math.round(room.rows * 3.2)), rows: room.rows });
  const paper = grown(boxOf(rect), -2, -1);
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const scale = Math.min(
    paper.width / (right - left + 2 * MARGIN),
    paper.height / (Math.max(bottom - top, LEAST_HEIGHT) + 2 * MARGIN),
  );
  const [x, y] = middleOf(paper);
  return { rect, scale, origin: [x - (scale * (left + right)) / 2, y - (scale * (top + bottom)) / 2] };
}

/** A point of the canvas in the font's units. */
export const onSheet = ({ origin, scale }: Sheet, [x, y]: Point): Point => [
  (x - origin[0]) / scale,
  (y - origin[1]) / scale,
];

/** Where the arrow lies, and the way that it points. A dot has none. */
function arrowOf(ahead: readonly Point[]): { at: Point; way: Point } | undefined {
  if (ahead.length < 4) return undefined;
  const place = Math.min(ARROW_AT, ahead.length - 1);
  const [[x1, y1], [x2, y2]] = [ahead[place - 1], ahead[place]];
  const length = Math.hypot(x2 - x1, y2 - y1);
  return { at: [x2, y2], way: [(x2 - x1) / length, (y2 - y1) / length] };
}

function drawPlain(canvas: Canvas, { rect, origin, scale }: Sheet, tracing: Tracing, guide?: Point): void {
  const mark = ([x, y]: Point, text: string, fg: Rgb): void => {
    const { col, row } = canvas.cellAt(origin[0] + x * scale, origin[1] + y * scale);
    canvas.text(Math.floor(col) - 1, Math.floor(row), text, { fg, bold: true });
  };
  const { strokes, drawn, ahead } = tracing;
  canvas.fill(rect, PAPER);
  drawFrame(canvas, rect, INK);
  for (const point of strokes.flat()) mark(point, '...', INK);
  for (const point of ahead) mark(point, ':::', INK);
  for (const point of drawn.flat()) mark(point, '###', CRAYON);
  const arrow = arrowOf(ahead);
  if (arrow) {
    const [dx, dy] = arrow.way;
    mark(
      arrow.at,
      (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? '>' : '<') : dy > 0 ? 'v' : '^').repeat(3),
      START,
    );
  }
  if (guide) mark(guide, ' * ', START);
  mark(ahead[0], '(@)', START);
}

/** The faint letter, what has been drawn over it, and the pen with its arrow. `shown` is how far a guide has run ahead. */
export function drawTracing(canvas: Canvas, page: LettersLayout, tracing: Tracing, shown?: number): void {
  if (tracing.isDone) return;
  const sheet = sheetOf(page, tracing);
  const { strokes, drawn, ahead } = tracing;
  const guide = shown === undefined || canvas.reducedMotion ? undefined : alongPath(ahead, shown);
  if (canvas.plain) return drawPlain(canvas, sheet, tracing, guide);
  canvas.roundBlock(boxOf(sheet.rect), 3, WHITE);
  const pen = canvas.at(...sheet.origin, sheet.scale);
  // Of 16 colours, the two pale ones would both be white.
  const [faint, next] = canvas.depth > 1 ? [FAINT, lighten(GOLD, 0.15)] : [0x909090, GOLD];
  drawStrokes(pen, strokes, THICKNESS, faint);
  drawStrokes(pen, [ahead], THICKNESS, next);
  drawStrokes(pen, drawn, THICKNESS, CRAYON);
  const arrow = arrowOf(ahead);
  if (arrow) {
    const [[x, y], [dx, dy]] = [arrow.at, arrow.way];
    pen.polygon(
      [x + dx, y + dy, x - dx * 0.5 - dy, y - dy * 0.5 + dx, x - dx * 0.5 + dy, y - dy * 0.5 - dx],
      INK,
    );
  }
  if (guide) pen.circle(...guide, 0.6, START);
  pen.circle(...ahead[0], 1.25, START);
  if (!canvas.isBlocks) pen.ring(...ahead[0], 0.6, 0.25, WHITE);
}
