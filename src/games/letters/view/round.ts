import type { Canvas } from '../../../graphics/canvas.js';
import { darken } from '../../../graphics/colour.js';
import { boxOf, grown } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import { drawConfetti } from '../../../graphics/particles.js';
import { FESTIVE, GRASS, SKY } from '../art/colours.js';
import type { Things } from '../art/load-things.js';
import { drawMeadow, drawStraw } from '../art/meadow.js';
import { drawFace, type Mood } from '../art/face.js';
import { drawPlainTree, drawTree, type Tree } from '../art/tree.js';
import { CHEER_MS } from '../rules/lesson.js';
import { CARD_MS, drawCards, drawSign } from './cards.js';
import { perched, type Frame } from './frame.js';
import type { Page } from './layout.js';
import { drawBunting, drawNewStickers } from './party.js';
import {
  CLIMB_MS,
  DANCE_MS,
  drawPieces,
  drawRescued,
  drawSpentKeys,
  drawWord,
  DROP_MS,
  hopAt,
  HOPS_MS,
  WOBBLE_MS,
} from './pieces.js';

/** What the view knows beyond the rules. */
export interface Showing {
  cursor?: number;
  nudgedAt: number;
  isWon: boolean;
  canSpeak: boolean;
  things: Things;
  /** Those that the round has earned. */
  stickers: readonly string[];
}

const MOOD_MS = 1400;
const backdrops = new BackdropCache(1);

function treeOf({ crown, trunk, zoom }: Page, plain: boolean): Tree {
  const middle = trunk.x + trunk.width / 2;
  const [above, beyond] = plain ? [0, 0] : [14 * zoom, 14 * zoom];
  return {
    foot: [middle, trunk.y + trunk.height],
    neck: [middle, trunk.y - 4 * zoom],
    girth: trunk.width * 0.8,
    crown: {
      x: -beyond,
      y: -above,
      width: crown.width + 2 * beyond,
      height: crown.height + above + (plain ? 0 : -zoom),
    },
  };
}

function drawBackdrop(canvas: Canvas, { page, kind, pieces }: Frame, isParty: boolean): void {
  const [whole, ground] = [boxOf(canvas.area), boxOf(page.foundRow).y];
  const { depth } = canvas;
  const tree = treeOf(page, canvas.plain);
  if (canvas.plain) {
    canvas.fill(canvas.area, SKY);
    canvas.fill(page.foundRow, GRASS);
    return drawPlainTree(canvas, tree);
  }
  const boxes = kind === 'lesson' || isParty ? [] : pieces.map(({ box }) => box);
  backdrops.draw(canvas, [kind, isParty, depth, boxes.map(({ x, y }) => [x, y])].join(), whole, (pen) => {
    // A cloud would run into a lesson's white cards, or the words of the end.
    drawMeadow(pen, whole, ground, kind !== 'lesson' && !isParty);
    // Of 16 colours, straw would be a glaring yellow.
    if (kind === 'heap' && boxes.length > 0 && depth > 1) drawStraw(pen, boxes, ground, page.zoom);
    if (kind === 'keyboard' && boxes.length > 0) {
      const [first, last] = [boxes[0], boxes[9]];
      const keys = { ...first, width: last.x + last.width - first.x, height: ground - first.y - 2 };
      pen.roundBlock(grown(keys, 2), pen.isBlocks ? 0 : 4, pen.isBlocks ? 0xd0d6ea : 0x6b7499);
    }
    drawTree(pen, tree, depth);
    if (isParty) drawBunting(pen, page);
  });
}

function moodOf({ now, miss, rescued }: Frame, isWon: boolean): Mood {
  if (miss) return now - miss.at < MOOD_MS ? 'puzzled' : 'calm';
  return isWon || now - (rescued.at(-1)?.at ?? -Infinity) < MOOD_MS ? 'glad' : 'calm';
}

function drawFoundRow(canvas: Canvas, frame: Frame): void {
  const { col, row, cols } = frame.page.foundRow;
  const found = perched(frame).sort(({ perch: a }, { perch: b }) => a.box.y - b.box.y || a.box.x - b.box.x);
  const marks = Array.from({ length: frame.count }, (_, index) => found[index]?.piece.character ?? '·');
  const text = `${frame.isOfDigits ? 'Numbers' : 'Letters'} found  ${marks.join(cols >= 110 ? '  ' : ' ')}`;
  canvas.text(col + cols / 2, row, text, { fg: darken(GRASS, 0.72), align: 'centre' });
}

export function drawRound(canvas: Canvas, frame: Frame, showing: Showing): void {
  const { page, now, ask, kind, rescued } = frame;
  const { isWon, things, cursor } = showing;
  const wonFor = isWon ? now - rescued.at(-1)!.at : undefined;
  const isParty = (wonFor ?? 0) >= CHEER_MS;
  drawBackdrop(canvas, frame, isParty);
  const face = canvas.at(
    page.trunk.width / 2,
    page.trunk.y + (page.sign.y - page.trunk.y) * 0.46,
    Math.floor(page.zoom * 4) / 4,
  );
  drawFace(face, moodOf(frame, isWon));
  if (ask) drawSign(canvas, page, ask, { ...showing, hop: hopAt(now - showing.nudgedAt) });
  if (isParty) drawNewStickers(canvas, page, showing.stickers, things);
  if (kind === 'keyboard' && !isParty) drawSpentKeys(canvas, frame);
  drawFoundRow(canvas, frame);
  drawWord(canvas, frame);
  drawPieces(canvas, frame, cursor);
  drawRescued(canvas, frame, wonFor);
  drawCards(canvas, frame, things, isWon);
  if (wonFor !== undefined) drawConfetti(canvas, wonFor - CLIMB_MS, FESTIVE);
}

/** Milliseconds until the picture changes by itself. */
export function nextChangeIn({ now, ask, miss, rescued }: Frame, nudgedAt: number, isWon: boolean): number {
  const [foundAt, missedAt] = [rescued.at(-1)?.at ?? -Infinity, miss?.at ?? -Infinity];
  const [askedAt, shinesAt] = ask ? [ask.at, ask.shinesAt] : [-Infinity, -Infinity];
  const spans = [
    [foundAt, isWon ? DANCE_MS : CLIMB_MS],
    [missedAt, WOBBLE_MS],
    [askedAt, DROP_MS],
    [shinesAt, HOPS_MS],
    [nudgedAt, HOPS_MS],
  ];
  if (spans.some(([from, ms]) => now >= from && now < from + ms)) return 0;
  const moments = [MOOD_MS, CHEER_MS, CARD_MS].flatMap((ms) => [foundAt + ms, missedAt + ms]);
  return Math.min(...[shinesAt, ...moments].filter((at) => at > now)) - now;
}
