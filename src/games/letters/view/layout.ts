import { sum, sumBy } from '../../../core/sum.js';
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
import { DOT, smallDots } from '../art/dot-font.js';
import type { LetterPose } from '../art/letter.js';
import type { Tree } from '../art/tree.js';
import type { Letter } from '../rules/round.js';
import { pileUp, type RestingPlace } from './pile.js';

/** A letter that can be picked. */
export interface PlacedLetter extends LetterPose {
  /** For a card that shows a word's picture. Its `character` is then the whole word. */
  picture?: string;
  /** The action that picks it. */
  action: number;
  /** Its place in `LETTER_COLOURS`. */
  colour: number;
  box: Box;
  scale: number;
  isCramped?: boolean;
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
  isCramped?: boolean;
}

/** The narrowest letters are three dots and a gap. */
const LEAST_KEY_PITCH = 4 * DOT;
const KEY_INDENTS = [0, 0.3, 0.9];
/** In plain characters the heap is one of toy blocks, in this many rows. */
const BLOCK_TIERS = 4;
const SLOTS_A_ROW = 13;
const CARDS_A_ROW = 4;
/** The window is laid out for this many letters. A longer alphabet needs more room, or smaller letters. */
const USUAL_LETTERS = 2 * SLOTS_A_ROW;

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
    neck: [middle, trunk.y - Math.max(4 * zoom, lift + 3 * zoom)],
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
  const pitch = Math.min((crown.width - 4 * zoom) / across, (rows > 1 ? 30 : isOneWord ? 20.2 : 17) * zoom);
  const height = (crown.height - (crown.height > 24 ? 4 * zoom : 0)) / rows;
  const x = crown.width / 2 + ((index % across) - (across - 1) / 2) * pitch;
  const y = (Math.floor(index / across) + 0.5) * height + (rows > 1 ? 1 : 0);
  const scale = Math.min(pitch / 13, height / 15, (isOneWord ? 1.55 : 1.4) * zoom);
  return { box: around(x, y, pitch / 2 - 0.6, height / 2 - 1), scale: Math.max(scale, 0.82) };
}

/** Where each letter of a whole alphabet sits. A long one fits only if narrow letters take less room than wide ones. */
export function alphabetSlots(page: LettersLayout, characters: readonly string[]): CrownSlot[] {
  const even = characters.map((_, index) => crownSlot(page, index, characters.length));
  if (characters.length <= USUAL_LETTERS) return even;
  const widths = characters.map((character) => smallDots(character)[0].length + 1);
  const total = (from: number, to?: number): number => sum(widths.slice(from, to));
  const longerRow = (across: number): number => Math.max(total(0, across), total(across));
  const [across] = [...widths.keys()].sort((one, other) => longerRow(one) - longerRow(other));
  // The size of a dot. The rows keep a margin where that leaves it whole.
  const unitIn = (width: number): number => width / longerRow(across);
  const tightest = Math.min(DOT, unitIn(page.crown.width + DOT));
  const unit = Math.max(tightest, Math.min(unitIn(page.crown.width - 6 * page.zoom), 5 * page.zoom));
  // From a scale of 1, blocks draw the large font, which is half as wide again.
  const most = Math.min(unit / 2.6, unit < 1.5 * DOT ? 0.99 : Infinity);
  return even.map(({ scale }, index) => {
    const { box } = even.at(index < across ? 0 : -1)!;
    const [first, end] = index < across ? [0, across] : [across, undefined];
    const dot = unit < 1.25 * DOT ? Math.min(unit, DOT) : unit;
    const left = halfCell((page.crown.width - (total(first, end) - 1) * dot) / 2) + total(first, index) * dot;
    const width = (widths[index] - 1) * dot;
    return {
      box: { ...box, x: left - dot / 4, width: width + dot / 2 },
      scale: Math.min(scale, most),
      isCramped: unit < DOT,
    };
  });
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
  // Each row is one longer than the row above it, and the top one takes what is left over.
  const longest = Math.ceil((heap.length + 6) / BLOCK_TIERS);
  const counts = [heap.length - (3 * longest - 3), longest - 2, longest - 1, longest];
  const isRoomy = room.cols >= 12 * longest && room.rows >= 20;
  const block = isRoomy ? { cols: 11, rows: 5 } : { cols: room.cols >= 7 * longest ? 7 : 5, rows: 3 };
  const places = counts.flatMap((count, tier) =>
    Array.from({ length: count }, (_, across) => ({
      col:
        Math.round(room.col + (room.cols - count * block.cols) * (tier < 2 ? 0.1 : 0.5)) +
        across * block.cols,
      row: room.row + room.rows - (BLOCK_TIERS - tier) * block.rows,
    })),
  );
  return heap.map((letter, index) => pieceOf(letter, boxOf({ ...places[index], ...block }), 1));
}

/** The heap with the largest letters that fit, and their scale. */
function pileOf(heap: readonly Letter[], { field, crown, zoom }: LettersLayout): [RestingPlace[], number] {
  const pileIn = (area: Box, scale: number): RestingPlace[] | undefined => {
    const places = pileUp(heap, area, scale, { sparesCorner: true });
    return places.every(({ box }) => box.y > area.y - 0.01) ? places : undefined;
  };
  for (let scale = zoom; ; scale = Math.max(1, scale * 0.9)) {
    const places = pileIn(field, scale);
    if (places) return [places, 1.15 * scale];
    if (scale === 1) break;
  }
  // A crown of the usual height has no letters in its lowest row, and gives that up.
  const higher = crown.height > 24 && pileIn({ ...field, y: field.y - ROW, height: field.height + ROW }, 1);
  return higher ? [higher, 1.15] : [pileUp(heap, field, 1, { sparesCorner: true, isSmall: true }), 0.95];
}

export function layOutHeap(heap: readonly Letter[], page: LettersLayout, plain: boolean): PlacedLetter[] {
  if (plain) return stackBlocks(heap, page);
  const pieces: PlacedLetter[] = [];
  const [places, scale] = pileOf(heap, page);
  places.forEach(({ box, ...pose }, index) => {
    const piece = { ...pieceOf(heap[index], box, scale), ...pose };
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

type KeyWidth = (key: string, pitch: number) => number;
const evenKey: KeyWidth = (_, pitch) => pitch;
/** A row of twelve keys has room for its letters' dots only if a wide letter such as Щ alone gets a wide key. */
const roomyKey: KeyWidth = (key, pitch) => Math.max(pitch, (smallDots(key)[0].length + 1) * DOT);

export function layOutKeyboard(
  rows: readonly string[],
  heap: readonly Letter[],
  { field, crown, zoom }: LettersLayout,
  plain: boolean,
): PlacedLetter[] {
  const room = crown.width - field.x;
  const widest = Math.max(...rows.map(({ length }, row) => length + KEY_INDENTS[row]));
  const exact = Math.min((field.width + 2) / widest, 16 * zoom);
  const even = plain ? 2 * Math.floor(exact / 2) : Math.floor(exact);
  const endOf = (keys: string, row: number, pitch: number, widthOf: KeyWidth): number =>
    halfCell(KEY_INDENTS[row] * pitch) + sumBy([...keys], (key) => widthOf(key, pitch));
  const widthAt = (pitch: number, widthOf: KeyWidth): number =>
    Math.max(...rows.map((keys, row) => endOf(keys, row, pitch, widthOf)));
  const fitting = plain ? undefined : [even, LEAST_KEY_PITCH].find((each) => widthAt(each, roomyKey) <= room);
  const [pitch, widthOf] = [fitting ?? even, fitting ? roomyKey : evenKey];
  const height = plain ? 3 * ROW : wholeRows(Math.min(Math.max(pitch * 1.25, 4 * ROW), field.height / 3));
  const left = field.x + Math.max(0, halfCell((field.width - widthAt(pitch, widthOf)) / 2));
  return rows.flatMap((keys, row) =>
    [...keys].map((key, across) => {
      const [x, width] = [left + endOf(keys.slice(0, across), row, pitch, widthOf), widthOf(key, pitch)];
      const y = field.y + field.height - (rows.length - row) * height;
      const box = plain ? { x, y, width, height } : { x, y, width: width - 1, height: height - 2 };
      const letter = heap.find(({ character }) => character === key)!;
      return { ...pieceOf(letter, box, even / 16), isCramped: !fitting };
    }),
  );
}

/** A lesson's few cards stand in a row, as large as they can be, or in two rows if they are many. `turn` varies their colours. */
export function layOutChoices(
  choices: readonly string[],
  { field, zoom }: LettersLayout,
  turn: number,
): PlacedLetter[] {
  const tiers = choices.length > CARDS_A_ROW ? 2 : 1;
  const across = Math.ceil(choices.length / tiers);
  const isOfWords = choices.some(({ length }) => length > 1);
  const pitch = 2 * Math.floor(Math.min(field.width / across, (isOfWords ? 42 : 36) * zoom) / 2);
  const most = tiers > 1 ? ROW * Math.floor(field.height / ROW / tiers) : field.height - 2 * ROW;
  const height = wholeRows(Math.min(pitch * (isOfWords ? 1 : 1.25), most));
  const left = halfCell(field.x + (field.width - pitch * across) / 2);
  const top = field.y + wholeRows((field.height - height * tiers) * 0.6);
  return choices.map((character, action) => ({
    character,
    action,
    isOnLine: true,
    colour: (turn * 3 + action * 7) % HUES.length,
    box: {
      x: left + (action % across) * pitch + 2,
      y: top + Math.floor(action / across) * height,
      width: pitch - 4,
      height,
    },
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
