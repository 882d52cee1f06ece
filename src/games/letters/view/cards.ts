import { easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, WHITE } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import {
  around,
  boxOf,
  grown,
  middleOf,
  rectOf,
  ROW,
  type Box,
  type Rect,
} from '../../../graphics/geometry.js';
import { drawFrame, drawPanel } from '../../../ui/panel.js';
import { BARK, GOLD, INK, LETTER_COLOURS, PAPER } from '../art/colours.js';
import { drawLetter, LOWER_MIDDLE } from '../art/letter.js';
import type { Things } from '../art/load-things.js';
import { CHEER_MS } from '../rules/lesson.js';
import { isDigit, symbolOf } from '../rules/symbols.js';
import type { Ask, Frame } from './frame.js';
import type { Page } from './layout.js';
import { missText, promptOf, rewardText } from './words.js';

/** How long a card stays up in a round from A to Z. */
export const CARD_MS = 3500;
const POP_MS = 200;
const CARD_COLOURS = { paper: PAPER, ink: INK, accent: INK };

/** A loudspeaker, for a letter that is asked by its name alone. */
function drawVoice(canvas: Canvas, box: Box): void {
  const { col, row } = canvas.cellAt(...middleOf(box));
  if (canvas.plain) return canvas.art(col - 4, row - 2, ['  /| \\', '[| | ) )', '  \\| /'], INK);
  const pen = canvas.at(...middleOf(box), box.width / 26);
  pen.polygon([-11, -4, -6, -4, 0, -10, 0, 10, -6, 4, -11, 4], INK);
  for (const radius of [5, 10]) pen.stroke(arc(0, 0, radius, radius, -48, 48), 2, LETTER_COLOURS[5]);
}

/** The board that the tree holds. Its letter is in ink, so that the shape must be matched and not the colour. */
export function drawSign(
  canvas: Canvas,
  { sign, zoom }: Page,
  ask: Ask,
  { hop, canSpeak, things }: { hop: number; canSpeak: boolean; things: Things },
): void {
  const box = { ...sign, y: sign.y - (canvas.reducedMotion || canvas.plain ? 0 : hop * 3 * zoom) };
  const rim = hop > 0 ? GOLD : darken(BARK, 0.35);
  const inner = grown(box, -2 * zoom);
  if (canvas.plain) {
    canvas.fill(rectOf(box), PAPER);
    drawFrame(canvas, rectOf(box), hop > 0 ? LETTER_COLOURS[0] : INK, true);
  } else if (canvas.isBlocks) {
    canvas.block(box.x, box.y, box.width, box.height, rim);
    canvas.block(inner.x, inner.y, inner.width, inner.height, WHITE);
  } else {
    canvas.roundRect(grown(box, -0.8 * zoom), 4 * zoom, rim);
    canvas.roundRect(inner, 2.8 * zoom, WHITE);
    for (const side of [box.x + 1.4 * zoom, box.x + box.width - 1.4 * zoom])
      for (const finger of [-1, 0, 1]) {
        const y = box.y + box.height / 2 + finger * 1.7 * zoom;
        canvas.line(side - zoom, y, side + zoom, y, 1.9 * zoom, darken(BARK, 0.4));
        canvas.line(side - zoom, y, side + zoom, y, 1.3 * zoom, lighten(BARK, 0.1));
      }
  }
  const prompt = promptOf(ask, canSpeak);
  if (prompt.shows === 'letter')
    drawLetter(canvas, grown(inner, -3 * zoom), prompt, {
      colour: INK,
      scale: Math.max(1.5, inner.width / 15),
    });
  else if (prompt.shows === 'voice') drawVoice(canvas, grown(inner, -2 * zoom));
  else things.draw?.(canvas, ask.wanted, canvas.isBlocks ? inner : grown(inner, -0.8 * zoom));
}

/** The top right corner of the field, or higher where a letter lies there: a card never hides one. */
function cornerCard({ page: { field, zoom }, lying }: Frame, plain: boolean): Rect {
  const size = plain ? { cols: 20, rows: 8 } : { cols: Math.round(20 * zoom), rows: Math.round(9 * zoom) };
  const col = Math.round(rectOf(field).col + rectOf(field).cols) - size.cols;
  const left = boxOf({ col, row: 0, ...size }).x - 2;
  const under = lying.filter(({ box }) => box.x + box.width > left).map(({ box }) => box.y);
  const bottom = Math.floor(Math.min(field.y + size.rows * ROW, ...under.map((y) => y - 2)) / ROW);
  return { col, row: Math.max(0, bottom - size.rows), cols: size.cols, rows: Math.min(size.rows, bottom) };
}

/** Draws a card with its caption, and returns the square above that. */
function drawCard(canvas: Canvas, rect: Rect, caption: string, age: number): Box {
  drawPanel(canvas, rect, CARD_COLOURS);
  const captionRows = rect.rows > 9 ? 2 : 1;
  const text = { fg: INK, bold: true, align: 'centre' as const };
  canvas.text(rect.col + rect.cols / 2, rect.row + rect.rows - captionRows, caption, text);
  const above = boxOf({ ...rect, rows: rect.rows - captionRows });
  const grow = canvas.reducedMotion || canvas.isBlocks ? 1 : 0.6 + 0.4 * easeOut(age / POP_MS);
  const half = (above.height / 2 - captionRows) * grow;
  return around(above.x + above.width / 2, above.y + above.height / 2 + captionRows / 2, half);
}

/** Between a lesson's questions, the letter and its picture have the whole field. */
function drawLessonReward(canvas: Canvas, { page, rescued, now }: Frame, things: Things): void {
  const { piece, at } = rescued.at(-1)!;
  const field = rectOf(page.field);
  const rows = Math.min(field.rows - 1, Math.round(14 * page.zoom));
  const cols = Math.min(field.cols - 4, Math.round(rows * 3.9));
  const rect = {
    col: field.col + ((field.cols - cols) >> 1),
    row: field.row + ((field.rows - rows + 1) >> 1),
    cols,
    rows,
  };
  const square = drawCard(canvas, rect, rewardText(piece.character), now - at);
  const shift = boxOf(rect).width * 0.23;
  things.draw?.(canvas, piece.character, { ...square, x: square.x + shift });
  const forms = isDigit(piece.character)
    ? [piece.character]
    : [symbolOf(piece.character), piece.character.toLowerCase()];
  const scale = shift / 13;
  forms.forEach((character, index) => {
    const [x, y] = middleOf(square);
    const across = x - shift + (index - (forms.length - 1) / 2) * 12.5 * scale;
    const box = around(across, y + (canvas.plain ? 0 : index * scale * LOWER_MIDDLE), 5.4 * scale, 8 * scale);
    drawLetter(canvas, box, { character, isOnLine: true }, { colour: LETTER_COLOURS[piece.colour], scale });
  });
}

/** The name of a wrong pick, or the picture of the letter just found. */
export function drawCards(canvas: Canvas, frame: Frame, things: Things, isWon: boolean): void {
  const { kind, miss, rescued, now, page } = frame;
  const found = rescued.at(-1);
  if (miss && now - miss.at < CARD_MS) {
    const { character, box, colour } = miss.piece;
    if (kind === 'lesson') {
      const { col, row } = canvas.cellAt(box.x + box.width / 2, box.y);
      const rect = { col: Math.round(col) - 7, row: Math.floor(row) - 3, cols: 13, rows: 3 };
      drawPanel(canvas, rect, CARD_COLOURS);
      return void canvas.text(rect.col + 2, rect.row + 1, missText(character), { fg: INK, bold: true });
    }
    const square = drawCard(canvas, cornerCard(frame, canvas.plain), missText(character), Infinity);
    drawLetter(canvas, square, { character }, { colour: LETTER_COLOURS[colour], scale: 1.7 * page.zoom });
  } else if (found && !miss && now - found.at < (kind === 'lesson' || isWon ? CHEER_MS : CARD_MS)) {
    if (kind === 'lesson') return drawLessonReward(canvas, frame, things);
    const { character } = found.piece;
    const square = drawCard(canvas, cornerCard(frame, canvas.plain), rewardText(character), now - found.at);
    things.draw?.(canvas, character, square);
  }
}
