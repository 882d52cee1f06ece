import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, type Rect } from '../../../graphics/geometry.js';
import { powerUpsOnSale, PRICES, type PowerUp } from '../rules/play.js';
import { millisecondsLeft, MODES, movesLeft, type DotsState } from '../rules/state.js';
import type { DotsFrame } from './frame.js';
import { shopRow, type DotsLayout } from './layout.js';
import { GOLD, INK, MUTED, PAPER, RAISED, TRAY, WARNING } from './palette.js';

interface Readout {
  label: string;
  aside: string;
  value: number;
  colour: Rgb;
}

const FEW = { moves: 3, seconds: 10 };

/** The score, what is left, and the power-ups. */
export function drawPanel(canvas: Canvas, layout: DotsLayout, frame: DotsFrame): void {
  const { panel } = layout;
  const { state, best, notice } = frame;
  const bankRow = shopRow(layout, 0).row - 1;
  const rows = Math.floor((bankRow - panel.row) / 2);
  const score = {
    label: state.usedHint || state.usedPowerUp ? 'SCORE *' : 'SCORE',
    aside: best === undefined ? '' : `best ${best}`,
    value: state.score,
    colour: best !== undefined && state.score > best ? GOLD : INK,
  };
  drawReadout(canvas, { ...panel, rows }, score);
  drawReadout(canvas, { ...panel, row: panel.row + rows, rows }, allowanceOf(state));
  if (notice) return void canvas.text(panel.col, bankRow + 1, notice, { fg: GOLD, bold: true });
  drawHeading(
    canvas,
    { ...panel, row: bankRow },
    'BANK',
    `${state.bank} ${state.bank === 1 ? 'dot' : 'dots'}`,
    GOLD,
  );
  powerUpsOnSale(state).forEach((powerUp, index) =>
    drawPowerUp(canvas, shopRow(layout, index), powerUp, index + 1, frame),
  );
}

function allowanceOf(state: DotsState): Readout {
  const { limit } = MODES[state.mode];
  if (limit === 'none') return { label: 'MOVES', aside: 'endless', value: state.movesMade, colour: INK };
  if (limit === 'moves') {
    const value = movesLeft(state);
    return {
      label: 'MOVES LEFT',
      aside: `${value}/${state.allowance}`,
      value,
      colour: value <= FEW.moves ? WARNING : INK,
    };
  }
  const value = Math.ceil(millisecondsLeft(state) / 1000);
  return {
    label: 'SECONDS',
    aside: `${value}/${state.allowance / 1000}`,
    value,
    colour: value <= FEW.seconds ? WARNING : INK,
  };
}

function drawReadout(canvas: Canvas, area: Rect, { label, aside, value, colour }: Readout): void {
  drawHeading(canvas, area, label, aside, MUTED);
  const rows = canvas.plain ? 5 : Math.min(area.rows - 2, area.cols < 28 ? 5 : 8);
  drawBigText(
    canvas,
    String(value),
    { ...area, row: area.row + (area.rows > 11 ? 2 : 1), rows },
    { colour, align: 'left' },
  );
}

function drawHeading(
  canvas: Canvas,
  { col, row, cols }: Rect,
  label: string,
  aside: string,
  asideColour: Rgb,
): void {
  canvas.text(col, row, label, { fg: MUTED, bold: true });
  canvas.text(col + cols, row, aside, { fg: asideColour, align: 'right' });
}

function drawPowerUp(
  canvas: Canvas,
  rect: Rect,
  powerUp: PowerUp,
  key: number,
  { state, hand }: DotsFrame,
): void {
  const labels = {
    dot: 'one dot',
    colour: 'one colour',
    more: state.mode === 'timed' ? '+5 seconds' : '+5 moves',
  };
  const isAffordable = state.bank >= PRICES[powerUp];
  const marked = hand?.aiming === powerUp;
  const fg = marked ? PAPER : isAffordable ? INK : MUTED;
  const row = rect.row + (rect.rows - 1) / 2;
  const paper = marked ? GOLD : isAffordable && hand?.hovered === powerUp ? RAISED : TRAY;
  if (rect.rows > 1 && !canvas.plain) canvas.roundRect(boxOf({ ...rect, row: row - 0.5, rows: 2 }), 2, paper);
  else canvas.fill({ ...rect, row, rows: 1 }, paper);
  canvas.text(rect.col + 1, row, String(key), {
    fg: isAffordable && !marked ? GOLD : fg,
    bold: true,
    marked,
  });
  canvas.text(rect.col + 3, row, labels[powerUp], { fg, bold: isAffordable, marked });
  canvas.text(rect.col + rect.cols - 1, row, String(PRICES[powerUp]), { fg, align: 'right', marked });
}
