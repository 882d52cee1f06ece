import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { around, boxOf, grown, inset, lineOf, middleOf, rectOf, ROW } from '../../../graphics/geometry.js';
import { drawFrame } from '../../../ui/panel.js';
import { GOLD, GRASS, INK, LETTER_COLOURS, PAPER, SKY } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { drawWordPicture } from '../art/word-picture.js';
import { drawPlainTree } from '../art/tree.js';
import type { LettersFrame } from './frame.js';
import { treeOf, type PlacedLetter } from './layout.js';
import type { Medium } from './medium.js';
import { CURSOR, isShining, FOUND_KEY, wobbleOf } from './pieces.js';

/** The room that a word's picture takes. */
const PICTURE = { cols: 13, rows: 5 };

/** A round in plain characters, where the letters are toy blocks. */
export const PLAIN: Medium = {
  drawPiece: drawBlock,
  drawBackdrop(canvas, { page }) {
    canvas.fill(canvas.area, SKY);
    canvas.fill(page.foundRow, GRASS);
    drawPlainTree(canvas, treeOf(page, 0));
  },
  drawFoundKey: (canvas, box) => drawFrame(canvas, rectOf(box), FOUND_KEY),
  drawSignBoard(canvas, sign, zoom, hop) {
    // One more row lets a letter of seven stand clear of the frame.
    const rise = rectOf(sign).rows === 8 ? ROW : 0;
    const board = { ...sign, y: sign.y - rise, height: sign.height + rise };
    canvas.fill(rectOf(board), PAPER);
    drawFrame(canvas, rectOf(board), hop > 0 ? LETTER_COLOURS[0] : INK, true);
    return grown(board, 2 * zoom - 2, 2 * zoom - ROW);
  },
  drawSpeaker(canvas, box) {
    const { col, row } = canvas.cellAt(...middleOf(box));
    canvas.art(col - 4, row - 2, ['  /| \\', '[| | ) )', '  \\| /'], INK);
  },
  drawSticker(canvas, { symbol, picture }, middle, radius) {
    const { col, row } = canvas.cellAt(...middle);
    const size = { cols: Math.floor(radius), rows: PICTURE.rows };
    const rect = { col: Math.round(col - size.cols / 2), row: Math.floor(row - 2), ...size };
    canvas.fill(rect, PAPER);
    if (size.cols >= PICTURE.cols) drawWordPicture(canvas, picture, around(...middle, radius));
    else drawLetter(canvas, boxOf(rect), { character: symbol }, { colour: INK, scale: 1 });
  },
  cardSize: () => ({ cols: 20, rows: 8 }),
  cardScale: () => 1,
  signMargin: 0,
  smallLetterDrop: 0,
};

function drawBlock(canvas: Canvas, frame: LettersFrame, piece: PlacedLetter, isCursor: boolean): void {
  const rect = rectOf(piece.box);
  const shines = isShining(frame, piece);
  const colour = LETTER_COLOURS[piece.colour];
  canvas.fill(rect, shines ? (piece.picture ? GOLD : INK) : isCursor ? CURSOR : PAPER);
  drawFrame(canvas, rect, shines ? (piece.picture ? INK : GOLD) : colour, shines);
  // On the lowest cards, a letter of five rows needs the frame's top row too.
  const inside = boxOf(rect.rows < 7 ? lineOf(inset(rect, 1, 0), 0, rect.rows - 1) : inset(rect, 1, 1));
  const ink = shines ? WHITE : INK;
  const isLarge = frame.kind === 'lesson';
  if (piece.picture) drawWordPicture(canvas, piece.picture, inside);
  else if (isLarge) drawLetter(canvas, inside, piece, { colour: ink, scale: Math.max(2, piece.scale) });
  // On a large card the character itself stands in the frame, and carries the marks that need no colour.
  const [before, after] = shines ? '><' : wobbleOf(frame, piece) ? 'xx' : isCursor ? '[]' : '  ';
  const label = piece.picture
    ? (before + after).trim() && `${before} * ${after}`
    : before + piece.character + after;
  canvas.text(rect.col + rect.cols / 2, rect.row + (isLarge ? rect.rows - 1 : rect.rows >> 1), label, {
    fg: piece.picture ? INK : ink,
    bold: true,
    marked: isCursor,
    align: 'centre',
  });
}
