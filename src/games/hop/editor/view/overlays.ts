import type { Canvas } from '../../../../graphics/canvas.js';
import type { Rgb } from '../../../../graphics/colour.js';
import { drawCharacter } from '../../../../graphics/plain-art.js';
import { THEME } from '../../../../ui/theme.js';
import { PAINT } from '../../art/paints.js';
import { type Area, type Point, Tile, tileAt } from '../../rules/level.js';
import { LEGEND } from '../../rules/levels/legend.js';
import { characterAt, type Draft, type ProblemMark } from '../rules/draft.js';
import type { TrailPoint } from '../rules/trajectories.js';
import { areaBetween, cellsIn } from '../rules/shapes.js';
import { Reach, type DraftCheck } from '../rules/draft-check.js';

// Every canvas here is in the document's cells.

export const INKS = {
  /** Not white, which would be lost on the hero, where it starts. */
  cursor: 0xff2bd6,
  reach: 0x3dff8c,
  unreached: 0xff6a1f,
  problem: 0xff3355,
  trail: 0xff5fd2,
  arc: 0xffffff,
  select: 0x59d8ff,
};
/** Characters whose own cell shows nothing in play. */
const UNSEEN = '<>!';
const TRACKS = '.:';

function visibleCells({ visible }: Canvas): Point[] {
  const { left, right, top, bottom } = visible;
  return cellsIn({ left: Math.max(0, Math.floor(left)), right, top: Math.floor(top), bottom });
}

function writeIn(canvas: Canvas, { x, y }: Point, text: string, fg: Rgb, bg?: Rgb): void {
  const { col, row } = canvas.cellAt(x + styleOf(canvas).textShift, y + 0.5);
  canvas.text(Math.floor(col), Math.floor(row), text, { fg, bg, bold: true });
}

/** In plain characters an area's sides are marked, in reverse video where there is no colour. */
function writeBrackets(canvas: Canvas, { left, right, top, bottom }: Area, colour: Rgb): void {
  const style = { fg: THEME.night, bg: colour, marked: true };
  const { visible } = canvas;
  for (let y = Math.max(top, Math.floor(visible.top)); y < Math.min(bottom, visible.bottom); y++) {
    const [from, to] = [canvas.cellAt(left, y), canvas.cellAt(right, y)];
    canvas.text(Math.round(from.col), Math.round(from.row), '[', style);
    canvas.text(Math.round(to.col) - 1, Math.round(to.row), ']', style);
  }
}

/** A frame that begins `out` cells outside the area. Its top and bottom are `thick`, and its sides `side`. */
function paintFrame(canvas: Canvas, area: Area, out: number, thick: number, side: number, ink: Rgb): void {
  const [x, y] = [area.left - out, area.top - out];
  const [width, height] = [area.right - area.left + 2 * out, area.bottom - area.top + 2 * out];
  canvas.block(x, y, width, thick, ink);
  canvas.block(x, y + height - thick, width, thick, ink);
  canvas.block(x, y, side, height, ink);
  canvas.block(x + width - side, y, side, height, ink);
}

/** How overlays are drawn in one medium. */
interface OverlayStyle {
  /** In cells: where text goes within a cell, and the least distance between two dots of a path. */
  textShift: number;
  dotGap: number;
  outline(canvas: Canvas, area: Area, colour: Rgb): void;
  /** Play shows a gate only while it is shut. */
  gate(canvas: Canvas, cell: Point): void;
  track(canvas: Canvas, cell: Point, character: string): void;
  floor(canvas: Canvas, cell: Point): void;
  unreached(canvas: Canvas, cell: Point): void;
  dot(canvas: Canvas, at: Point, colour: Rgb): void;
}

const PLAIN: OverlayStyle = {
  textShift: 0,
  dotGap: 0.8,
  outline: writeBrackets,
  gate: (canvas, { x, y }) => drawCharacter(canvas, x, y, '|', INKS.problem),
  track: (canvas, { x, y }, character) => drawCharacter(canvas, x, y, character, THEME.ink),
  floor: (canvas, { x, y }) => writeFaintly(canvas, x, y + 0.5, '_', INKS.reach),
  unreached: (canvas, { x, y }) => writeFaintly(canvas, x, y + 0.5, ',', INKS.unreached),
  dot: (canvas, { x, y }, colour) => writeFaintly(canvas, x, y - 0.5, '.', colour),
};

const BLOCKS: OverlayStyle = {
  textShift: 0.5,
  dotGap: 0.8,
  outline(canvas, area, colour) {
    const thick = 2 / canvas.scale;
    paintFrame(canvas, area, thick, thick, thick / 2, colour);
  },
  gate: (canvas, { x, y }) => canvas.block(x + 1 / 3, y, 1 / 3, 1, PAINT.red),
  track: (canvas, { x, y }) => canvas.block(x + 1 / 3, y + 1 / 3, 1 / 3, 1 / 3, THEME.ink),
  floor: (canvas, { x, y }) => canvas.block(x, y + 0.8, 1, 0.2, INKS.reach),
  unreached: (canvas, { x, y }) => canvas.block(x + 1 / 6, y + 2 / 3, 2 / 3, 1 / 3, INKS.unreached),
  dot: (canvas, { x, y }, colour) => canvas.block(x - 1 / 6, y - 1 / 3, 1 / 3, 1 / 3, colour),
};

const PIXELS: OverlayStyle = {
  ...BLOCKS,
  dotGap: 0.5,
  outline(canvas, area, colour) {
    const thick = Math.max(canvas.dot, 0.1);
    paintFrame(canvas, area, 2 * thick, thick, thick, THEME.night);
    paintFrame(canvas, area, thick, thick, thick, colour);
  },
  dot(canvas, { x, y }, colour) {
    canvas.circle(x, y - 0.2, 0.19, THEME.night);
    canvas.circle(x, y - 0.2, 0.12, colour);
  },
};

export const styleOf = ({ plain, isBlocks }: Canvas): OverlayStyle =>
  plain ? PLAIN : isBlocks ? BLOCKS : PIXELS;

/** Dims what lies past the level's end, and shows the cells that play shows faintly or not at all. */
export function drawGuides(canvas: Canvas, draft: Draft): void {
  const { top, right, bottom } = canvas.visible;
  const style = styleOf(canvas);
  const end = draft.bounds.right;
  if (right > end) canvas.rect(end, top - 1, right - end + 1, bottom - top + 2, THEME.night, 0.55);
  for (const cell of visibleCells(canvas)) {
    const character = characterAt(draft, cell);
    if (character === '|') style.gate(canvas, cell);
    else if (TRACKS.includes(character)) style.track(canvas, cell, character);
    else if (UNSEEN.includes(character) || !(character in LEGEND))
      writeIn(canvas, cell, character, THEME.ink, THEME.raised);
  }
}

/** Fills gaps of one cell, which come from the coarseness of the search and not from the level. */
function reachAround(draftCheck: DraftCheck, { x, y }: Point): number {
  const [before, here, after] = [-1, 0, 1].map((dx) => draftCheck.reachAt(x + dx, y));
  return Math.max(here, Math.min(before, after));
}

/** A bright edge on each floor that the checker's hero has stood on. */
export function drawFloors(canvas: Canvas, draftCheck: DraftCheck): void {
  const { level, bounds } = draftCheck.draft;
  for (const { x, y } of visibleCells(canvas)) {
    if (
      reachAround(draftCheck, { x, y }) !== Reach.stood ||
      tileAt(level, x, y - bounds.top + 1) === Tile.empty
    )
      continue;
    styleOf(canvas).floor(canvas, { x, y });
  }
}

/** A dashed edge on each floor that has room for the hero, and that the search never came near. */
export function drawUnreached(canvas: Canvas, draftCheck: DraftCheck): void {
  const { level, bounds } = draftCheck.draft;
  const { flag, start } = level;
  for (const { x, y } of visibleCells(canvas)) {
    // The level ends at the flag, so nobody expects to walk on behind it.
    if (y - bounds.top + 1 === flag.y && (x - flag.x) * (flag.x - start.x) > 0) continue;
    const [over, here, under] = [-1, 0, 1].map((dy) => tileAt(level, x, y - bounds.top + dy));
    const isFloor = under >= Tile.platform && here === Tile.empty && over < Tile.ground;
    if (isFloor && [-1, 0, 1].every((dx) => !draftCheck.reachAt(x + dx, y)))
      styleOf(canvas).unreached(canvas, { x, y });
  }
}

function writeFaintly(canvas: Canvas, x: number, y: number, character: string, colour: Rgb): void {
  const { col, row } = canvas.cellAt(x, y);
  if (!canvas.hasText({ col: Math.floor(col), row: Math.floor(row), cols: 1, rows: 1 }))
    drawCharacter(canvas, x, y, character, colour);
}

export function drawMarks(canvas: Canvas, marks: readonly ProblemMark[]): void {
  const { left, right } = canvas.visible;
  for (const { at } of marks) {
    if (!at || at.x < left - 1 || at.x > right) continue;
    styleOf(canvas).outline(canvas, areaBetween(at, at), INKS.problem);
    writeIn(canvas, { x: at.x, y: at.y - 1 }, '!', THEME.ink, INKS.problem);
  }
}

/** Dots along the way that the feet took, and a cross where it went wrong. */
export function drawPath(canvas: Canvas, path: readonly TrailPoint[], colour: Rgb): void {
  const { left, right } = canvas.visible;
  const style = styleOf(canvas);
  let last: Point | undefined;
  for (const print of path) {
    const { x, y, isHurt } = print;
    if (x < left || x > right) continue;
    if (isHurt) writeIn(canvas, { x: x - 0.5, y: y - 1 }, 'x', THEME.ink, INKS.problem);
    if (last && Math.hypot(x - last.x, y - last.y) < style.dotGap) continue;
    last = print;
    style.dot(canvas, print, colour);
  }
}
