import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import { drawHighlight, drawPanel } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { drawPortrait } from '../players/portraits.js';
import { shownName, type Player } from '../stores/players.js';
import { forEachSeat, SEATS, type Pair, type Seat } from '../rules/contest.js';
import type { Contestant } from './versus.js';

/** Orange and blue stay apart in 16 colours, and for colour-blind eyes. */
const SEAT_COLOURS: Pair<Rgb> = [0xffb454, 0x6fd0ff];
/** Two names of this width fit one line with a score and a sentence. */
const NAME_COLS = 14;

export const contestantsOf = (players: Pair<Player>): Pair<Contestant> =>
  forEachSeat((seat) => ({
    name: truncate(shownName(players[seat].name), NAME_COLS),
    picture: players[seat].picture,
    colour: SEAT_COLOURS[seat],
  }));

/** One row in a player's colour, with a text in its middle. */
export function drawNameTag(canvas: Canvas, row: Rect, { colour }: Contestant, text: string): void {
  drawHighlight(canvas, row, colour, true);
  canvas.text(row.col + row.cols / 2, row.row, truncate(text, row.cols - 2), {
    fg: THEME.night,
    bold: true,
    marked: true,
    align: 'centre',
  });
}

/** A name tag that is as wide as its text, in the middle of a row. */
export function drawCaption(canvas: Canvas, row: Rect, player: Contestant, text: string): void {
  const cols = Math.min(row.cols, textWidth(text) + 4);
  drawNameTag(canvas, centred(row, { cols, rows: 1 }), player, text);
}

/** Such as `●●○`, for two of the three that win. */
export const pips = (won: number, of: number): string => '●'.repeat(won).padEnd(of, '○');

/** One row with each player's name and score at its ends, and a note between them. */
export function drawScoreboard(
  canvas: Canvas,
  row: Rect,
  players: Pair<Contestant>,
  scores: Pair<string>,
  note: string,
): void {
  const texts = forEachSeat((seat) => `${players[seat].name} ${scores[seat]}`);
  const widths = texts.map((text) => textWidth(text) + 2);
  canvas.fill(row, THEME.paper);
  for (const seat of SEATS) {
    const cols = widths[seat];
    drawNameTag(
      canvas,
      { ...row, col: row.col + seat * (row.cols - cols), cols },
      players[seat],
      texts[seat],
    );
  }
  const room = row.cols - widths[0] - widths[1];
  canvas.text(row.col + widths[0] + room / 2, row.row, truncate(note, room - 2), {
    fg: THEME.ink,
    bold: true,
    align: 'centre',
  });
}

/** The card that hands the keyboard to a player. Their picture tells a child who cannot read. */
export function drawTurnCard(canvas: Canvas, player: Contestant, lines: readonly string[]): void {
  const pictureRows = Math.max(6, Math.round(canvas.rows / 4));
  const cols = Math.max(30, 2 * pictureRows + 8, ...lines.map((line) => textWidth(line) + 6));
  const card = centred(canvas.area, { cols, rows: pictureRows + lines.length + 6 });
  drawPanel(canvas, card, THEME);
  drawPortrait(canvas, lineOf(card, 1, pictureRows), player.picture);
  drawCaption(canvas, lineOf(card, pictureRows + 2), player, `${player.name}'s turn`);
  lines.forEach((line, down) =>
    canvas.text(card.col + cols / 2, card.row + pictureRows + 4 + down, line, {
      fg: THEME.ink,
      align: 'centre',
    }),
  );
}

interface FaceOff {
  players: Pair<Contestant>;
  /** Drawn large between them. */
  score: string;
  colour: Rgb;
  /** The winner's picture is the larger. */
  winner?: Seat;
}

/** Both players' pictures over their names, with a score between them. */
export function drawFaceOff(canvas: Canvas, area: Rect, { players, score, colour, winner }: FaceOff): void {
  const cols = Math.max(NAME_COLS + 2, 2 * (area.rows - 1));
  const whole = centred(area, { cols: Math.min(area.cols, 4 * cols), rows: area.rows });
  for (const seat of SEATS) {
    const side = { ...whole, col: whole.col + seat * (whole.cols - cols), cols };
    const shrunk = winner === undefined || winner === seat || canvas.plain ? 0 : Math.floor(side.rows / 4);
    const { name, picture } = players[seat];
    drawPortrait(canvas, lineOf(side, shrunk, side.rows - 1 - shrunk), picture);
    const text = seat === winner && textWidth(name) + 6 <= cols ? `★ ${name} ★` : name;
    drawCaption(canvas, lineOf(side, side.rows - 1), players[seat], text);
  }
  const rows = Math.min(area.rows, Math.max(5, Math.round(area.rows * 0.6)));
  const middle = centred(inset(whole, cols + 1, 0), { cols: whole.cols - 2 * cols - 2, rows });
  drawBigText(canvas, score, middle, { colour, isHeading: true });
}
