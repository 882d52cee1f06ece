import { easeInOut, easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { bezier } from '../../../graphics/curves.js';
import { alongPath, around, grown, middleOf } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { brightened, FESTIVE, LETTER_COLOURS } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { inCrown, type LettersFrame, type FoundLetter } from './frame.js';
import type { PlacedLetter } from './layout.js';
import type { Medium } from './medium.js';

export const CLIMB_MS = 1200;
export const WOBBLE_MS = 550;
export const HOPS_MS = 1800;
export const DROP_MS = 500;
export const DANCE_MS = 6000;

export const CURSOR: Rgb = 0xa8d4ff;
export const FOUND_KEY: Rgb = 0x7c85a8;
const HOP_MS = 600;
const UNSPELT: Rgb = 0x4a9e6b;

/** From 0 to 1 and back, a few times. */
export const hopAt = (age: number): number =>
  age >= 0 && age < HOPS_MS ? Math.abs(Math.sin((age / HOP_MS) * Math.PI)) : 0;

/** From -1 to 1, dying away after a wrong pick. */
export function wobbleOf({ miss, now }: LettersFrame, piece: PlacedLetter): number {
  const left = miss?.piece.action === piece.action ? 1 - (now - miss.at) / WOBBLE_MS : 0;
  return left > 0 ? Math.sin(left * 5 * Math.PI) * left : 0;
}

export const isShining = ({ prompt, now }: LettersFrame, { character }: PlacedLetter): boolean =>
  prompt?.wanted === character && now >= prompt.shinesAt;

/** A key whose letter is in the tree keeps its name, so that the keyboard can still be followed. */
export function drawFoundKeys(canvas: Canvas, { pieces, lying }: LettersFrame, medium: Medium): void {
  for (const { box, character, scale, isCramped } of pieces.filter((piece) => !lying.includes(piece))) {
    medium.drawFoundKey(canvas, box);
    drawLetter(canvas, grown(box, -box.width * 0.13), { character }, { colour: FOUND_KEY, scale, isCramped });
  }
}

export function drawPieces(canvas: Canvas, frame: LettersFrame, medium: Medium, cursor?: number): void {
  const rank = (piece: PlacedLetter): number =>
    isShining(frame, piece) ? 2 : piece.action === cursor ? 0 : 1;
  for (const piece of frame.lying.toSorted((one, other) => rank(one) - rank(other)))
    medium.drawPiece(canvas, frame, piece, piece.action === cursor);
}

/** The rest of the word, faint among the leaves or as blanks, so that a child sees what is being spelt. */
export function drawUnspelt(canvas: Canvas, { unspelt = [] }: LettersFrame): void {
  for (const { character, slot } of unspelt) {
    const { box, scale } = slot;
    const [x, y] = middleOf(box);
    const { col, row } = canvas.cellAt(x, y);
    // With few colours, only its size can tell such a letter from those that were found.
    if (canvas.plain || canvas.depth < 2)
      canvas.text(col, Math.floor(row), character ?? '___', { fg: WHITE, align: 'centre' });
    else if (character)
      drawLetter(canvas, box, { character, isOnLine: scale >= 1 }, { colour: UNSPELT, scale });
    else canvas.block(x - box.width * 0.35, y + 4 * scale, box.width * 0.7, 2, brightened(UNSPELT));
  }
}

/** A leap to the trunk, a scramble up it, and along the boughs to its perch. */
function drawClimber(
  canvas: Canvas,
  { page }: LettersFrame,
  { piece, slot }: FoundLetter,
  progress: number,
): void {
  const [from, to] = [middleOf(piece.box), middleOf(slot.box)];
  const trunk = page.trunk.width * 0.3;
  const path = bezier(from, [trunk, from[1]], [trunk, page.crown.height], [trunk, to[1]], to);
  const [x, y] = alongPath(path, easeInOut(progress));
  const scale = lerp(piece.scale, slot.scale, progress);
  const tilt =
    (piece.tilt ?? 0) * (1 - easeOut(progress * 2)) + Math.sin(progress * 26) * 14 * (1 - progress);
  const colour = LETTER_COLOURS[piece.colour];
  const style = { colour: y < page.crown.height ? brightened(colour) : colour, scale, isMoving: true };
  drawLetter(canvas, around(x, y, 8 * scale), { character: piece.character, tilt }, style);
  const burst = { colours: FESTIVE, reach: 13, size: 1.1, seed: piece.action, progress: progress * 2.2 };
  drawBurst(canvas.at(...from, piece.scale), burst);
}

/** The letters in the tree, and on their way up. Once all are there, a wave runs through them. */
export function drawFoundLetters(canvas: Canvas, frame: LettersFrame, danceAge = Infinity): void {
  for (const letter of inCrown(frame)) {
    const { piece, slot, at } = letter;
    const progress = canvas.reducedMotion ? 1 : (frame.now - at) / CLIMB_MS;
    if (progress < 1) {
      drawClimber(canvas, frame, letter, progress);
      continue;
    }
    const wave =
      danceAge < DANCE_MS && !canvas.reducedMotion ? Math.sin(danceAge / 170 - slot.box.x / 14) : 0;
    const box = { ...slot.box, y: slot.box.y - Math.max(0, wave) * 1.6 * frame.page.zoom };
    const colour = mix(
      brightened(LETTER_COLOURS[piece.colour]),
      FESTIVE[piece.colour % FESTIVE.length],
      0.15,
    );
    const pose = { character: piece.character, isOnLine: piece.isOnLine && slot.scale >= 1 };
    drawLetter(canvas, box, pose, { colour, scale: slot.scale, isCramped: slot.isCramped });
  }
}
