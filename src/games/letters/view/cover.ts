import { noise } from '../../../core/random.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, WHITE, type Rgb } from '../../../graphics/colour.js';
import { around, boxOf, inset, lineOf, ROW, type Box, type Rect } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import { wrap } from '../../../graphics/text.js';
import { brightened, GOLD, GRASS, INK, LETTER_COLOURS, SKY } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { drawMeadow } from '../art/meadow.js';
import { drawFace, type Mood } from '../art/face.js';
import { drawPlainTree, drawTree, trunkAt, type Tree } from '../art/tree.js';
import type { Alphabet } from '../rules/alphabet.js';
import { phraseText } from '../rules/phrases.js';

/** A letter's place from either end of the alphabet, how far across and down the picture it is, its tilt and its colour. */
const LETTERS: [at: number, across: number, down: number, tilt: number, colour: number][] = [
  [0, 0.3, 0.3, -10, 0],
  [1, 0.5, 0.22, 4, 4],
  [2, 0.7, 0.3, 10, 5],
  [-3, 0.08, 0.89, -14, 6],
  [-2, 0.24, 0.86, 12, 3],
  [-1, 0.82, 0.86, -12, 1],
];

const NIGHT: Rgb = 0x28306b;
const meadows = new BackdropCache(2);

/** The meadow over an area, with its grass from `ground` down. */
export function drawOutdoors(canvas: Canvas, area: Rect, ground: number): void {
  const box = boxOf(area);
  canvas.fill(area, SKY);
  if (canvas.plain) canvas.rect(box.x, ground, box.width, box.y + box.height - ground, GRASS);
  else meadows.draw(canvas, `${box.x} ${box.y} ${ground}`, box, (pen) => drawMeadow(pen, box, ground));
}

/** The tree as it stands in a box. A `bend` of 1 bows it far to the right. */
export function treeIn({ x, y, width, height }: Box, bend = 0): Tree {
  const spread = Math.min(width * 0.9, height * 1.45);
  const [lean, stoop] = [bend * spread * 0.2, Math.abs(bend) * height * 0.1];
  const middle = x + width / 2;
  return {
    foot: [middle, y + height],
    neck: [middle + lean, y + height * 0.46 + stoop],
    girth: Math.min(spread * 0.34, height * 0.42),
    crown: { x: middle - spread / 2 + lean * 1.3, y: y + stoop, width: spread, height: height * 0.56 },
  };
}

export function drawWholeTree(canvas: Canvas, tree: Tree, mood: Mood, gaze = 0): void {
  if (canvas.plain) drawPlainTree(canvas, tree);
  else drawTree(canvas, tree, canvas.depth);
  drawFace(canvas.at(...trunkAt(tree, 0.52), tree.girth / 22), mood, gaze);
}

/** The tree with letters in it and at its foot. */
export function drawTreePicture(canvas: Canvas, box: Box, capitals: string): void {
  const scale = Math.min(box.height / 48, box.width / 68);
  drawWholeTree(canvas, treeIn(box), 'calm');
  for (const [at, across, down, tilt, index] of LETTERS) {
    const character = capitals.at(at)!;
    // Blocks have a least size of letter, and a small picture has no room for that beside the next.
    if (at === -3 && canvas.isBlocks && box.width < 60) continue;
    const colour = down < 0.5 ? brightened(LETTER_COLOURS[index]) : LETTER_COLOURS[index];
    const spread = down < 0.5 ? Math.min(box.width, box.height * 1.7) : box.width;
    const place = around(
      box.x + box.width / 2 + spread * (across - 0.5),
      box.y + box.height * down,
      8 * scale,
    );
    drawLetter(canvas, place, { character, tilt }, { colour, scale });
  }
}

function drawCaption(canvas: Canvas, { col, row, cols }: Rect, text: string, fg: Rgb): number {
  const lines = wrap(text, cols);
  lines.forEach((line, down) => canvas.text(col + cols / 2, row + down, line, { fg, align: 'centre' }));
  return lines.length;
}

export function drawCover(canvas: Canvas, clear: Rect, alphabet: Alphabet): void {
  const page = inset(clear, clear.cols < 29 ? 0 : clear.cols < 36 ? 1 : 2, 1);
  const titleRows = Math.max(5, Math.round(page.rows * 0.22));
  const colours = [0, 1, 2, 5, 6, 3, 7].map((index) => LETTER_COLOURS[index]);
  drawOutdoors(canvas, canvas.area, canvas.height - ROW);
  drawBigText(canvas, phraseText(alphabet, 'title', {}), lineOf(page, 0, titleRows), { colour: colours });
  const top =
    titleRows + drawCaption(canvas, lineOf(page, titleRows), phraseText(alphabet, 'subtitle', {}), INK);
  const below = boxOf(lineOf(page, top, page.rows - top));
  drawTreePicture(canvas, { ...below, y: below.y + 2, height: below.height - 2 }, alphabet.capitals);
}

function drawMoon(canvas: Canvas): void {
  const { col, row } = canvas.cellAt(-4, -6);
  if (canvas.plain) return canvas.art(col, row, [' .-.', '( (', " '-'"], GOLD);
  canvas.circle(0, 0, 8, GOLD);
  canvas.circle(4, -2, 7, NIGHT);
}

/** The tree asleep under the moon, once a sitting is over. */
export function drawBedtime(canvas: Canvas, clear: Rect, alphabet: Alphabet): void {
  const { width, height } = boxOf(canvas.area);
  canvas.fill(canvas.area, NIGHT);
  for (let index = 0; index < canvas.cols / 3; index++) {
    const [x, y] = [noise(index) * width, 3 * ROW + noise(index + 300) * height * 0.6];
    if (canvas.plain) drawCharacter(canvas, x, y, '.', GOLD);
    else canvas.spot(x, y, 0.8, 0.8, GOLD);
  }
  canvas.fill(lineOf(canvas.area, canvas.rows - 1), darken(GRASS, 0.55));
  drawMoon(canvas.at(width * 0.91, height * 0.16, height / 92));
  drawWholeTree(canvas, treeIn(boxOf(lineOf(clear, 3, clear.rows - 4))), 'asleep');
  drawCaption(canvas, lineOf(clear, 1), phraseText(alphabet, 'goodbye', {}), WHITE);
}
