import type { Canvas } from '../../../graphics/canvas.js';
import { twoDigits } from '../../../core/local-date.js';
import { darken } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { drawConfetti } from '../../../graphics/particles.js';
import { FESTIVE, GRASS, INK, PAPER } from '../art/colours.js';
import { drawFace, type Mood } from '../art/face.js';
import { phraseText } from '../rules/phrases.js';
import { REWARD_MS, rewardMsOf } from '../rules/lesson.js';
import { CARD_MS, drawCards, drawSign } from './cards.js';
import type { LettersFrame } from './frame.js';
import { BLOCKS, PIXELS } from './painted.js';
import { drawNewStickers } from './celebration.js';
import {
  CLIMB_MS,
  DANCE_MS,
  drawPieces,
  drawFoundLetters,
  drawFoundKeys,
  drawUnspelt,
  DROP_MS,
  hopAt,
  HOPS_MS,
  WOBBLE_MS,
} from './pieces.js';
import { PLAIN } from './plain.js';
import { drawTracing } from './tracing.js';

/** What the view knows beyond the rules. */
export interface DrawOptions {
  cursor?: number;
  nudgedAt: number;
  isWon: boolean;
  canSpeak: boolean;
  hasClock: boolean;
  /** The stickers that the round has earned. */
  stickers: readonly string[];
}

const MOOD_MS = 1400;
const CLOCK_COLS = 7;

/** How long the last right pick has the screen. */
export const rewardMsIn = ({ reward }: LettersFrame): number =>
  reward ? rewardMsOf(reward.step) : REWARD_MS;

function moodOf({ now, miss, foundAt = -Infinity }: LettersFrame, isWon: boolean): Mood {
  if (miss) return now - miss.at < MOOD_MS ? 'puzzled' : 'calm';
  return isWon || now - foundAt < MOOD_MS ? 'glad' : 'calm';
}

function drawClock(canvas: Canvas, { col, row }: Rect, ms: number): void {
  const seconds = Math.floor(ms / 1000);
  canvas.fill({ col, row, cols: CLOCK_COLS, rows: 1 }, INK);
  const text = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  canvas.text(col + CLOCK_COLS / 2, row, text, { fg: PAPER, bold: true, align: 'centre' });
}

function drawFoundRow(canvas: Canvas, frame: LettersFrame, clockMs?: number): void {
  const { foundRow } = frame.page;
  const { marks } = frame;
  if (clockMs !== undefined) drawClock(canvas, foundRow, clockMs);
  const left = clockMs === undefined ? 0 : CLOCK_COLS;
  const { col, row, cols } = { ...foundRow, col: left, cols: foundRow.cols - left };
  const label = phraseText(frame.alphabet, frame.isOfDigits ? 'numbers found' : 'letters found', {});
  const wordings = [`${label}  ${marks.join(cols >= 110 ? '  ' : ' ')}`, `${label}  ${marks.join(' ')}`];
  const text = wordings.find(({ length }) => length <= cols) ?? marks.join(' ');
  canvas.text(col + cols / 2, row, text, { fg: darken(GRASS, 0.72), align: 'centre' });
}

export function drawRound(canvas: Canvas, frame: LettersFrame, options: DrawOptions): void {
  const { page, now, prompt, kind, foundAt, tracing } = frame;
  const { isWon, cursor, stickers, hasClock, nudgedAt } = options;
  const medium = canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS;
  const wonFor = isWon ? now - foundAt! : undefined;
  const isCelebrating = (wonFor ?? 0) >= rewardMsIn(frame);
  medium.drawBackdrop(canvas, frame, isCelebrating);
  const face = canvas.at(
    page.trunk.width / 2,
    page.trunk.y + (page.sign.y - page.trunk.y) * 0.46,
    Math.floor(page.zoom * 4) / 4,
  );
  drawFace(face, moodOf(frame, isWon));
  if (prompt) drawSign(canvas, frame, prompt, { ...options, hop: hopAt(now - nudgedAt) }, medium);
  if (kind === 'keyboard' && !isCelebrating) drawFoundKeys(canvas, frame, medium);
  drawFoundRow(canvas, frame, hasClock ? (isWon ? foundAt : now) : undefined);
  drawUnspelt(canvas, frame);
  drawPieces(canvas, frame, medium, cursor);
  if (tracing) {
    const shown = (now - Math.max(nudgedAt, prompt!.at)) / HOPS_MS;
    drawTracing(canvas, page, tracing, shown < 1 ? shown : undefined);
  }
  if (isCelebrating && stickers.length > 0) drawNewStickers(canvas, frame, stickers, medium);
  else drawFoundLetters(canvas, frame, wonFor);
  if (!isCelebrating) drawCards(canvas, frame, medium);
  if (wonFor !== undefined) drawConfetti(canvas, wonFor - CLIMB_MS, FESTIVE);
}

/** Milliseconds until the picture changes by itself. */
export function nextChangeIn(
  frame: LettersFrame,
  { nudgedAt, isWon, hasClock }: Pick<DrawOptions, 'nudgedAt' | 'isWon' | 'hasClock'>,
): number {
  const { now, prompt, miss, foundAt = -Infinity } = frame;
  const missedAt = miss?.at ?? -Infinity;
  const [askedAt, shinesAt] = prompt ? [prompt.at, prompt.shinesAt] : [-Infinity, -Infinity];
  const spans = [
    [foundAt, isWon ? DANCE_MS : CLIMB_MS],
    [missedAt, WOBBLE_MS],
    [askedAt, DROP_MS],
    [shinesAt, HOPS_MS],
    [nudgedAt, HOPS_MS],
  ];
  if (spans.some(([from, ms]) => now >= from && now < from + ms)) return 0;
  const moments = [MOOD_MS, rewardMsIn(frame), CARD_MS].flatMap((ms) => [foundAt + ms, missedAt + ms]);
  const tick = hasClock && !isWon ? 1000 * (Math.floor(now / 1000) + 1) : Infinity;
  return Math.min(...[shinesAt, tick, ...moments].filter((at) => at > now)) - now;
}
