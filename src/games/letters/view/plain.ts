import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { around, middleOf, rectOf } from '../../../graphics/geometry.js';
import { drawFrame } from '../../../ui/panel.js';
import { GOLD, GRASS, INK, LETTER_COLOURS, PAPER, SKY } from '../art/colours.js';
import { drawWordPicture } from '../art/word-picture.js';
import { drawPlainTree } from '../art/tree.js';
import type { LettersFrame } from './frame.js';
import { treeOf, type PlacedLetter } from './layout.js';
import type { Medium } from './medium.js';
import { CURSOR, isShining, FOUND_KEY, wobbleOf } from './pieces.js';

/** A round in plain characters, where the letters are toy blocks. */
export const PLAIN: Medium = {
  drawPiece: drawBlock,
  drawBackdrop(canvas, { page }) {
    canvas.fill(canvas.area, SKY);
    canvas.fill(page.foundRow, GRASS);
    drawPlainTree(canvas, treeOf(page, 0));
  },
  drawFoundKey: (canvas, box) => drawFrame(canvas, rectOf(box), FOUND_KEY),
  drawSignBoard(canvas, sign, _zoom, hop) {
    canvas.fill(rectOf(sign), PAPER);
    drawFrame(canvas, rectOf(sign), hop > 0 ? LETTER_COLOURS[0] : INK, true);
    return sign;
  },
  drawSpeaker(canvas, box) {
    const { col, row } = canvas.cellAt(...middleOf(box));
    canvas.art(col - 4, row - 2, ['  /| \\', '[| | ) )', '  \\| /'], INK);
  },
  drawSticker: (canvas, picture, middle, radius) =>
    drawWordPicture(canvas, picture, around(...middle, radius)),
  stickerWidth: () => 28,
  cardSize: () => ({ cols: 20, rows: 8 }),
  cardScale: () => 1,
  signMargin: 0,
  smallLetterDrop: 0,
};

function drawBlock(canvas: Canvas, frame: LettersFrame, piece: PlacedLetter, isCursor: boolean): void {
  const rect = rectOf(piece.box);
  const shines = isShining(frame, piece);
  const colour = LETTER_COLOURS[piece.colour];
  canvas.fill(rect, shines ? INK : isCursor ? CURSOR : PAPER);
  drawFrame(canvas, rect, shines ? GOLD : colour, shines);
  const [before, after] = shines ? '><' : wobbleOf(frame, piece) ? 'xx' : isCursor ? '[]' : '  ';
  canvas.text(rect.col + rect.cols / 2, rect.row + (rect.rows >> 1), before + piece.character + after, {
    fg: shines ? WHITE : INK,
    bold: true,
    marked: isCursor,
    align: 'centre',
  });
}
