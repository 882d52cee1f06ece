import { clamp, easeInOut, easeOut, lerp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import {
  alongPath,
  around,
  between,
  boxOf,
  inset,
  lineOf,
  middleOf,
  ROW,
  type Box,
  type Point,
  type Rect,
} from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { brightened, GOLD, INK, LETTER_COLOURS, LEAVES, PAPER } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { drawStraw } from '../art/meadow.js';
import type { Mood } from '../art/face.js';
import { trunkAt, type Tree } from '../art/tree.js';
import type { Alphabet } from '../rules/alphabet.js';
import { STORY } from '../rules/read-alphabet.js';
import { drawOutdoors, drawWholeTree, treeIn } from '../view/cover.js';
import { pileUp } from '../view/pile.js';

/** Each picture moves for this long, and then stands still while its verse is finished. */
export const MOTION_MS = 3600;

const MOODS: Mood[] = ['glad', 'tickled', 'tickled', 'sneezing', 'puzzled'];
const [ARRIVE, CLIMB, BEND, SNEEZE] = [0, 1, 2, 3];

interface StoryLayout {
  box: Box;
  tree: Tree;
  scale: number;
}

/** One letter's part of a movement that they make one after another. */
const inTurn = (progress: number, index: number, overlap: number): number =>
  clamp((progress - (index / STORY.letters) * (1 - overlap)) / overlap);

function bendAt(verse: number, progress: number): number {
  if (verse === BEND) return -0.45 * easeInOut(progress) + 0.08 * Math.sin(progress * 4 * Math.PI);
  if (verse !== SNEEZE) return 0;
  const flung = lerp(-0.45, 1, easeOut(progress / 0.1));
  return flung * (progress < 0.3 ? 1 : (Math.cos((progress - 0.3) * 11) * (1 - progress)) / 0.7);
}

/** In two files, to the right of the trunk. */
function queuePlace({ box, tree, scale }: StoryLayout, index: number): Point {
  const from = tree.foot[0] + tree.girth / 2 + 9 * scale;
  const pitch = (box.x + box.width - 7 * scale - from) / 4;
  const isBack = index % 2 === 1;
  return [from + (index / 2) * pitch, tree.foot[1] - (isBack ? 23 : 7) * scale];
}

function crownPlace({ tree, scale }: StoryLayout, index: number): Point {
  const { x, y, width, height } = tree.crown;
  if (index === STORY.letters - 1) return between(trunkAt(tree, 0.5, 1), trunkAt(tree, 0.5, 2), scale * 0.5);
  const [across, down] = [index % 4, Math.floor(index / 4)];
  return [x + width * (0.19 + across * 0.207), y + height * (0.32 + down * 0.38)];
}

function placeOf(set: StoryLayout, verse: number, progress: number, index: number, rest: Box): Point {
  const { box, tree, scale } = set;
  const [queued, inCrown] = [queuePlace(set, index), crownPlace(set, index)];
  if (verse === ARRIVE) {
    const walked = inTurn(progress, index, 0.6);
    const x = lerp(box.x + box.width + 12 * scale, queued[0], walked);
    return [x, queued[1] - Math.abs(Math.sin(walked * 4 * Math.PI)) * 4 * scale];
  }
  if (verse === CLIMB) {
    const way = [
      queued,
      trunkAt(tree, 0.2, 1),
      index < STORY.letters - 1 ? trunkAt(tree, 1, 0.8) : inCrown,
      inCrown,
    ];
    return alongPath(way, inTurn(progress, index, 0.4));
  }
  if (verse === BEND) return inCrown;
  const flown =
    verse === SNEEZE ? inTurn(clamp((progress - 0.04) / 0.55), STORY.letters - 1 - index, 0.6) : 1;
  const [x, y] = between(inCrown, middleOf(rest), flown);
  return [x, y - Math.sin(flown * Math.PI) * box.height * 0.25];
}

function drawScene(canvas: Canvas, box: Box, cast: string[], verse: number, progress: number): void {
  const scale = Math.max(0.75, Math.min(box.height / 84, box.width / 128));
  const tree = treeIn(
    { ...box, x: box.x + box.width * 0.02, width: box.width * 0.66 },
    bendAt(verse, progress),
  );
  const set = { box, tree, scale };
  const left = tree.foot[0] + tree.girth * 0.75;
  const loose = cast.map((character, index) => ({
    character,
    tilt: Math.round((noise(index + 3) - 0.5) * 70),
    lift: noise(index),
    hasBaseline: false,
  }));
  const rests = pileUp(
    loose,
    { x: left, y: box.y + box.height / 2, width: box.x + box.width - left - 2, height: box.height / 2 },
    scale,
  );
  if (!canvas.plain) {
    canvas.circle(box.x + box.width * 0.9, box.y + box.height * 0.14, box.height * 0.1, GOLD);
    const boxes = rests.map((rest) => rest.box);
    if (verse > SNEEZE) drawStraw(canvas, boxes, tree.foot[1], scale);
  }
  drawWholeTree(canvas, tree, verse === SNEEZE && progress > 0.7 ? 'puzzled' : MOODS[verse], 1);
  cast.forEach((character, index) => {
    const rest = rests[index];
    const [x, y] = placeOf(set, verse, progress, index, rest.box);
    const { crown } = tree;
    const isInCrown = y < crown.y + crown.height && x < crown.x + crown.width;
    const landed = verse > SNEEZE ? 1 : verse === SNEEZE ? progress : 0;
    const tilt = rest.tilt * landed + Math.sin(progress * 8 * Math.PI + index) * 12 * (1 - landed);
    const colour = LETTER_COLOURS[(index * 3) % LETTER_COLOURS.length];
    const style = { colour: isInCrown ? brightened(colour) : colour, scale, isMoving: true };
    drawLetter(canvas, around(x, y, 8 * scale), { character, tilt }, style);
  });
  const leaves = { colours: [LEAVES, 0x58b558], reach: 50, count: 24, progress: (progress - 0.06) * 2 };
  if (verse === SNEEZE) drawBurst(canvas.at(...tree.neck, scale), leaves);
}

/** A page of the story, `age` milliseconds after it was turned to: the picture, over its verse. */
export function drawStoryPage(
  canvas: Canvas,
  clear: Rect,
  { story, storyLetters }: Alphabet,
  verse: number,
  age: number,
): void {
  const [first, second, third, last] = story[verse];
  const couplet = [`${first} ${second}`, `${third} ${last}`];
  const lines = couplet.every(({ length }) => clear.cols > Math.max(58, length)) ? couplet : story[verse];
  const textRows = lines.length + (clear.rows > 20 ? 1 : 0) + (clear.rows > 28 ? 2 : 0);
  const pictureRows = clear.rows - textRows;
  const box = boxOf(
    inset(lineOf(clear, 1, pictureRows - 1), Math.max(0, (clear.cols - pictureRows * 4) >> 1), 0),
  );
  const ground = box.y + box.height - ROW / 2;
  drawOutdoors(canvas, canvas.area, ground);
  canvas.clip(boxOf({ ...canvas.area, rows: pictureRows }), () =>
    drawScene(
      canvas,
      { ...box, height: ground - box.y },
      [...storyLetters],
      verse,
      canvas.reducedMotion ? 1 : clamp(age / MOTION_MS),
    ),
  );
  canvas.fill(lineOf(canvas.area, pictureRows, textRows), PAPER);
  const top = pictureRows + Math.floor((textRows - lines.length) / 2);
  lines.forEach((line, down) =>
    canvas.text(clear.col + clear.cols / 2, top + down, line, { fg: INK, bold: true, align: 'centre' }),
  );
}
