import { drawPortrait } from '../../../arcade/players/portraits.js';
import { drawNameTag } from '../../../arcade/versus/contestants.js';
import { SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import { counted } from '../../../core/words.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { movesLeft } from '../rules/state.js';
import { MUTED } from '../view/palette.js';
import { mover, type DuelState } from './rules/duel.js';

const MOST_SCORE_ROWS = 8;

function drawPlayer(canvas: Canvas, area: Rect, state: DuelState, seat: Seat, player: Contestant): void {
  const isMoving = !state.over && mover(state) === seat;
  const rows = Math.min(MOST_SCORE_ROWS, area.rows - 3, Math.max(5, Math.floor(area.cols / 4)));
  const body = lineOf(area, area.rows > 11 ? 2 : 1, rows);
  const pictureCols = Math.floor(area.cols * 0.4);
  const middle = area.col + area.cols / 2;
  if (isMoving) drawNameTag(canvas, lineOf(area, 0), player, `▸ ${player.name} ◂`);
  else canvas.text(middle, area.row, player.name, { fg: MUTED, align: 'centre' });
  drawPortrait(canvas, { ...body, cols: pictureCols }, player.picture);
  drawBigText(
    canvas,
    String(state.scores[seat]),
    { ...body, col: body.col + pictureCols + 1, cols: body.cols - pictureCols - 1 },
    { colour: isMoving ? player.colour : MUTED, isHeading: true },
  );
  if (!isMoving) return;
  const hasTwo = mover(state, 1) === seat && movesLeft(state) > 1;
  canvas.text(middle, body.row + rows, hasTwo ? '●● two moves' : '● one move', {
    fg: player.colour,
    bold: true,
    align: 'centre',
  });
}

/** Both scores, whose turn it is, and the moves that are left. */
export function drawDuelPanel(
  canvas: Canvas,
  panel: Rect,
  state: DuelState,
  players: Pair<Contestant>,
): void {
  const rows = Math.min(Math.floor((panel.rows - 1) / 2), MOST_SCORE_ROWS + 6);
  for (const seat of SEATS) drawPlayer(canvas, lineOf(panel, seat * rows, rows), state, seat, players[seat]);
  const left = `${counted(movesLeft(state), 'move')} left`;
  canvas.text(panel.col + panel.cols / 2, panel.row + 2 * rows, left, { fg: MUTED, align: 'centre' });
}
