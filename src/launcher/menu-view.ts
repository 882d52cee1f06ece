import { drawBigText } from '../graphics/big-text.js';
import type { Canvas } from '../graphics/canvas.js';
import type { Rgb } from '../graphics/colour.js';
import { boxOf, grown, inset, lineOf, type Rect } from '../graphics/geometry.js';
import { withinRounded } from '../graphics/mask.js';
import { textWidth, truncate } from '../graphics/text.js';
import { cornerOf, drawFrame, drawRounded, drawShadow } from '../ui/panel.js';
import { THEME } from '../ui/theme.js';
import type { MenuCard } from './menu-contents.js';
import { drawPixelCup, drawPixelNight, TEA } from './menu-pixels.js';

const SKY = [THEME.night, 0x2a1f4a];
/** A colour for each letter of "teabreak". */
const WORDMARK = [...Array<Rgb>(3).fill(THEME.accent), ...Array<Rgb>(5).fill(THEME.ink)];
/** The frame of the card in focus, in units. */
const RIM = 0.8;
const TAGLINE_COLS = 24;
const PLAIN_CUP = ['  ) )  ', '.-----.', '|     |)', "`-----'"];

/** The parts of the menu that differ between pixels, blocks and plain characters. */
interface MenuStyle {
  drawNight(canvas: Canvas): void;
  /** Draws the cup at the left of the header, and returns how many columns it took. */
  drawCup(canvas: Canvas, header: Rect): number;
  /** The rows to leave above and below the large name. */
  nameMargin(rows: number): number;
  drawCardGround(canvas: Canvas, card: Rect, label: Rect, isFocused: boolean): void;
  /** Runs `draw` so that a card's picture keeps within the card's top corners. */
  withinCard(canvas: Canvas, area: Rect, draw: () => void): void;
}

const cupRows = ({ rows }: Rect): number => (rows > 4 ? rows - 1 : rows);
const labelColour = (isFocused: boolean): Rgb => (isFocused ? THEME.accent : THEME.raised);
const labelStyle = (isFocused: boolean): { fg: Rgb; marked: boolean } => ({
  fg: isFocused ? THEME.night : THEME.ink,
  marked: isFocused,
});

function drawBlockCup(canvas: Canvas, area: Rect): void {
  const { x, y, height } = boxOf(area);
  const unit = height / 16;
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

const PIXELS: MenuStyle = {
  drawNight: (canvas) => drawPixelNight(canvas, SKY),
  drawCup(canvas, header) {
    const { x, y, height } = boxOf({ ...header, rows: cupRows(header) });
    drawPixelCup(canvas.at(x, y, height / 16));
    return Math.round(cupRows(header) * 2.6);
  },
  // Fine strokes fill their area, so they get a margin that blocks cannot spare.
  nameMargin: (rows) => Math.min(rows * 0.15, (rows - 2.5) / 2),
  drawCardGround(canvas, card, _, isFocused) {
    const rim = isFocused ? RIM : canvas.pixel;
    const [box, radius] = [grown(boxOf(card), rim), cornerOf(canvas) - RIM / 2 + rim];
    drawShadow(canvas, box, radius, 1.6, isFocused ? THEME.accent : undefined);
    canvas.roundRect(box, radius, labelColour(isFocused));
  },
  withinCard(canvas, area, draw) {
    const [box, radius] = [boxOf(area), cornerOf(canvas) - RIM / 2];
    withinRounded(canvas, { ...box, height: box.height + radius }, radius, draw);
  },
};

const BLOCKS: MenuStyle = {
  drawNight: (canvas) => canvas.gradient(boxOf(canvas.area), SKY),
  drawCup(canvas, header) {
    drawBlockCup(canvas, { ...header, rows: cupRows(header) });
    return Math.round(cupRows(header) * 2.6);
  },
  nameMargin: () => 0,
  drawCardGround(canvas, card, label, isFocused) {
    if (isFocused) drawRounded(canvas, grown(boxOf(card), 2), THEME.accent);
    canvas.fill(card, THEME.paper);
    canvas.fill(label, labelColour(isFocused));
  },
  withinCard: (_canvas, _area, draw) => draw(),
};

const PLAIN: MenuStyle = {
  ...BLOCKS,
  drawCup(canvas, { col, row, rows }) {
    canvas.art(col, row, PLAIN_CUP.slice(-rows), THEME.accent);
    return 10;
  },
  drawCardGround(canvas, card, label, isFocused) {
    canvas.fill(card, THEME.paper);
    drawFrame(canvas, card, isFocused ? THEME.accent : THEME.muted, isFocused);
    canvas.fill(label, labelColour(isFocused));
    canvas.text(label.col, label.row, ' '.repeat(label.cols), labelStyle(isFocused));
  },
};

const styleOf = (canvas: Canvas): MenuStyle => (canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS);

export const drawNight = (canvas: Canvas): void => styleOf(canvas).drawNight(canvas);

export const drawCardPicture = (canvas: Canvas, area: Rect, draw: () => void): void =>
  styleOf(canvas).withinCard(canvas, area, draw);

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
  const style = styleOf(canvas);
  const cupCols = style.drawCup(canvas, area);
  const word = {
    col: area.col + cupCols,
    row: area.row + (isLarge ? 1 : 0),
    cols: area.cols - cupCols - TAGLINE_COLS,
    rows: isLarge ? area.rows - 2 : area.rows,
  };
  drawBigText(canvas, 'teabreak', inset(word, 0, style.nameMargin(word.rows)), {
    colour: WORDMARK,
    align: 'left',
  });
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

/** All of a card but its picture. */
export function drawCard(
  canvas: Canvas,
  rect: Rect,
  card: MenuCard,
  summary: string,
  isFocused: boolean,
): void {
  const labelRows = labelRowsOf(rect);
  const label = lineOf(rect, rect.rows - labelRows, labelRows);
  styleOf(canvas).drawCardGround(canvas, rect, label, isFocused);
  const style = labelStyle(isFocused);
  const quiet = { ...style, fg: isFocused ? THEME.night : THEME.muted };
  const title = `${isFocused ? '▸' : ''} ${card.title}`.trimStart();
  canvas.text(label.col + 1, label.row, title, { ...style, bold: true });
  canvas.text(label.col + label.cols - 1, label.row, truncate(summary, label.cols - textWidth(title) - 3), {
    ...quiet,
    align: 'right',
  });
  if (labelRows > 1) canvas.text(label.col + 1, label.row + 1, truncate(card.tagline, label.cols - 2), quiet);
}
