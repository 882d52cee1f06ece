import {
  around,
  boxOf,
  grown,
  halfCell,
  middleOf,
  rectOf,
  ROW,
  type Box,
  type Point,
  type Rect,
  type Size,
} from '../../../graphics/geometry.js';
import { HUES } from '../art/colours.js';
import type { LetterPose } from '../art/letter.js';
import type { Tree } from '../art/tree.js';
import type { Letter } from '../rules/round.js';
import { pileUp } from './pile.js';

/** A letter that can be picked. */
export interface PlacedLetter extends LetterPose {
  /** The action that picks it. */
  action: number;
  /** Its place in `LETTER_COLOURS`. */
  colour: number;
  box: Box;
  scale: number;
}

/** The parts of the picture, which depend on the window alone. */
export interface LettersLayout {
  /** How much larger everything is than in 80×24. */
  zoom: number;
  crown: Box;
  trunk: Box;
  /** The board that the tree holds up, with the prompt on it. */
  sign: Box;
  /** Beside the trunk and under the crown, where the letters lie. */
  field: Box;
  /** The bottom row, on the grass. */
  foundRow: Rect;
}

/** The place in the tree's crown where a found letter sits. */
export interface CrownSlot {
  box: Box;
  scale: number;
}

const KEY_INDENTS = [0, 0.3, 0.9];
/** In plain characters the heap is one of toy blocks: so many in each row, from the top. */
const BLOCK_ROWS = [5, 6, 7, 8];
const SLOTS_A_ROW = 13;

const wholeRows = (units: number): number => ROW * Math.round(units / ROW);

export function pageOf({ cols, rows }: Size): LettersLayout {
  const { width, height } = boxOf({ col: 0, row: 0, cols, rows });
  const zoom = Math.max(1, Math.min(width / 160, height / 92));
  const isSmall = width < 160 || height < 92;
  const ground = height - ROW;
  const crown = { x: 0, y: 0, width, height: wholeRows(isSmall ? 24 : Math.max(26 * zoom, height * 0.27)) };
  const side = wholeRows((isSmall ? 28 : 32) * zoom);
  const trunk = { x: 0, y: crown.height, width: side, height: ground - crown.height };
  const signTop = wholeRows(Math.min(crown.height + 20 * zoom, ground - side - ROW));
  return {
    zoom,
    crown,
    trunk,
    sign: { x: 0, y: signTop, width: side, height: side },
    field: { ...trunk, x: side + 2, width: width - side - 2 - (isSmall ? 0 : 2) },
    foundRow: { col: 0, row: rows - 1, cols, rows: 1 },
  };
}

/** The tree of a round. Its crown reaches `overhang` units past the window's top and sides. */
export function treeOf({ crown, trunk, zoom }: LettersLayout, overhang: number, lift = 0): Tree {
  const middle = trunk.x + trunk.width / 2;
  return {
    foot: [middle, trunk.y + trunk.height],
    neck: [middle, trunk.y - 4 * zoom],
    girth: trunk.width * 0.8,
    crown: {
      x: -overhang,
      y: -overhang,
      width: crown.width + 2 * overhang,
      height: crown.height + overhang - lift,
    },
  };
}

/** Where the `index`th of `count` found letters sits, in reading order. */
export function crownSlot(
  { crown, zoom }: LettersLayout,
  index: number,
  count: number,
  isOneWord = false,
): CrownSlot {
  const rows = count > SLOTS_A_ROW && !(isOneWord && count * 12 <= crown.width) ? 2 : 1;
  const across = Math.ceil(count / rows);
  const pitch = Math.min((crown.width - 4 * zoom) / across, (rows > 1 ? 30 : 17) * zoom);
  const height = (crown.height - (crown.height > 24 ? 4 * zoom : 0)) / rows;
  const x = crown.width / 2 + ((index % across) - (across - 1) / 2) * pitch;
  const y = (Math.floor(index / across) + 0.5) * height + (rows > 1 ? 1 : 0);
  const scale = Math.min(pitch / 13, height / 15, 1.4 * zoom);
  return { box: around(x, y, pitch / 2 - 0.6, height / 2 - 1), scale: Math.max(scale, 0.82) };
}

const pieceOf = (
  { character, index, colour, hasBaseline }: Letter,
  box: Box,
  scale: number,
): PlacedLetter => ({
  character,
  action: index,
  colour,
  hasBaseline,
  box,
  scale,
});

function stackBlocks(heap: readonly Letter[], { field }: LettersLayout): PlacedLetter[] {
  const room = rectOf(field);
  const block = room.cols >= 96 && room.rows >= 20 ? { cols: 11, rows: 5 } : { cols: 7, rows: 3 };
  const places = BLOCK_ROWS.flatMap((count, tier) =>
    Array.from({ length: count }, (_, across) => ({
      col:
        Math.round(room.col + (room.cols - count * block.cols) * (tier < 2 ? 0.1 : 0.5)) +
        across * block.cols,
      row: room.row + room.rows - (BLOCK_ROWS.length - tier) * block.rows,
    })),
  );
  return heap.map((letter, index) => pieceOf(letter, boxOf({ ...places[index], ...block }), 1));
}

export function layOutHeap(heap: readonly Letter[], page: LettersLayout, plain: boolean): PlacedLetter[] {
  if (plain) return stackBlocks(heap, page);
  const pieces: PlacedLetter[] = [];
  pileUp(heap, page.field, page.zoom, true).forEach(({ box, ...pose }, index) => {
    const piece = { ...pieceOf(heap[index], box, 1.15 * page.zoom), ...pose };
    // Neighbours of one hue would run together.
    const near = pieces.filter((other) => distanceTo(other.box, middleOf(box)) < 13 * page.zoom);
    for (
      let tries = 0;
      tries < HUES.length && near.some(({ colour }) => HUES[colour] === HUES[piece.colour]);
      tries++
    )
      piece.colour = (piece.colour + 1) % HUES.length;
    pieces.push(piece);
  });
  return pieces;
}

export function layOutKeyboard(
  rows: readonly string[],
  heap: readonly Letter[],
  { field, zoom }: LettersLayout,
  plain: boolean,
): PlacedLetter[] {
  const widest = Math.max(...rows.map(({ length }, row) => length + KEY_INDENTS[row]));
  const exact = Math.min((field.width + 2) / widest, 16 * zoom);
  const pitch = plain ? 2 * Math.floor(exact / 2) : Math.floor(exact);
  const height = plain ? 3 * ROW : wholeRows(Math.min(pitch * 1.25, field.height / 3));
  const left = field.x + Math.max(0, halfCell((field.width - pitch * widest) / 2));
  return rows.flatMap((keys, row) =>
    [...keys].map((key, across) => {
      const x = left + halfCell(KEY_INDENTS[row] * pitch) + across * pitch;
      const y = field.y + field.height - (rows.length - row) * height;
      const box = plain ? { x, y, width: pitch, height } : { x, y, width: pitch - 1, height: height - 2 };
      return pieceOf(
        heap.find(({ character }) => character === key)!,
        box,
        pitch / 16,
      );
    }),
  );
}

/** A lesson's few letters stand in a row, as large as they can be. `turn` varies their colours. */
export function layOutChoices(choices: string, { field, zoom }: LettersLayout, turn: number): PlacedLetter[] {
  const pitch = 2 * Math.floor(Math.min(field.width / choices.length, 36 * zoom) / 2);
  const height = wholeRows(Math.min(pitch * 1.25, field.height - 2 * ROW));
  const left = halfCell(field.x + (field.width - pitch * choices.length) / 2);
  const y = field.y + wholeRows((field.height - height) * 0.6);
  return [...choices].map((character, action) => ({
    character,
    action,
    isOnLine: true,
    colour: (turn * 3 + action * 7) % HUES.length,
    box: { x: left + action * pitch + 2, y, width: pitch - 4, height },
    scale: (pitch - 4) / 13.5,
  }));
}

function distanceTo({ x, y, width, height }: Box, [px, py]: Point): number {
  return Math.hypot(Math.max(x - px, px - x - width, 0), Math.max(y - py, py - y - height, 0));
}

export const isOn = (box: Box, point: Point): boolean => distanceTo(box, point) === 0;

/** The letter that a click means: the nearest, if it is near. Between two, the `favoured` one wins. */
export function pieceNear(
  pieces: readonly PlacedLetter[],
  point: Point,
  favoured?: string,
): PlacedLetter | undefined {
  const distance = ({ box, character }: PlacedLetter): number => {
    const exact = distanceTo(box, point);
    return character === favoured && exact > 0 ? Math.max(0.1, exact - 2) : exact;
  };
  const [nearest] = pieces.toSorted((one, other) => distance(one) - distance(other));
  return nearest && isOn(grown(nearest.box, 3 + 3 * nearest.scale), point) ? nearest : undefined;
}
