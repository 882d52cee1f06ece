import { clamp, easeInOut, easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { bezier } from '../../../graphics/curves.js';
import { alongPath, around, grown, middleOf, rectOf, type Box } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { drawFrame } from '../../../ui/panel.js';
import { brightened, FESTIVE, GOLD, INK, LETTER_COLOURS, PAPER } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { perched, type Frame, type Rescue } from './frame.js';
import type { Piece } from './layout.js';

export const CLIMB_MS = 1200;
export const WOBBLE_MS = 550;
export const HOPS_MS = 1800;
export const DROP_MS = 500;
export const DANCE_MS = 6000;

const CURSOR: Rgb = 0xa8d4ff;
const SPENT: Rgb = 0x7c85a8;
const UNSPELT: Rgb = 0x4a9e6b;
const HOP_MS = 600;

/** From 0 to 1 and back, a few times. */
export const hopAt = (age: number): number =>
  age >= 0 && age < HOPS_MS ? Math.abs(Math.sin((age / HOP_MS) * Math.PI)) : 0;

/** From -1 to 1, dying away after a wrong pick. */
function wobbleOf({ miss, now }: Frame, piece: Piece): number {
  const left = miss?.piece.action === piece.action ? 1 - (now - miss.at) / WOBBLE_MS : 0;
  return left > 0 ? Math.sin(left * 5 * Math.PI) * left : 0;
}

const isShining = ({ ask, now }: Frame, { character }: Piece): boolean =>
  ask?.wanted === character && now >= ask.shinesAt;

function drawBlock(canvas: Canvas, frame: Frame, piece: Piece, isCursor: boolean): void {
  const rect = rectOf(piece.box);
  const shines = isShining(frame, piece);
  const colour = LETTER_COLOURS[piece.colour];
  canvas.fill(rect, shines ? INK : isCursor ? CURSOR : PAPER);
  drawFrame(canvas, rect, shines ? GOLD : colour, shines);
  const [before, after] = shines ? '><' : wobbleOf(frame, piece) ? 'xx' : isCursor ? '[]' : '  ';
  canvas.text(rect.col + rect.cols / 2, rect.row + (rect.rows >> 1), before + piece.character + after, {
    fg: shines ? WHITE : INK,
    bold: true,
    marked: isCursor,
    align: 'centre',
  });
}

/** A key, or the card that a lesson's letter stands on. */
function drawTile(canvas: Canvas, box: Box, colour: Rgb, edge: Rgb): void {
  const radius = box.width * 0.16;
  if (canvas.isBlocks) {
    canvas.block(box.x, box.y, box.width, box.height, colour);
    return canvas.block(box.x, box.y + box.height, box.width, 2, edge);
  }
  canvas.roundRect({ ...grown(box, 0.25), height: box.height + Math.min(1.6, radius * 0.7) }, radius, edge);
  canvas.roundRect(box, radius, colour);
}

/** The letter that shines has the boldest ground on the page: white on night blue, ringed with gold. */
function drawGround(canvas: Canvas, frame: Frame, piece: Piece, box: Box, isCursor: boolean): void {
  const shines = isShining(frame, piece);
  if (shines && !canvas.isBlocks) canvas.glow(...middleOf(box), box.height * 1.3, GOLD);
  if (frame.kind !== 'heap') {
    const edge = shines
      ? GOLD
      : frame.kind === 'lesson'
        ? lighten(LETTER_COLOURS[piece.colour], 0.45)
        : 0x9aa3c0;
    return drawTile(canvas, box, shines ? INK : isCursor ? CURSOR : WHITE, edge);
  }
  const room = grown(box, 2);
  if (shines && !canvas.isBlocks) canvas.roundRect(grown(room, 0.7), 3.7, GOLD);
  if (shines || isCursor) canvas.roundBlock(room, canvas.isBlocks ? 0 : 3, shines ? INK : CURSOR);
}

function drawLying(canvas: Canvas, frame: Frame, piece: Piece, isCursor: boolean): void {
  const { ask, now, kind, page } = frame;
  const shines = isShining(frame, piece);
  const isStill = canvas.reducedMotion;
  const wobble = isStill ? 0 : wobbleOf(frame, piece);
  const fallen = kind === 'lesson' && !isStill ? clamp((now - ask!.at) / DROP_MS) : 1;
  const hop = shines && !isStill ? hopAt(now - ask!.shinesAt) * 2.5 * page.zoom : 0;
  const lift = hop + (1 - fallen ** 2) * (piece.box.y - page.crown.height / 2);
  const box = { ...piece.box, x: piece.box.x + wobble * 2 * page.zoom, y: piece.box.y - lift };
  drawGround(canvas, frame, piece, box, isCursor);
  const pose = { ...piece, tilt: (piece.tilt ?? 0) + wobble * 14, hasBaseline: piece.hasBaseline && !shines };
  const colour = shines ? WHITE : LETTER_COLOURS[piece.colour];
  // The letter that shines stands up, since its dark line would not show.
  const shown = shines ? { ...pose, tilt: 0, turn: 0 as const } : pose;
  drawLetter(canvas, kind === 'heap' ? box : grown(box, -box.width * 0.13), shown, {
    colour,
    scale: piece.scale,
    isMoving: wobble !== 0,
  });
}

/** A key whose letter is in the tree keeps its name, so that the keyboard can still be followed. */
export function drawSpentKeys(canvas: Canvas, { pieces, lying }: Frame): void {
  for (const { box, character, scale } of pieces.filter((piece) => !lying.includes(piece))) {
    if (canvas.plain) drawFrame(canvas, rectOf(box), SPENT);
    else drawTile(canvas, box, 0xc3c9de, 0x9aa3c0);
    drawLetter(canvas, grown(box, -box.width * 0.13), { character }, { colour: SPENT, scale });
  }
}

export function drawPieces(canvas: Canvas, frame: Frame, cursor?: number): void {
  const rank = (piece: Piece): number => (isShining(frame, piece) ? 2 : piece.action === cursor ? 0 : 1);
  for (const piece of frame.lying.toSorted((one, other) => rank(one) - rank(other)))
    (canvas.plain ? drawBlock : drawLying)(canvas, frame, piece, piece.action === cursor);
}

/** A leap to the trunk, a scramble up it, and along the boughs to its perch. */
function drawClimber(canvas: Canvas, { page }: Frame, { piece, perch }: Rescue, progress: number): void {
  const [from, to] = [middleOf(piece.box), middleOf(perch.box)];
  const trunk = page.trunk.width * 0.3;
  const path = bezier(from, [trunk, from[1]], [trunk, page.crown.height], [trunk, to[1]], to);
  const [x, y] = alongPath(path, easeInOut(progress));
  const scale = lerp(piece.scale, perch.scale, progress);
  const tilt =
    (piece.tilt ?? 0) * (1 - easeOut(progress * 2)) + Math.sin(progress * 26) * 14 * (1 - progress);
  const colour = LETTER_COLOURS[piece.colour];
  const style = { colour: y < page.crown.height ? brightened(colour) : colour, scale, isMoving: true };
  drawLetter(canvas, around(x, y, 8 * scale), { character: piece.character, tilt }, style);
  const burst = { colours: FESTIVE, reach: 13, size: 1.1, seed: piece.action, progress: progress * 2.2 };
  drawBurst(canvas.at(...from, piece.scale), burst);
}

/** The rest of the word, faint among the leaves, so that a child sees what is being spelt. */
export function drawWord(canvas: Canvas, { unspelt = [] }: Frame): void {
  // With few colours they could not be told from the letters that were found.
  if (canvas.plain || canvas.depth < 2) return;
  for (const { character, perch } of unspelt)
    drawLetter(
      canvas,
      perch.box,
      { character, isOnLine: perch.scale >= 1 },
      { colour: UNSPELT, scale: perch.scale },
    );
}

/** The letters in the tree, and on their way up. Once all are there, a wave runs through them. */
export function drawRescued(canvas: Canvas, frame: Frame, danceAge = Infinity): void {
  for (const rescue of perched(frame)) {
    const { piece, perch, at } = rescue;
    const progress = canvas.reducedMotion ? 1 : (frame.now - at) / CLIMB_MS;
    if (progress < 1) {
      drawClimber(canvas, frame, rescue, progress);
      continue;
    }
    const wave =
      danceAge < DANCE_MS && !canvas.reducedMotion ? Math.sin(danceAge / 170 - perch.box.x / 14) : 0;
    const box = { ...perch.box, y: perch.box.y - Math.max(0, wave) * 1.6 * frame.page.zoom };
    const colour = mix(
      brightened(LETTER_COLOURS[piece.colour]),
      FESTIVE[piece.colour % FESTIVE.length],
      0.15,
    );
    const pose = { character: piece.character, isOnLine: piece.isOnLine && perch.scale >= 1 };
    drawLetter(canvas, box, pose, { colour, scale: perch.scale });
  }
}
