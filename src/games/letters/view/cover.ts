import { drawBigText } from '../../../graphics/big-text.js';
import { blockGlyph } from '../../../graphics/block-font.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { around, boxOf, inset, lineOf, ROW, type Box, type Rect } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import { brightened, GRASS, INK, LETTER_COLOURS, SKY } from '../art/colours.js';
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

export function drawCover(canvas: Canvas, clear: Rect, alphabet: Alphabet): void {
  const page = inset(clear, 2, 1);
  const titleRows = Math.max(5, Math.round(page.rows * 0.22));
  const colours = [0, 1, 2, 5, 6, 3, 7].map((index) => LETTER_COLOURS[index]);
  drawOutdoors(canvas, canvas.area, canvas.height - ROW);
  const title = phraseText(alphabet, 'title', {});
  // Big text leaves out what its font lacks. In a single row it is ordinary text, which lacks nothing.
  const isDrawable = [...title.toUpperCase()].every(
    (character) => character === ' ' || blockGlyph(character),
  );
  const titleArea = isDrawable ? lineOf(page, 0, titleRows) : lineOf(page, titleRows - 2);
  drawBigText(canvas, title, titleArea, { colour: colours });
  canvas.text(page.col + page.cols / 2, page.row + titleRows, phraseText(alphabet, 'subtitle', {}), {
    fg: INK,
    align: 'centre',
  });
  const below = boxOf(lineOf(page, titleRows + 1, page.rows - titleRows - 1));
  drawTreePicture(canvas, { ...below, y: below.y + 2, height: below.height - 2 }, alphabet.capitals);
}
