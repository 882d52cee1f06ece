import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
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
import { drawPanel } from '../../../ui/panel.js';
import { INK, LETTER_COLOURS, PAPER } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { drawWordPicture } from '../art/word-picture.js';
import { exampleOf } from '../rules/alphabet.js';
import { isWordStep } from '../rules/questions.js';
import { isDigit, symbolOf } from '../rules/symbols.js';
import type { Prompt, LettersFrame } from './frame.js';
import type { Medium } from './medium.js';
import { exampleFor, missText, signContentOf, rewardText } from './words.js';

/** How long a card stays up in a round through the alphabet. */
export const CARD_MS = 3500;
const CARD_COLOURS = { paper: PAPER, ink: INK, accent: INK };

/** The board that the tree holds. Its letter is in ink, so that the shape must be matched and not the colour. */
export function drawSign(
  canvas: Canvas,
  { alphabet, page: { sign, zoom } }: LettersFrame,
  prompt: Prompt,
  { hop, canSpeak }: { hop: number; canSpeak: boolean },
  medium: Medium,
): void {
  const inner = grown(medium.drawSignBoard(canvas, sign, zoom, hop), -2 * zoom);
  const content = signContentOf(alphabet, prompt, canSpeak);
  // The blocks of a plain heap are single characters, so the sign has one to match as well as its large letter.
  if (canvas.plain && content.shows === 'letter') {
    const { col, row, cols, rows } = rectOf(sign);
    canvas.text(col + cols / 2, row + rows - 1, ` ${content.character} `, {
      fg: INK,
      bold: true,
      align: 'centre',
    });
  }
  if (content.shows === 'letter')
    drawLetter(canvas, grown(inner, canvas.plain ? 0 : -3 * zoom), content, {
      colour: INK,
      scale: Math.max(1.6, inner.width / 15),
    });
  else if (content.shows === 'voice') medium.drawSpeaker(canvas, grown(inner, -2 * zoom));
  else if (content.shows === 'question mark')
    drawBigText(canvas, '?', rectOf(grown(sign, -ROW)), { colour: INK });
  else drawWordPicture(canvas, content.picture, grown(inner, -medium.signMargin * zoom));
}

/** The top right corner of the field, or higher where a letter lies there: a card never hides one. */
function cornerCard({ page: { field, zoom }, lying }: LettersFrame, caption: string, medium: Medium): Rect {
  const usual = medium.cardSize(zoom);
  const size = { ...usual, cols: Math.max(usual.cols, caption.length + 2) };
  const col = Math.round(rectOf(field).col + rectOf(field).cols) - size.cols;
  const left = boxOf({ col, row: 0, ...size }).x - 2;
  const under = lying.filter(({ box }) => box.x + box.width > left).map(({ box }) => box.y);
  const bottom = Math.floor(Math.min(field.y + size.rows * ROW, ...under.map((y) => y - 2)) / ROW);
  return { col, row: Math.max(0, bottom - size.rows), cols: size.cols, rows: Math.min(size.rows, bottom) };
}

/** Draws a card with its caption, and returns the square above that. */
function drawCard(canvas: Canvas, rect: Rect, caption: string, age: number, medium: Medium): Box {
  drawPanel(canvas, rect, CARD_COLOURS);
  const captionRows = rect.rows > 9 ? 2 : 1;
  const text = { fg: INK, bold: true, align: 'centre' as const };
  canvas.text(rect.col + rect.cols / 2, rect.row + rect.rows - captionRows, caption, text);
  const above = boxOf({ ...rect, rows: rect.rows - captionRows });
  const grow = canvas.reducedMotion ? 1 : medium.cardScale(age);
  const half = (above.height / 2 - captionRows) * grow;
  return around(above.x + above.width / 2, above.y + above.height / 2 + captionRows / 2, half);
}

/** Between a lesson's questions, the letter and its picture have the whole field. A word is in the tree. */
function drawLessonReward(
  canvas: Canvas,
  { alphabet, page, foundAt, now }: LettersFrame,
  reward: NonNullable<LettersFrame['reward']>,
  medium: Medium,
): void {
  const { wanted, step, colour } = reward;
  const field = rectOf(page.field);
  const rows = Math.min(field.rows - 1, Math.round(14 * page.zoom));
  const cols = Math.min(field.cols - 4, Math.round(rows * (isWordStep(step) ? 2.6 : 3.9)));
  const rect = {
    col: field.col + ((field.cols - cols) >> 1),
    row: field.row + ((field.rows - rows + 1) >> 1),
    cols,
    rows,
  };
  const square = drawCard(canvas, rect, rewardText(alphabet, reward), now - foundAt!, medium);
  const shift = boxOf(rect).width * 0.23;
  const example = exampleFor(alphabet, reward);
  if (isWordStep(step)) return drawWordPicture(canvas, example!.picture, square);
  if (example) drawWordPicture(canvas, example.picture, { ...square, x: square.x + shift });
  const forms = isDigit(wanted) ? [wanted] : [symbolOf(wanted), wanted.toLowerCase()];
  const scale = shift / 13;
  forms.forEach((character, index) => {
    const [x, y] = middleOf(square);
    const across = x - (example ? shift : 0) + (index - (forms.length - 1) / 2) * 12.5 * scale;
    const box = around(across, y + index * scale * medium.smallLetterDrop, 5.4 * scale, 8 * scale);
    drawLetter(canvas, box, { character, isOnLine: true }, { colour: LETTER_COLOURS[colour], scale });
  });
}

/** The name of a wrong pick, or the picture of the letter just found. */
export function drawCards(canvas: Canvas, frame: LettersFrame, medium: Medium): void {
  const { alphabet, kind, miss, reward, foundLetters, now, page } = frame;
  const found = foundLetters.at(-1);
  if (reward) return drawLessonReward(canvas, frame, reward, medium);
  if (miss && now - miss.at < CARD_MS) {
    const { character, box, colour } = miss.piece;
    if (kind === 'lesson') {
      const { col, row } = canvas.cellAt(box.x + box.width / 2, box.y);
      const text = missText(alphabet, miss.piece);
      const cols = text.length + 4;
      // A heap leaves its top right corner free.
      const left = Math.min(frame.hasHeap ? Infinity : Math.round(col) - (cols >> 1) - 1, canvas.cols - cols);
      const rect = {
        col: left,
        row: frame.hasHeap ? rectOf(page.field).row - 1 : Math.floor(row) - 3,
        cols,
        rows: 3,
      };
      drawPanel(canvas, rect, CARD_COLOURS);
      return void canvas.text(rect.col + 2, rect.row + 1, text, { fg: INK, bold: true });
    }
    const caption = missText(alphabet, miss.piece);
    const square = drawCard(canvas, cornerCard(frame, caption, medium), caption, Infinity, medium);
    drawLetter(canvas, square, { character }, { colour: LETTER_COLOURS[colour], scale: 1.7 * page.zoom });
  } else if (found && !miss && kind !== 'lesson' && now - found.at < CARD_MS) {
    const { character } = found.piece;
    const caption = rewardText(alphabet, { wanted: character });
    const square = drawCard(canvas, cornerCard(frame, caption, medium), caption, now - found.at, medium);
    drawWordPicture(canvas, exampleOf(alphabet, character)!.picture, square);
  }
}
