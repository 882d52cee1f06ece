import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import { drawConfetti } from '../../../graphics/particles.js';
import { wrap } from '../../../graphics/text.js';
import { drawFrame, drawRounded } from '../../../ui/panel.js';
import { ALPHABET, hintedAt, isFound, target, type Letter, type LettersState } from '../rules/round.js';
import { drawHeap } from './heap.js';
import type { LettersLayout } from './layout.js';
import { drawLetter, INK, LETTER_COLOURS, outlineOf, readableColour } from './letter.js';
import { drawPage } from './page.js';
import { drawPalm, drawPlainPalm, type Palm } from './palm.js';

interface RoundView {
  state: LettersState;
  layout: LettersLayout;
  time: number;
  isTyping: boolean;
  cursor?: Letter;
}

const QUIET: Rgb = 0x6f6590;
const SAND: Rgb = 0xfff0cf;
const KEY_ROWS = { top: 'QWERTYUIOP', middle: 'ASDFGHJKL', bottom: 'ZXCVBNM' };

const palms = new LayerCache(1);

function palmOf({ top, heap }: LettersLayout, plain: boolean): Palm {
  const box = boxOf(top);
  const middle = box.x + box.width / 2;
  const rise = plain ? 9 : box.height * 0.5;
  const spread = plain ? 28 : Math.min(box.width * 0.23, rise * 2.9);
  return {
    foot: [middle, heap.y + heap.height],
    crown: [middle, box.y + (plain ? box.height - 10 : rise * 1.12)],
    spread,
    rise,
  };
}

function drawBackdrop(canvas: Canvas, { border, foundRow, places }: LettersLayout, palm: Palm): void {
  drawPage(canvas, border);
  if (canvas.plain) return drawPlainPalm(canvas, palm);
  const sandTop = boxOf(foundRow).y - (border > ROW ? 2 : 0);
  canvas.rect(border, sandTop, canvas.width - 2 * border, canvas.height - border - sandTop, SAND);
  const heapTop = Math.min(...places.map(({ box }) => box.y));
  palms
    .get(canvas, `${heapTop} ${palm.rise}`, boxOf(canvas.area), (pen) => drawPalm(pen, palm, heapTop))
    .draw(canvas);
}

/** "Find" and the letter, in ink, so that it is the shape that must be matched and not the colour. */
function drawPrompt(canvas: Canvas, area: Rect, { character }: Letter, isTyping: boolean): void {
  const rows = Math.min(area.rows, 10);
  const size = canvas.plain ? { cols: 7, rows: 3 } : { cols: Math.round(rows * 2.1), rows };
  const card = {
    col: area.col + Math.max(7, Math.floor((area.cols - size.cols + 7) / 2)),
    row: area.row + ((area.rows - size.rows) >> 1),
    ...size,
  };
  const label = { fg: INK, bold: true, align: 'right' as const };
  canvas.text(card.col - 1, card.row + ((card.rows - 1) >> 1), isTyping ? 'Type' : 'Find', label);
  if (canvas.plain) {
    drawFrame(canvas, card, INK, true);
    canvas.text(card.col + 3, card.row + 1, character, { fg: INK, bold: true });
    return;
  }
  const box = boxOf(card);
  const outline = outlineOf({ character, tilt: 0, hasBaseline: false });
  drawRounded(canvas, { ...box, y: box.y + 2, height: box.height - (rows > 4 ? 4 : 2) }, SAND);
  const scale = (box.height - (rows > 4 ? 7 : 2)) / Math.max(12.2, outline.height);
  const middle = canvas.at(box.x + box.width / 2, box.y + box.height / 2 + (rows > 4 ? 0 : 1), scale);
  drawLetter(middle, outline, { colour: INK, depth: canvas.depth });
}

function advice({ state, isTyping }: RoundView, { character }: Letter): string {
  if (hintedAt(state) === undefined) {
    const verb = isTyping ? 'Press the key for' : 'Click the letter';
    return `${verb} ${character}, and it will climb the tree.`;
  }
  if (!isTyping) return `Look! ${character} is the one that shines.`;
  const [name] = Object.entries(KEY_ROWS).find(([, keys]) => keys.includes(character))!;
  return `Look for ${character} in the ${name} row of letter keys.`;
}

function drawFoundRow(canvas: Canvas, { state, layout: { foundRow } }: RoundView): void {
  const label = 'Letters found';
  const pitch = foundRow.cols >= 110 ? 3 : 2;
  const start = foundRow.col + Math.floor((foundRow.cols - label.length - 1 - ALPHABET.length * pitch) / 2);
  canvas.text(start, foundRow.row, label, { fg: INK });
  for (const letter of state.heap) {
    const col = start + label.length + 2 + letter.index * pitch;
    const fg = readableColour(LETTER_COLOURS[letter.colour]);
    if (isFound(state, letter)) canvas.text(col, foundRow.row, letter.character, { fg, bold: true });
    else canvas.text(col, foundRow.row, '·', { fg: lighten(QUIET, 0.4) });
  }
}

export function drawRound(canvas: Canvas, view: RoundView): void {
  const { state, layout, time } = view;
  const palm = palmOf(layout, canvas.plain);
  const wanted = target(state);
  drawBackdrop(canvas, layout, palm);
  if (wanted) {
    const { top } = layout;
    const side = { ...top, cols: Math.floor(top.cols / 2 - canvas.cellAt(palm.spread, 0).col) };
    const lines = wrap(advice(view, wanted), Math.min(24, side.cols - 2));
    drawPrompt(canvas, side, wanted, view.isTyping);
    lines.forEach((line, index) => {
      const row = top.row + ((top.rows - lines.length) >> 1) + index;
      canvas.text(top.col + top.cols - side.cols / 2, row, line, { fg: QUIET, bg: WHITE, align: 'centre' });
    });
  }
  drawFoundRow(canvas, view);
  drawHeap(canvas, { ...view, palm });
  if (!wanted) drawConfetti(canvas, time - state.foundAt.at(-1)!, LETTER_COLOURS);
}
