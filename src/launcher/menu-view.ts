import { drawBigText } from '../graphics/big-text.js';
import type { Canvas } from '../graphics/canvas.js';
import { boxOf, grown, inset, lineOf, type Rect } from '../graphics/geometry.js';
import { withinRounded } from '../graphics/mask.js';
import { textWidth, truncate } from '../graphics/text.js';
import { cornerOf, drawFrame, drawRounded, drawShadow, isSmooth } from '../ui/panel.js';
import { THEME } from '../ui/theme.js';
import type { Card } from './app.js';
import { drawFineCup, drawFineNight } from './menu-art.js';

const SKY = [THEME.night, 0x2a1f4a];
const WORDMARK = [
  THEME.accent,
  THEME.accent,
  THEME.accent,
  THEME.ink,
  THEME.ink,
  THEME.ink,
  THEME.ink,
  THEME.ink,
];
/** The frame of the card in focus, in units. */
const RIM = 0.8;
const TAGLINE_COLS = 24;
const TEA = 0xe58f65;
const PLAIN_CUP = ['  ) )  ', '.-----.', '|     |)', "`-----'"];

export function drawNight(canvas: Canvas): void {
  if (isSmooth(canvas)) drawFineNight(canvas, SKY);
  else canvas.gradient(boxOf(canvas.area), SKY);
}

function drawCup(canvas: Canvas, area: Rect): void {
  if (canvas.plain) return canvas.art(area.col, area.row, PLAIN_CUP.slice(-area.rows), THEME.accent);
  const { x, y, height } = boxOf(area);
  const unit = height / 16;
  if (!canvas.isBlocks) return drawFineCup(canvas.at(x, y, unit));
  const at = (across: number, down: number): [number, number] => [x + across * unit, y + down * unit];
  canvas.ring(...at(14, 9.5), 2.4 * unit, 1.5 * unit, THEME.ink);
  canvas.clip({ x, y: y + 6 * unit, width: 16 * unit, height: 8 * unit }, () =>
    canvas.ellipse(...at(7, 6), 6.5 * unit, 8.6 * unit, THEME.ink),
  );
  canvas.rect(...at(0.8, 8), 12.4 * unit, 2 * unit, TEA);
  for (const across of [5, 9]) {
    canvas.line(...at(across, 4.2), ...at(across - 0.8, 2.6), 1.2 * unit, THEME.muted);
    canvas.line(...at(across - 0.8, 2.6), ...at(across + 0.2, 1), 1.2 * unit, THEME.muted);
  }
}

/** The two rows at the right of the header. */
export function taglineArea({ col, row, cols, rows }: Rect): Rect {
  return { col: col + cols - TAGLINE_COLS, row: row + (rows >> 1) - 1, cols: TAGLINE_COLS, rows: 2 };
}

/** With `offersTrial`, the tagline makes way for that offer's button. */
export function drawHeader(canvas: Canvas, area: Rect, offersTrial = false): void {
  if (area.rows === 0) return;
  if (area.rows < 3)
    return void canvas.text(area.col + area.cols / 2, area.row, 'teabreak', {
      fg: THEME.accent,
      bold: true,
      align: 'centre',
    });
  const isLarge = area.rows > 4;
  const rows = canvas.plain ? Math.min(4, area.rows) : isLarge ? area.rows - 1 : area.rows;
  const cupCols = canvas.plain ? 10 : Math.round(rows * 2.6);
  const word = {
    col: area.col + cupCols,
    row: area.row + (isLarge ? 1 : 0),
    cols: area.cols - cupCols - TAGLINE_COLS,
    rows: isLarge ? area.rows - 2 : area.rows,
  };
  drawCup(canvas, { ...area, rows });
  // Fine strokes fill their area, so they get a margin that blocks cannot spare.
  const margin = isSmooth(canvas) ? Math.min(word.rows * 0.15, (word.rows - 2.5) / 2) : 0;
  drawBigText(canvas, 'teabreak', inset(word, 0, margin), { colour: WORDMARK, align: 'left' });
  const { row } = taglineArea(area);
  const lines = offersTrial
    ? ['This terminal has pixels']
    : ['A timer for your work,', 'games for your breaks.'];
  lines.forEach((line, index) =>
    canvas.text(area.col + area.cols, row + index, line, { fg: THEME.muted, align: 'right' }),
  );
}

const labelRowsOf = ({ cols, rows }: Rect): number => (rows >= 12 && cols >= 42 ? 2 : 1);

/** The part of a card that holds its picture. */
export function cardPicture(card: Rect, plain: boolean): Rect {
  const above = lineOf(card, 0, card.rows - labelRowsOf(card));
  return plain ? { ...inset(above, 1, 1), rows: above.rows - 1 } : above;
}

/** Draws a card's picture, whose top corners are the card's. */
export function drawCardPicture(canvas: Canvas, area: Rect, draw: () => void): void {
  if (!isSmooth(canvas)) return draw();
  const box = boxOf(area);
  const radius = cornerOf(canvas) - RIM / 2;
  withinRounded(canvas, { ...box, height: box.height + radius }, radius, draw);
}

function drawCardGround(canvas: Canvas, rect: Rect, label: Rect, isFocused: boolean): void {
  const box = boxOf(rect);
  const paper = isFocused ? THEME.accent : THEME.raised;
  if (isSmooth(canvas)) {
    const radius = cornerOf(canvas) - RIM / 2;
    const rim = isFocused ? RIM : canvas.pixel;
    drawShadow(canvas, grown(box, rim), radius + rim, 1.6, isFocused ? THEME.accent : undefined);
    return canvas.roundRect(grown(box, rim), radius + rim, paper);
  }
  if (isFocused && !canvas.plain) drawRounded(canvas, grown(box, 2), THEME.accent);
  canvas.fill(rect, THEME.paper);
  if (canvas.plain) drawFrame(canvas, rect, isFocused ? THEME.accent : THEME.muted, isFocused);
  canvas.fill(label, paper);
}

/** All of a card but its picture. */
export function drawAppCard(
  canvas: Canvas,
  rect: Rect,
  app: Card,
  summary: string,
  isFocused: boolean,
): void {
  const labelRows = labelRowsOf(rect);
  const label = lineOf(rect, rect.rows - labelRows, labelRows);
  drawCardGround(canvas, rect, label, isFocused);
  const style = { fg: isFocused ? THEME.night : THEME.ink, marked: isFocused };
  const quiet = { ...style, fg: isFocused ? THEME.night : THEME.muted };
  const title = `${isFocused ? '▸' : ''} ${app.title}`.trimStart();
  if (canvas.plain) canvas.text(label.col, label.row, ' '.repeat(label.cols), style);
  canvas.text(label.col + 1, label.row, title, { ...style, bold: true });
  canvas.text(label.col + label.cols - 1, label.row, truncate(summary, label.cols - textWidth(title) - 3), {
    ...quiet,
    align: 'right',
  });
  if (labelRows > 1) canvas.text(label.col + 1, label.row + 1, truncate(app.tagline, label.cols - 2), quiet);
}
