import type { Size } from '../../../graphics/geometry.js';
import type { Alphabet, Word } from '../rules/alphabet.js';
import { SHINE_MS } from '../rules/lesson.js';
import type { Question, Step } from '../rules/questions.js';
import { hintedAt, indexOnTurn, isFound, target, type LettersState } from '../rules/round.js';
import type { Tracing } from '../rules/tracing.js';
import {
  alphabetSlots,
  layOutHeap,
  layOutKeyboard,
  pageOf,
  type LettersLayout,
  type CrownSlot,
  type PlacedLetter,
} from './layout.js';

/** The question that is being asked. */
export interface Prompt {
  /** The choice that is right now, which for a word that is being built is its next letter. */
  wanted: string;
  step: Step;
  /** The example that is shown, where it is not the letter's own. */
  picture?: string;
  word?: Word;
  /** How many of the word's letters have been built. */
  place?: number;
  at: number;
  /** When the wanted letter starts to shine, after misses or a long wait. */
  shinesAt: number;
}

/** A letter that was found, when it was found, and its place in the tree. */
export interface FoundLetter {
  piece: PlacedLetter;
  slot: CrownSlot;
  at: number;
}

/** A moment of a round. A heap and a lesson both become this, and the controls, the voice and the picture read nothing else. */
export interface LettersFrame {
  kind: 'heap' | 'keyboard' | 'lesson';
  alphabet: Alphabet;
  page: LettersLayout;
  now: number;
  /** Every letter of the heap or the question, including those that were found and have left. */
  pieces: PlacedLetter[];
  lying: PlacedLetter[];
  /** The pieces lie loose in straw, and not on cards or keys. */
  hasHeap: boolean;
  foundLetters: FoundLetter[];
  /** When the last right pick was made. */
  foundAt?: number;
  /** For the bottom row: what has been found, and a dot for each that has not. */
  marks: string[];
  isOfDigits?: boolean;
  /** The letters that a word still lacks, in their places in the tree. With no character, a place is a blank. */
  unspelt?: { character?: string; slot: CrownSlot }[];
  /** Undefined between a lesson's questions, and at the end. */
  prompt?: Prompt;
  /** The pen, while a letter is being traced. The controls move it. */
  tracing?: Tracing;
  /** Between a lesson's questions: the one that was answered, and the colour of its letter. */
  reward?: Question & { colour: number };
  miss?: { piece: PlacedLetter; at: number };
}

export type FrameOf = (view: Size, plain: boolean) => LettersFrame;

/** For a round through the alphabet. It lays the heap out once for each size of window. */
export function heapFrames(alphabet: Alphabet, state: LettersState, isTyping: boolean): FrameOf {
  let laidOut: { key: string; pieces: PlacedLetter[]; slots: CrownSlot[] } | undefined;
  return (view, plain) => {
    const page = pageOf(view);
    const key = `${view.cols} ${view.rows} ${plain}`;
    if (laidOut?.key !== key)
      laidOut = {
        key,
        slots: alphabetSlots(
          page,
          state.heap.toSorted((a, b) => a.index - b.index).map(({ character }) => character),
        ),
        pieces: isTyping
          ? layOutKeyboard(alphabet.keyboard, state.heap, page, plain)
          : layOutHeap(state.heap, page, plain),
      };
    const { pieces, slots } = laidOut;
    const { foundAt, misses, now } = state;
    const pieceFor = (index: number): PlacedLetter => pieces.find(({ action }) => action === index)!;
    const [wanted, miss, at] = [target(state)?.character, misses.at(-1), foundAt.at(-1) ?? 0];
    const found = [...alphabet.capitals].flatMap((_, index) =>
      isFound(state, index) ? pieceFor(index).character : [],
    );
    return {
      kind: isTyping ? 'keyboard' : 'heap',
      alphabet,
      page,
      now,
      pieces,
      hasHeap: !isTyping,
      foundAt: foundAt.at(-1),
      marks: state.heap.map((_, place) => found[place] ?? '·'),
      lying: pieces.filter(({ action }) => !isFound(state, action)),
      foundLetters: foundAt.map((at, turn) => {
        const index = indexOnTurn(state, turn);
        return { piece: pieceFor(index), slot: slots[index], at };
      }),
      prompt: wanted
        ? { wanted, step: state.asksBy ?? 'shape', at, shinesAt: hintedAt(state) ?? at + SHINE_MS }
        : undefined,
      miss: miss && { piece: pieceFor(miss.index), at: miss.at },
    };
  };
}

/** Letters in the tree, each once. */
export const inCrown = ({ foundLetters }: LettersFrame): FoundLetter[] =>
  foundLetters.filter(
    ({ slot: { box } }, index) =>
      foundLetters.findLastIndex(({ slot }) => slot.box.x === box.x && slot.box.y === box.y) === index,
  );
