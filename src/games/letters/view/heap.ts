import { clamp, easeInOut, easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { around, halfCell, rectOf, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import { drawBurst } from '../../../graphics/particles.js';
import type { Pen } from '../../../graphics/pen.js';
import { drawFrame } from '../../../ui/panel.js';
import { hintedAt, isFound, target, type Letter, type LettersState } from '../rules/round.js';
import type { LettersLayout, LetterPlace } from './layout.js';
import { drawLetter, INK, LETTER_COLOURS, outlineOf, readableColour } from './letter.js';
import { perchOf, trunkAt, type Palm } from './palm.js';

export const CLIMB_MS = 1300;
export const WOBBLE_MS = 550;
export const HINT_HOPS_MS = 2400;

const GREY: Rgb = 0xe2e2e6;
const HINT_GLOW: Rgb = 0xffe98a;
const CURSOR: Rgb = 0xd9efff;
const HOP_MS = 600;
/** The share of the climb spent getting to the trunk. */
const RUN_UP = 0.3;
/** A crown this wide has room for drawn letters; a smaller one gets text. */
const ROOMY_SPREAD = 62;

const stillLetters = new LayerCache(64);

interface HeapView {
  state: LettersState;
  layout: LettersLayout;
  palm: Palm;
  time: number;
  /** The letter under the pointer or the keyboard's cursor. */
  cursor?: Letter;
}

/** From -1 to 1, dying away after a wrong pick. */
function wobbleOf({ state, time }: HeapView, letter: Letter): number {
  const age = time - (state.misses.findLast(({ index }) => index === letter.index)?.at ?? -Infinity);
  return age < WOBBLE_MS ? Math.sin((age / WOBBLE_MS) * 5 * Math.PI) * (1 - age / WOBBLE_MS) : 0;
}

function drawBlock(canvas: Canvas, view: HeapView, place: LetterPlace): void {
  const { letter } = place;
  const rect = rectOf(place.box);
  const found = isFound(view.state, letter);
  const isCursor = letter === view.cursor;
  const isHinted = hintedAt(view.state) !== undefined && letter === target(view.state);
  const colour = found ? 0xb0b0b8 : readableColour(LETTER_COLOURS[letter.colour]);
  if (!canvas.reducedMotion) rect.col += Math.round(wobbleOf(view, letter) * 1.4);
  canvas.fill(rect, found ? WHITE : isHinted ? HINT_GLOW : lighten(colour, 0.88));
  if (!found) drawFrame(canvas, rect, colour, isCursor);
  const face = found
    ? '. . .'
    : isHinted
      ? `>>${letter.character}<<`
      : wobbleOf(view, letter)
        ? `x ${letter.character} x`
        : ` ${letter.character} `;
  const row = rect.row + (found ? rect.rows - 1 : rect.rows >> 1);
  canvas.text(rect.col + rect.cols / 2, row, face, {
    fg: found ? colour : INK,
    bold: !found,
    marked: isCursor,
    align: 'centre',
  });
}

function drawHighlight(canvas: Canvas, { box }: LetterPlace, colour: Rgb, rim: Rgb): void {
  const [x, y] = [box.x - 3, box.y - 3].map(halfCell);
  const [width, height] = [halfCell(box.x + box.width + 3) - x, halfCell(box.y + box.height + 3) - y];
  canvas.roundRect({ x, y, width, height }, 4, rim);
  canvas.roundRect({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, 3, colour);
}

function drawLying(canvas: Canvas, view: HeapView, place: LetterPlace): void {
  const { state, layout, time } = view;
  const { letter, centre } = place;
  const { depth, reducedMotion } = canvas;
  const isShadow = isFound(state, letter);
  const wobble = isShadow ? 0 : wobbleOf(view, letter);
  const hintAge = letter === target(state) ? time - (hintedAt(state) ?? -Infinity) : Infinity;
  const hop = hintAge < HINT_HOPS_MS ? Math.abs(Math.sin((hintAge / HOP_MS) * Math.PI)) * 2.5 : 0;
  const colour = isShadow ? GREY : lighten(LETTER_COLOURS[letter.colour], wobble && reducedMotion ? 0.6 : 0);
  const draw = (pen: Pen, outline = place.outline): void =>
    drawLetter(pen.at(...centre, layout.scale), outline, { colour, depth, isShadow });
  if ((wobble || hop) && !reducedMotion)
    return draw(canvas.at(0, -hop * layout.scale), outlineOf({ ...letter, tilt: letter.tilt + wobble * 24 }));
  const name = [letter.character, letter.tilt, letter.hasBaseline, colour, depth, centre].join();
  const room = around(...centre, place.box.width / 2 + 2, place.box.height / 2 + 2);
  stillLetters.get(canvas, name, room, draw).draw(canvas);
}

/** To the trunk with a hop, up it, and out along a frond. */
function climbPath({ palm }: HeapView, { centre, letter }: LetterPlace, progress: number): Point {
  const startHeight = clamp((palm.foot[1] - centre[1]) / (palm.foot[1] - palm.crown[1]));
  const between = (from: Point, to: Point, amount: number): Point => [
    lerp(from[0], to[0], amount),
    lerp(from[1], to[1], amount),
  ];
  if (progress < RUN_UP) {
    const [x, y] = between(centre, trunkAt(palm, startHeight), easeInOut(progress / RUN_UP));
    return [x, y - Math.sin((progress / RUN_UP) * Math.PI) * palm.rise * 0.6];
  }
  if (progress < 0.8) return trunkAt(palm, lerp(startHeight, 1, (progress - RUN_UP) / (0.8 - RUN_UP)));
  return between(palm.crown, perchOf(palm, letter.index), easeOut((progress - 0.8) / 0.2));
}

function drawRisen(canvas: Canvas, view: HeapView, place: LetterPlace): void {
  const { letter } = place;
  const { scale } = view.layout;
  const colour = LETTER_COLOURS[letter.colour];
  const progress = canvas.reducedMotion
    ? 1
    : clamp((view.time - view.state.foundAt[letter.index]) / CLIMB_MS);
  const [x, y] = climbPath(view, place, progress);
  const perchedScale = Math.min(view.palm.spread / 80, view.palm.rise / 32);
  if (canvas.plain || (progress === 1 && view.palm.spread < ROOMY_SPREAD)) {
    const style = { fg: WHITE, bg: readableColour(colour), bold: true };
    const { col, row } = canvas.cellAt(x, y);
    canvas.text(Math.floor(col), Math.max(1, Math.floor(row)), letter.character, style);
  } else {
    const scramble = Math.sin(progress * 26) * 14 * Math.sin(progress * Math.PI);
    const outline = outlineOf({
      ...letter,
      hasBaseline: false,
      tilt: letter.tilt * (1 - easeOut(progress * 2)) + scramble,
    });
    const size = lerp(scale * 1.1, perchedScale, easeInOut(progress));
    drawLetter(canvas.at(x, y, size), outline, { colour, depth: canvas.depth, halo: WHITE });
  }
  const burst = { colours: LETTER_COLOURS, reach: 13, size: 1.1, seed: letter.index };
  drawBurst(canvas.at(...place.centre, scale), { ...burst, progress: progress * 2.2 });
}

export function drawHeap(canvas: Canvas, view: HeapView): void {
  const { state, layout } = view;
  if (canvas.plain) layout.places.forEach((place) => drawBlock(canvas, view, place));
  else {
    for (const place of layout.places) {
      const isHinted = hintedAt(state) !== undefined && place.letter === target(state);
      const isCursor = place.letter === view.cursor;
      if (isHinted || isCursor)
        drawHighlight(canvas, place, isHinted ? HINT_GLOW : CURSOR, isCursor ? INK : HINT_GLOW);
    }
    layout.places.forEach((place) => drawLying(canvas, view, place));
  }
  const risen = layout.places.filter(({ letter }) => isFound(state, letter));
  risen.sort((a, b) => a.letter.index - b.letter.index).forEach((place) => drawRisen(canvas, view, place));
}
