import { clamp, easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import { around, boxOf, grown, middleOf, type Box } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { BARK, GOLD, INK, LETTER_COLOURS } from '../art/colours.js';
import { drawLetter, LOWER_MIDDLE } from '../art/letter.js';
import { drawMeadow, drawStraw } from '../art/meadow.js';
import { drawWordPicture } from '../art/word-picture.js';
import { drawTree } from '../art/tree.js';
import type { LettersFrame } from './frame.js';
import { treeOf, type PlacedLetter } from './layout.js';
import type { Medium } from './medium.js';
import { drawBunting } from './celebration.js';
import { CURSOR, DROP_MS, hopAt, isShining, wobbleOf } from './pieces.js';

const KEY_EDGE: Rgb = 0x9aa3c0;
const POP_MS = 200;
const backdrops = new BackdropCache(1);

/** The shapes that are square in blocks and rounded in pixels. */
interface Shapes {
  /** A key, or the card that a lesson's letter stands on. */
  drawTile(pen: Pen, box: Box, colour: Rgb, edge: Rgb): void;
  /** Behind a letter of the heap that shines or has the cursor. */
  drawHighlight(pen: Pen, box: Box, shines: boolean): void;
  drawGlow?(pen: Pen, box: Box): void;
  drawKeyboard(pen: Pen, box: Box): void;
  drawBoard(pen: Pen, box: Box, zoom: number, rim: Rgb): void;
}

const SQUARE: Shapes = {
  drawTile(pen, { x, y, width, height }, colour, edge) {
    pen.block(x, y, width, height, colour);
    pen.block(x, y + height, width, 2, edge);
  },
  drawHighlight: (pen, box, shines) => pen.roundBlock(box, 0, shines ? INK : CURSOR),
  drawKeyboard: (pen, box) => pen.roundBlock(box, 0, 0xd0d6ea),
  drawBoard(pen, box, zoom, rim) {
    const inner = grown(box, -2 * zoom);
    pen.block(box.x, box.y, box.width, box.height, rim);
    pen.block(inner.x, inner.y, inner.width, inner.height, WHITE);
  },
};

const ROUNDED: Shapes = {
  drawTile(pen, box, colour, edge) {
    const radius = box.width * 0.16;
    pen.roundRect({ ...grown(box, 0.25), height: box.height + Math.min(1.6, radius * 0.7) }, radius, edge);
    pen.roundRect(box, radius, colour);
  },
  drawHighlight(pen, box, shines) {
    if (shines) pen.roundRect(grown(box, 0.7), 3.7, GOLD);
    pen.roundBlock(box, 3, shines ? INK : CURSOR);
  },
  drawGlow: (pen, box) => pen.glow(...middleOf(box), box.height * 1.3, GOLD),
  drawKeyboard: (pen, box) => pen.roundBlock(box, 4, 0x6b7499),
  drawBoard(pen, box, zoom, rim) {
    pen.roundRect(grown(box, -0.8 * zoom), 4 * zoom, rim);
    pen.roundRect(grown(box, -2 * zoom), 2.8 * zoom, WHITE);
    for (const side of [box.x + 1.4 * zoom, box.x + box.width - 1.4 * zoom])
      for (const finger of [-1, 0, 1]) {
        const y = box.y + box.height / 2 + finger * 1.7 * zoom;
        pen.line(side - zoom, y, side + zoom, y, 1.9 * zoom, darken(BARK, 0.4));
        pen.line(side - zoom, y, side + zoom, y, 1.3 * zoom, lighten(BARK, 0.1));
      }
  },
};

const paintedWith = (shapes: Shapes): Medium => ({
  drawBackdrop: (canvas, frame, isCelebrating) => drawBackdrop(canvas, frame, isCelebrating, shapes),
  drawPiece: (canvas, frame, piece, isCursor) => drawLying(canvas, frame, piece, isCursor, shapes),
  drawFoundKey: (canvas, box) => shapes.drawTile(canvas, box, 0xc3c9de, KEY_EDGE),
  drawSignBoard(canvas, sign, zoom, hop) {
    const box = { ...sign, y: sign.y - (canvas.reducedMotion ? 0 : hop * 3 * zoom) };
    shapes.drawBoard(canvas, box, zoom, hop > 0 ? GOLD : darken(BARK, 0.35));
    return box;
  },
  drawSpeaker(canvas, box) {
    const pen = canvas.at(...middleOf(box), box.width / 26);
    pen.polygon([-11, -4, -6, -4, 0, -10, 0, 10, -6, 4, -11, 4], INK);
    for (const radius of [5, 10]) pen.stroke(arc(0, 0, radius, radius, -48, 48), 2, LETTER_COLOURS[5]);
  },
  drawSticker(canvas, { picture }, middle, radius) {
    canvas.roundBlock(around(...middle, radius), 2, WHITE);
    drawWordPicture(canvas, picture, around(...middle, radius - 1));
  },
  cardSize: (zoom) => ({ cols: Math.round(20 * zoom), rows: Math.round(9 * zoom) }),
  cardScale: () => 1,
  signMargin: 0,
  smallLetterDrop: LOWER_MIDDLE,
});

export const BLOCKS = paintedWith(SQUARE);

export const PIXELS: Medium = {
  ...paintedWith(ROUNDED),
  drawSticker(canvas, { picture }, middle, radius) {
    canvas.circle(...middle, radius, GOLD);
    canvas.circle(...middle, radius * 0.93, WHITE);
    drawWordPicture(canvas, picture, around(...middle, radius * 0.7));
  },
  cardScale: (age) => 0.6 + 0.4 * easeOut(age / POP_MS),
  signMargin: 0.8,
};

function drawBackdrop(
  canvas: Canvas,
  { page, kind, pieces, hasHeap }: LettersFrame,
  isCelebrating: boolean,
  shapes: Shapes,
): void {
  const [whole, ground] = [boxOf(canvas.area), boxOf(page.foundRow).y];
  const { depth } = canvas;
  const boxes = (kind === 'lesson' && !hasHeap) || isCelebrating ? [] : pieces.map(({ box }) => box);
  backdrops.draw(
    canvas,
    [kind, isCelebrating, depth, boxes.map(({ x, y }) => [x, y])].join(),
    whole,
    (pen) => {
      // A cloud would run into a lesson's white cards, or the words of the end.
      drawMeadow(pen, whole, ground, kind !== 'lesson' && !isCelebrating);
      // Of 16 colours, straw would be a glaring yellow.
      if (hasHeap && boxes.length > 0 && depth > 1) drawStraw(pen, boxes, ground, page.zoom);
      if (kind === 'keyboard' && boxes.length > 0) {
        const [first] = boxes;
        const right = Math.max(...boxes.map(({ x, width }) => x + width));
        const keys = { ...first, width: right - first.x, height: ground - first.y - 2 };
        shapes.drawKeyboard(pen, grown(keys, 2));
      }
      const rise = kind === 'heap' ? Math.max(0, ...boxes.map(({ y }) => page.field.y - y)) : 0;
      drawTree(pen, treeOf(page, 14 * page.zoom, page.zoom + rise), depth);
      if (isCelebrating) drawBunting(pen, page);
    },
  );
}

function drawLying(
  canvas: Canvas,
  frame: LettersFrame,
  piece: PlacedLetter,
  isCursor: boolean,
  shapes: Shapes,
): void {
  const { prompt, now, kind, page, hasHeap } = frame;
  const shines = isShining(frame, piece);
  const isStill = canvas.reducedMotion;
  const wobble = isStill ? 0 : wobbleOf(frame, piece);
  const fallen = kind === 'lesson' && !isStill ? clamp((now - prompt!.at) / DROP_MS) : 1;
  const hop = shines && !isStill ? hopAt(now - prompt!.shinesAt) * 2.5 * page.zoom : 0;
  const lift = hop + (1 - fallen ** 2) * (piece.box.y - page.crown.height / 2);
  const box = { ...piece.box, x: piece.box.x + wobble * 2 * page.zoom, y: piece.box.y - lift };
  // The letter that shines has the boldest background on the page: white on night blue, ringed with gold.
  if (shines) shapes.drawGlow?.(canvas, box);
  const edge = shines ? GOLD : kind === 'lesson' ? lighten(LETTER_COLOURS[piece.colour], 0.45) : KEY_EDGE;
  // A picture's outline would be lost on night blue.
  if (!hasHeap)
    shapes.drawTile(canvas, box, shines ? (piece.picture ? GOLD : INK) : isCursor ? CURSOR : WHITE, edge);
  else if (shines || isCursor) shapes.drawHighlight(canvas, grown(box, 2), shines);
  if (piece.picture) return drawWordPicture(canvas, piece.picture, grown(box, -box.width * 0.07));
  const pose = { ...piece, tilt: (piece.tilt ?? 0) + wobble * 14, hasBaseline: piece.hasBaseline && !shines };
  const colour = shines ? WHITE : LETTER_COLOURS[piece.colour];
  // The letter that shines stands up, since its dark line would not show.
  const shown = shines ? { ...pose, tilt: 0, turn: 0 as const } : pose;
  drawLetter(canvas, hasHeap ? box : grown(box, -box.width * 0.13), shown, {
    colour,
    scale: piece.scale,
    isCramped: piece.isCramped,
    isMoving: wobble !== 0,
  });
}
