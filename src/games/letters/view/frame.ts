import type { Size } from '../../../graphics/geometry.js';
import {
  askedAt,
  currentQuestion,
  lessonHintAt,
  SHINE_MS,
  type LessonState,
  type Step,
} from '../rules/lesson.js';
import type { Alphabet } from '../rules/alphabet.js';
import { hintedAt, indexOnTurn, isFound, target, type LettersState } from '../rules/round.js';
import { isDigit } from '../rules/symbols.js';
import {
  alphabetSlots,
  layOutChoices,
  layOutHeap,
  layOutKeyboard,
  pageOf,
  crownSlot,
  type LettersLayout,
  type CrownSlot,
  type PlacedLetter,
} from './layout.js';

/** The question that is being asked. */
export interface Prompt {
  wanted: string;
  step: Step;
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
  foundLetters: FoundLetter[];
  /** How many there are to find in all. */
  count: number;
  isOfDigits?: boolean;
  /** The letters that a word still lacks, in their places in the tree. */
  unspelt?: { character: string; slot: CrownSlot }[];
  /** Undefined between a lesson's questions, and at the end. */
  prompt?: Prompt;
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
    const count = state.heap.length;
    return {
      kind: isTyping ? 'keyboard' : 'heap',
      alphabet,
      page,
      now,
      pieces,
      count,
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

export function lessonFrames(alphabet: Alphabet, state: LessonState): FrameOf {
  return (view) => {
    const { questions, answers, misses, asksAgain, now } = state;
    const page = pageOf(view);
    const at = askedAt(state);
    const question = now >= at ? currentQuestion(state) : undefined;
    const pieces = question ? layOutChoices(question.choices, page, answers.length) : [];
    const miss = misses.at(-1);
    // A question that is asked again has its letter in the tree already.
    const count = questions.filter(({ isRetry }) => !isRetry).length;
    const slotIndex = (turn: number): number => {
      const { step, wanted, isRetry } = questions[turn];
      const first = isRetry
        ? questions.findIndex((each) => each.step === step && each.wanted === wanted)
        : turn;
      return questions.slice(0, first).filter((each) => !each.isRetry).length;
    };
    return {
      kind: 'lesson',
      alphabet,
      page,
      now,
      pieces,
      count,
      isOfDigits: isDigit(questions[0].wanted),
      unspelt: asksAgain
        ? undefined
        : questions
            .map(({ wanted }, turn) => ({ character: wanted, slot: crownSlot(page, turn, count, true) }))
            .slice(answers.length),
      lying: pieces,
      foundLetters: answers.map(({ question: { choices, wanted }, at }, turn) => ({
        piece: layOutChoices(choices, page, turn)[choices.indexOf(wanted)],
        slot: crownSlot(page, slotIndex(turn), count, !asksAgain),
        at,
      })),
      prompt: question && { ...question, at, shinesAt: lessonHintAt(state) ?? at + SHINE_MS },
      miss: miss && { piece: pieces[miss.index], at: miss.at },
    };
  };
}

/** Letters in the tree, each once. */
export const inCrown = ({ foundLetters }: LettersFrame): FoundLetter[] =>
  foundLetters.filter(
    ({ slot: { box } }, index) =>
      foundLetters.findLastIndex(({ slot }) => slot.box.x === box.x && slot.box.y === box.y) === index,
  );
