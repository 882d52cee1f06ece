import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { boxOf, inset, ROW, type Box, type Rect } from '../../../graphics/geometry.js';
import { drawFrame } from '../../../ui/panel.js';
import { borderFor } from './layout.js';
import { drawLetter, INK, LETTER_COLOURS, outlineOf } from './letter.js';
import { drawPage } from './page.js';
import { drawPalm, drawPlainPalm, type Palm } from './palm.js';

/** Letters that tumble from the tree: across and down the picture, then tilt and colour. */
const TUMBLING: [character: string, across: number, down: number, tilt: number, colour: number][] = [
  ['A', 0.12, 0.8, -16, 0],
  ['B', 0.32, 0.82, 12, 5],
  ['C', 0.7, 0.82, -10, 6],
  ['Z', 0.89, 0.76, 18, 1],
];

/** The palm on its sand, with letters at its foot. */
export function drawTreePicture(canvas: Canvas, area: Rect): void {
  const box: Box = boxOf(area);
  const rise = box.height * 0.28;
  const middle = box.x + box.width / 2;
  const palm: Palm = {
    foot: [middle, box.y + box.height],
    crown: [middle, box.y + rise * 1.15],
    rise,
    spread: Math.min(box.width * 0.42, rise * 2.6),
  };
  if (canvas.plain) {
    canvas.clip(box, () => drawPlainPalm(canvas, { ...palm, crown: [middle, box.y + 2 * ROW] }));
    for (const [character, across, , , colour] of TUMBLING) {
      const block = {
        col: Math.round(area.col + area.cols * across) - 2,
        row: area.row + area.rows - 3,
        cols: 5,
        rows: 3,
      };
      canvas.fill(block, WHITE);
      drawFrame(canvas, block, LETTER_COLOURS[colour]);
      canvas.text(block.col + 2, block.row + 1, character, { fg: INK, bold: true });
    }
    return;
  }
  const scale = Math.max(box.height > 26 ? 1.1 : 0.85, Math.min(box.height / 38, box.width / 66));
  canvas.clip(box, () =>
    canvas.ellipse(middle, box.y + box.height, box.width / 2, box.height * 0.16, 0xffe7b0),
  );
  drawPalm(canvas, palm);
  for (const [character, across, down, tilt, colour] of TUMBLING) {
    const outline = outlineOf({ character, tilt, hasBaseline: false });
    const y = box.y + Math.min(box.height * down, box.height - (outline.height * scale) / 2);
    const style = { colour: LETTER_COLOURS[colour], depth: canvas.depth };
    drawLetter(canvas.at(box.x + box.width * across, y, scale), outline, style);
  }
}

export function drawCover(canvas: Canvas, clear: Rect): void {
  const border = borderFor(canvas, canvas.plain);
  drawPage(canvas, border);
  const page = inset(clear, border / 2 + 1, Math.ceil(border / ROW));
  const titleRows = Math.max(5, Math.round(page.rows * 0.25));
  const titleTop = page.row + (page.rows > 19 ? 1 : 0);
  const colours = [0, 1, 2, 5, 6, 3, 7].map((index) => LETTER_COLOURS[index]);
  drawBigText(canvas, 'LETTERS', { ...page, row: titleTop, rows: titleRows }, { colour: colours });
  const subtitleRow = titleTop + titleRows;
  canvas.text(page.col + page.cols / 2, subtitleRow, 'The day they fell out of the tree', {
    fg: INK,
    align: 'centre',
  });
  drawTreePicture(canvas, { ...page, row: subtitleRow + 1, rows: page.row + page.rows - subtitleRow - 1 });
}
