import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import { drawHighlight, drawPanel } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import type { Player } from '../stores/players.js';
import { discIn, drawPortrait } from './portraits.js';

/** A player's card has their portrait. The cards for a new player and for more players have a sign. */
export type PlayerCard = Command & ({ player: Player } | { sign: '+' | '>' });

const ACROSS = 5;
export const MOST_CARDS = 2 * ACROSS;

/** Lays the cards out in one or two rows, as large as they can be. */
export function inGrid(area: Rect, labels: readonly string[]): Rect[] {
  const down = Math.ceil(labels.length / ACROSS);
  const across = Math.ceil(labels.length / down);
  const rows = Math.min(Math.floor((area.rows + 1) / down) - 1, Math.floor(area.cols / across / 2) + 2, 16);
  const cols = Math.min(2 * Math.floor(area.cols / across / 2) - 2, Math.max(14, 2 * rows - 2));
  const all = centred(area, { cols: across * (cols + 2) - 2, rows: down * (rows + 1) - 1 });
  return labels.map((_, index) => ({
    col: all.col + (index % across) * (cols + 2),
    row: all.row + Math.floor(index / across) * (rows + 1),
    cols,
    rows,
  }));
}

/** The cards from `first` on. If there are too many for a page, the last is More, which gives the next page's first. */
export function pageOf(cards: PlayerCard[], first: number, turnTo: (first: number) => void): PlayerCard[] {
  if (cards.length <= MOST_CARDS) return cards;
  const next = first + MOST_CARDS - 1;
  const turn = (): void => turnTo(next < cards.length ? next : 0);
  return [...cards.slice(first, next), { label: 'More', sign: '>', run: turn }];
}

export function drawPlayerCard(canvas: Canvas, area: Rect, card: PlayerCard, isLit: boolean): void {
  const label = (canvas.plain ? drawPlainCard : drawPictureCard)(canvas, area, card, isLit);
  canvas.text(label.col + label.cols / 2, label.row, truncate(card.label, label.cols - 2), {
    fg: isLit ? THEME.night : THEME.ink,
    bold: true,
    marked: isLit,
    align: 'centre',
  });
}

/** Where a card's picture and its label go, with so many rows left free above the one and below the other. */
function layOutCard(area: Rect, above: number, below: number): { face: Rect; label: Rect } {
  const label = lineOf(area, area.rows - 1 - below);
  const rows = label.row - area.row - above - (area.rows > 9 ? 1 : 0);
  return { face: lineOf(inset(area, 1, 0), above, rows), label };
}

/** Draws a card but for its words, and returns where they go. */
function drawPictureCard(canvas: Canvas, area: Rect, card: PlayerCard, isLit: boolean): Rect {
  const margin = area.rows > 7 ? 1 : 0;
  const { face, label } = layOutCard(area, margin, margin);
  drawPanel(canvas, area, { ...THEME, paper: isLit ? THEME.accent : THEME.raised });
  if ('player' in card) drawPortrait(canvas, face, card.player.picture);
  else drawSign(canvas, face, card.sign);
  return label;
}

function drawPlainCard(canvas: Canvas, area: Rect, card: PlayerCard, isLit: boolean): Rect {
  const { face, label } = layOutCard(area, 1, 0);
  const { col, row } = centred(face, { cols: 1, rows: 1 });
  drawPanel(canvas, area, { ...THEME, paper: THEME.raised });
  if ('player' in card) drawPortrait(canvas, face, card.player.picture);
  else canvas.text(col, row, card.sign, { fg: THEME.ink, bold: true });
  drawHighlight(canvas, label, isLit ? THEME.accent : THEME.raised, isLit);
  return label;
}

function drawSign(canvas: Canvas, area: Rect, sign: '+' | '>'): void {
  const pen = discIn(canvas, area);
  pen.circle(0, 0, 10, THEME.paper);
  if (sign === '>')
    return pen.stroke(
      [
        [-2, -4],
        [3, 0],
        [-2, 4],
      ],
      2,
      THEME.ink,
    );
  pen.roundBlock({ x: -5, y: -1, width: 10, height: 2 }, 1, THEME.ink);
  pen.roundBlock({ x: -1, y: -5, width: 2, height: 10 }, 1, THEME.ink);
}
