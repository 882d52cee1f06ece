import { counted } from '../../../core/words.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import type { PowerUp } from '../rules/events.js';
import { powerUpsOnSale, PRICES } from '../rules/play.js';
import {
  hadHelp,
  millisecondsLeft,
  MODES,
  movesLeft,
  type DotsState,
  type LevelAttempt,
} from '../rules/state.js';
import { starsEarned } from '../rules/journey/attempt.js';
import { levelHeading, starsText } from '../words.js';
import type { DotsFrame } from './frame.js';
import { drawGoals } from './goals.js';
import { shopRow, type DotsLayout } from './layout.js';
import type { Medium } from './medium.js';
import { GOLD, INK, MUTED, PAPER, RAISED, TRAY, WARNING } from './palette.js';

interface Readout {
  label: string;
  aside: string;
  value: number;
  colour: Rgb;
}

const FEW = { moves: 3, seconds: 10 };

/** The score, what is left, and the power-ups. */
export function drawPanel(canvas: Canvas, layout: DotsLayout, frame: DotsFrame, medium: Medium): void {
  const { panel } = layout;
  const { state, best, notice } = frame;
  const bankRow = shopRow(layout, 0).row - 1;
  const rows = Math.floor((bankRow - panel.row) / 2);
  const score = {
    label: hadHelp(state) ? 'SCORE *' : 'SCORE',
    aside: best === undefined ? '' : `best ${best}`,
    value: state.score,
    colour: best !== undefined && state.score > best ? GOLD : INK,
  };
  if (state.attempt)
    drawLevelPanel(canvas, { ...panel, rows: bankRow - panel.row }, frame, state.attempt, score, medium);
  else {
    drawReadout(canvas, { ...panel, rows }, score, medium);
    drawReadout(canvas, { ...panel, row: panel.row + rows, rows }, allowanceOf(state), medium);
  }
  if (notice) return void canvas.text(panel.col, bankRow + 1, notice, { fg: GOLD, bold: true });
  drawHeading(canvas, { ...panel, row: bankRow }, 'BANK', counted(state.bank, 'dot'), GOLD);
  powerUpsOnSale(state).forEach((powerUp, index) =>
    drawPowerUp(canvas, shopRow(layout, index), powerUp, index + 1, frame, medium),
  );
}

/** A level's name and goals, the moves that are left, and the stars that can still be had. */
function drawLevelPanel(
  canvas: Canvas,
  area: Rect,
  { state, shapes, looks, place }: DotsFrame,
  attempt: LevelAttempt,
  score: Readout,
  medium: Medium,
): void {
  const { level } = attempt;
  const goalRows = area.rows >= 20 ? 6 : area.rows >= 15 ? 4 : 3;
  const movesRows = Math.min(area.rows - goalRows - 3, 11);
  const movesTop = goalRows + 2 + Math.floor((area.rows - goalRows - movesRows - 3) / 3);
  const heading = levelHeading(level.name, place);
  const fitted = place === undefined || heading.length <= area.cols ? heading : `${place + 1}: ${level.name}`;
  canvas.text(area.col, area.row, truncate(fitted, area.cols), { fg: INK, bold: true });
  drawGoals(canvas, lineOf(area, 1, goalRows), attempt, { shapes, figure: looks.dots.figure }, medium);
  drawReadout(canvas, lineOf(area, movesTop, movesRows), allowanceOf(state), medium);
  const stars = starsEarned(state, level, state.movesMade + Number(!state.over));
  const spare =
    stars > 1
      ? `with ${state.allowance - level.stars[stars - 2]} left`
      : hadHelp(state)
        ? 'with help'
        : 'for a win';
  const row = area.row + movesTop + Math.min(movesRows - 1, area.cols < 28 ? 7 : 10);
  const width = canvas.text(area.col, row, starsText(stars), { fg: GOLD, bold: true });
  canvas.text(area.col + width + 1, row, spare, { fg: MUTED });
  drawHeading(canvas, lineOf(area, area.rows - 1), score.label, String(score.value), score.colour);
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

function drawReadout(
  canvas: Canvas,
  area: Rect,
  { label, aside, value, colour }: Readout,
  medium: Medium,
): void {
  drawHeading(canvas, area, label, aside, MUTED);
  const rows = medium.digitRows ?? Math.min(area.rows - 2, area.cols < 28 ? 5 : 8);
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
  medium: Medium,
): void {
  const labels = {
    dot: 'pop a dot',
    colour: 'pop colour',
    more: state.mode === 'timed' ? '+5 seconds' : '+5 moves',
  };
  const isAffordable = state.bank >= PRICES[powerUp];
  const marked = hand?.aiming === powerUp;
  const fg = marked ? PAPER : isAffordable ? INK : MUTED;
  const row = rect.row + (rect.rows - 1) / 2;
  const paper = marked ? GOLD : isAffordable && hand?.hovered === powerUp ? RAISED : TRAY;
  medium.drawButton(canvas, rect, paper);
  canvas.text(rect.col + 1, row, String(key), {
    fg: isAffordable && !marked ? GOLD : fg,
    bold: true,
    marked,
  });
  canvas.text(rect.col + 3, row, labels[powerUp], { fg, bold: isAffordable, marked });
  canvas.text(rect.col + rect.cols - 1, row, String(PRICES[powerUp]), { fg, align: 'right', marked });
}
