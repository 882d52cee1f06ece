import type { Canvas } from '../../../graphics/canvas.js';
import { darken } from '../../../graphics/colour.js';
import { drawConfetti } from '../../../graphics/particles.js';
import { FESTIVE, GRASS } from '../art/colours.js';
import { drawFace, type Mood } from '../art/face.js';
import { exampleOf } from '../rules/alphabet.js';
import { phraseText } from '../rules/phrases.js';
import { REWARD_MS } from '../rules/lesson.js';
import { CARD_MS, drawCards, drawSign } from './cards.js';
import { inCrown, type LettersFrame } from './frame.js';
import { BLOCKS, PIXELS } from './painted.js';
import { drawNewStickers } from './celebration.js';
import {
  CLIMB_MS,
  DANCE_MS,
  drawPieces,
  drawFoundLetters,
  drawFoundKeys,
  DROP_MS,
  hopAt,
  HOPS_MS,
  WOBBLE_MS,
} from './pieces.js';
import { PLAIN } from './plain.js';

/** What the view knows beyond the rules. */
export interface DrawOptions {
  cursor?: number;
  nudgedAt: number;
  isWon: boolean;
  canSpeak: boolean;

  /** The stickers that the round has earned. */
  stickers: readonly string[];
}

const MOOD_MS = 1400;

function moodOf({ now, miss, foundLetters }: LettersFrame, isWon: boolean): Mood {
  if (miss) return now - miss.at < MOOD_MS ? 'puzzled' : 'calm';
  return isWon || now - (foundLetters.at(-1)?.at ?? -Infinity) < MOOD_MS ? 'glad' : 'calm';
}

function drawFoundRow(canvas: Canvas, frame: LettersFrame): void {
  const { col, row, cols } = frame.page.foundRow;
  const found = inCrown(frame).sort(({ slot: a }, { slot: b }) => a.box.y - b.box.y || a.box.x - b.box.x);
  const marks = Array.from({ length: frame.count }, (_, index) => found[index]?.piece.character ?? '·');
  const label = phraseText(frame.alphabet, frame.isOfDigits ? 'numbers found' : 'letters found', {});
  const wordings = [`${label}  ${marks.join(cols >= 110 ? '  ' : ' ')}`, `${label}  ${marks.join(' ')}`];
  const text = wordings.find(({ length }) => length <= cols) ?? marks.join(' ');
  canvas.text(col + cols / 2, row, text, { fg: darken(GRASS, 0.72), align: 'centre' });
}

export function drawRound(canvas: Canvas, frame: LettersFrame, options: DrawOptions): void {
  const { page, now, prompt, kind, foundLetters } = frame;
  const { isWon, cursor } = options;
  const medium = canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS;
  const wonFor = isWon ? now - foundLetters.at(-1)!.at : undefined;
  const isCelebrating = (wonFor ?? 0) >= REWARD_MS;
  medium.drawBackdrop(canvas, frame, isCelebrating);
  const face = canvas.at(
    page.trunk.width / 2,
    page.trunk.y + (page.sign.y - page.trunk.y) * 0.46,
    Math.floor(page.zoom * 4) / 4,
  );
  drawFace(face, moodOf(frame, isWon));
  if (prompt) drawSign(canvas, frame, prompt, { ...options, hop: hopAt(now - options.nudgedAt) }, medium);
  const stickers = options.stickers.flatMap((symbol) => exampleOf(frame.alphabet, symbol)?.picture ?? []);
  if (isCelebrating) drawNewStickers(canvas, page, stickers, medium);
  if (kind === 'keyboard' && !isCelebrating) drawFoundKeys(canvas, frame, medium);
  drawFoundRow(canvas, frame);
  medium.drawWord?.(canvas, frame);
  drawPieces(canvas, frame, medium, cursor);
  drawFoundLetters(canvas, frame, wonFor);
  drawCards(canvas, frame, medium, isWon);
  if (wonFor !== undefined) drawConfetti(canvas, wonFor - CLIMB_MS, FESTIVE);
}

/** Milliseconds until the picture changes by itself. */
export function nextChangeIn(
  { now, prompt, miss, foundLetters }: LettersFrame,
  nudgedAt: number,
  isWon: boolean,
): number {
  const [foundAt, missedAt] = [foundLetters.at(-1)?.at ?? -Infinity, miss?.at ?? -Infinity];
  const [askedAt, shinesAt] = prompt ? [prompt.at, prompt.shinesAt] : [-Infinity, -Infinity];
  const spans = [
    [foundAt, isWon ? DANCE_MS : CLIMB_MS],
    [missedAt, WOBBLE_MS],
    [askedAt, DROP_MS],
    [shinesAt, HOPS_MS],
    [nudgedAt, HOPS_MS],
  ];
  if (spans.some(([from, ms]) => now >= from && now < from + ms)) return 0;
  const moments = [MOOD_MS, REWARD_MS, CARD_MS].flatMap((ms) => [foundAt + ms, missedAt + ms]);
  return Math.min(...[shinesAt, ...moments].filter((at) => at > now)) - now;
}
