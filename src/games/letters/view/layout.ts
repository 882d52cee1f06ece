import { clamp } from '../../../core/easing.js';
import {
  boxOf,
  inset,
  rectOf,
  ROW,
  type Box,
  type Point,
  type Rect,
  type Size,
} from '../../../graphics/geometry.js';
import type { Letter } from '../rules/round.js';
import { outlineOf, type Outline } from './letter.js';

export interface LetterPlace {
  letter: Letter;
  outline: Outline;
  /** Its row of the heap, from the top. */
  tier: number;
  centre: Point;
  box: Box;
}

export interface LettersLayout {
  /** The border's thickness, in the canvas's units. */
  border: number;
  /** Inside the border. */
  page: Rect;
  /** The rows above the heap, for the prompt and the palm's crown. */
  top: Rect;
  foundRow: Rect;
  heap: Box;
  /** The canvas's units to one of the font's. */
  scale: number;
  /** In the heap's order. */
  places: LetterPlace[];
}

/** Letters in each row, from the most peaked heap to the flattest. */
const HEAPS = [
  [3, 6, 8, 9],
  [5, 6, 7, 8],
  [7, 9, 10],
  [8, 9, 9],
];
/** A more peaked heap is worth letters this much smaller, once they are easy to read. */
const PEAK_TOLERANCE = 0.76;
const EASY_SCALE = 1.7;
const GAP = 2;
const BLOCK: Size = { cols: 7, rows: 3 };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function inRows<T>(items: readonly T[], counts: number[]): T[][] {
  let start = 0;
  return counts.map((count) => items.slice(start, (start += count)));
}

function largestScale(rows: Outline[][], area: Box): number {
  const across = rows.map(
    (row) => (area.width - GAP * (row.length - 1)) / sum(row.map(({ width }) => width)),
  );
  const down =
    (area.height - GAP * (rows.length - 1)) /
    sum(rows.map((row) => Math.max(...row.map(({ height }) => height))));
  return Math.min(down, ...across);
}

/** Each letter keeps its bounds to itself, so none can overlap. */
function stackLetters(heap: readonly Letter[], area: Box): Pick<LettersLayout, 'scale' | 'places'> {
  const outlines = heap.map(outlineOf);
  const scales = HEAPS.map((counts) => largestScale(inRows(outlines, counts), area));
  const largest = Math.max(...scales);
  const chosen = scales.findIndex(
    (scale) => scale >= Math.min(largest, Math.max(EASY_SCALE, largest * PEAK_TOLERANCE)),
  );
  const scale = scales[chosen];
  const rows = inRows(
    heap.map((letter, i) => ({ letter, outline: outlines[i] })),
    HEAPS[chosen],
  );
  const heights = rows.map((row) => scale * Math.max(...row.map(({ outline }) => outline.height)));
  const rowGap = Math.min(GAP + 2 * scale, (area.height - sum(heights)) / (rows.length - 1));

  let y = area.y + area.height - sum(heights) - rowGap * (rows.length - 1);
  const places = rows.flatMap((row, index) => {
    const width = scale * sum(row.map(({ outline }) => outline.width));
    const gap = Math.min(GAP + 2.6 * scale, (area.width - width) / (row.length - 1));
    let x = area.x + (area.width - width - gap * (row.length - 1)) / 2;
    const placed = row.map(({ letter, outline }): LetterPlace => {
      const height = outline.height * scale;
      const box = { x, y: y + (heights[index] - height) * letter.lift, width: outline.width * scale, height };
      x += box.width + gap;
      return { letter, outline, tier: index, box, centre: [box.x + box.width / 2, box.y + box.height / 2] };
    });
    y += heights[index] + rowGap;
    return placed;
  });
  return { scale, places };
}

/** In plain characters the heap is one of toy blocks. */
function stackBlocks(heap: readonly Letter[], area: Box): Pick<LettersLayout, 'scale' | 'places'> {
  const room = rectOf(area);
  const [cols, rows] = [room.cols, Math.floor(room.rows)];
  const block = cols >= 110 && rows >= 20 ? { cols: 11, rows: 5 } : BLOCK;
  const counts =
    HEAPS.find((each) => each.length * block.rows <= rows && Math.max(...each) * block.cols <= cols) ??
    HEAPS[3];
  const pitch = Math.min(block.cols + 1, Math.floor(cols / Math.max(...counts)));
  const bottom = Math.floor(room.row + room.rows);
  const places = inRows(heap, counts).flatMap((letters, index) =>
    letters.map((letter, across): LetterPlace => {
      const col = Math.round(room.col + (cols - letters.length * pitch) / 2) + across * pitch;
      const box = boxOf({ col, row: bottom - (counts.length - index) * block.rows, ...block });
      return {
        letter,
        outline: outlineOf(letter),
        tier: index,
        box,
        centre: [box.x + box.width / 2, box.y + box.height / 2],
      };
    }),
  );
  return { scale: 1, places };
}

export function borderFor({ cols, rows }: Size, plain: boolean): number {
  if (plain) return ROW;
  return rows >= 40 && cols >= 120 ? 8 : rows >= 22 ? 4 : 2;
}

/** The whole cells inside the border. */
function pageOf({ cols, rows }: Size, border: number): Rect {
  const edge = rectOf({ x: 0, y: 0, width: border, height: border });
  return inset({ col: 0, row: 0, cols, rows }, Math.ceil(edge.cols), Math.ceil(edge.rows));
}

export function layOut(heap: readonly Letter[], view: Size, plain: boolean): LettersLayout {
  const border = borderFor(view, plain);
  const page = pageOf(view, border);
  // Legible letters come first: the tree gets only the rows that the heap can spare.
  const heapRows = heap.some(({ hasBaseline }) => hasBaseline) ? 17 : 15;
  const topRows = Math.round(clamp(page.rows - heapRows, 4, page.rows * 0.37));
  const top = { ...page, rows: topRows };
  const foundRows = page.rows >= 30 ? 2 : 1;
  const foundRow = { ...page, row: page.row + page.rows - foundRows, rows: 1 };
  const below = boxOf({ ...page, row: page.row + topRows, rows: page.rows - topRows - foundRows });
  const area = {
    ...below,
    x: below.x + 2,
    width: below.width - 4,
    height: below.height - (plain ? 0 : foundRows * 2 - 1),
  };
  return { border, page, top, foundRow, heap: area, ...(plain ? stackBlocks : stackLetters)(heap, area) };
}

function distanceTo({ x, y, width, height }: Box, [px, py]: Point): number {
  return Math.hypot(Math.max(x - px, px - x - width, 0), Math.max(y - py, py - y - height, 0));
}

/** The letter that a click means: the nearest, if it is near. Between two, `favoured` wins. */
export function placeNear(
  { places, scale }: LettersLayout,
  point: Point,
  favoured?: Letter,
): LetterPlace | undefined {
  const reach = 4 + 3 * scale;
  const distance = ({ box, letter }: LetterPlace): number => {
    const exact = distanceTo(box, point);
    return letter === favoured && exact > 0 ? Math.max(0.1, exact - 2) : exact;
  };
  const nearest = places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
  return distance(nearest) <= reach ? nearest : undefined;
}
