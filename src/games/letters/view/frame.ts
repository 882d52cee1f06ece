import type { Size } from '../../../graphics/geometry.js';
import {
  askedAt,
  currentQuestion,
  lessonHintAt,
  SHINE_MS,
  type LessonState,
  type Step,
} from '../rules/lesson.js';
import { hintedAt, indexOnTurn, isFound, target, type LettersState } from '../rules/round.js';
import { ALPHABET, isDigit } from '../rules/symbols.js';
import {
  layOutChoices,
  layOutHeap,
  layOutKeyboard,
  pageOf,
  perchOf,
  type Page,
  type Perch,
  type Piece,
} from './layout.js';

export interface Ask {
  wanted: string;
  step: Step;
  at: number;
  /** When the wanted letter starts to shine, after misses or a long wait. */
  shinesAt: number;
}

export interface Rescue {
  piece: Piece;
  perch: Perch;
  at: number;
}

/** A moment of a round of any mode, as its controls, its voice and its picture need it. */
export interface Frame {
  kind: 'heap' | 'keyboard' | 'lesson';
  page: Page;
  now: number;
  /** Every place where a letter lies or lay. */
  pieces: Piece[];
  lying: Piece[];
  rescued: Rescue[];
  /** How many there are to find in all. */
  count: number;
  isOfDigits?: boolean;
  /** The letters that a word still lacks, in their places in the tree. */
  unspelt?: { character: string; perch: Perch }[];
  /** Undefined between a lesson's questions, and at the end. */
  ask?: Ask;
  miss?: { piece: Piece; at: number };
}

export type FrameOf = (view: Size, plain: boolean) => Frame;

/** For a round from A to Z. It lays the heap out once for each size of window. */
export function heapFrames(state: LettersState, isTyping: boolean): FrameOf {
  let laidOut: { key: string; pieces: Piece[] } | undefined;
  return (view, plain) => {
    const page = pageOf(view);
    const key = `${view.cols} ${view.rows} ${plain}`;
    if (laidOut?.key !== key)
      laidOut = { key, pieces: (isTyping ? layOutKeyboard : layOutHeap)(state.heap, page, plain) };
    const { pieces } = laidOut;
    const { foundAt, misses, now } = state;
    const pieceFor = (index: number): Piece => pieces.find(({ action }) => action === index)!;
    const [wanted, miss, at] = [target(state)?.character, misses.at(-1), foundAt.at(-1) ?? 0];
    const count = ALPHABET.length;
    return {
      kind: isTyping ? 'keyboard' : 'heap',
      page,
      now,
      pieces,
      count,
      lying: pieces.filter(({ action }) => !isFound(state, action)),
      rescued: foundAt.map((at, turn) => {
        const index = indexOnTurn(state, turn);
        return { piece: pieceFor(index), perch: perchOf(page, index, count), at };
      }),
      ask: wanted
        ? { wanted, step: state.asksBy ?? 'shape', at, shinesAt: hintedAt(state) ?? at + SHINE_MS }
        : undefined,
      miss: miss && { piece: pieceFor(miss.index), at: miss.at },
    };
  };
}

export function lessonFrames(state: LessonState): FrameOf {
  return (view) => {
    const { questions, answers, misses, asksAgain, now } = state;
    const page = pageOf(view);
    const at = askedAt(state);
    const question = now >= at ? currentQuestion(state) : undefined;
    const pieces = question ? layOutChoices(question.choices, page, answers.length) : [];
    const miss = misses.at(-1);
    // A question that is asked again has its letter in the tree already.
    const count = questions.filter(({ isRetry }) => !isRetry).length;
    const perchIndex = (turn: number): number => {
      const { step, wanted, isRetry } = questions[turn];
      const first = isRetry
        ? questions.findIndex((each) => each.step === step && each.wanted === wanted)
        : turn;
      return questions.slice(0, first).filter((each) => !each.isRetry).length;
    };
    return {
      kind: 'lesson',
      page,
      now,
      pieces,
      count,
      isOfDigits: isDigit(questions[0].wanted),
      unspelt: asksAgain
        ? undefined
        : questions
            .map(({ wanted }, turn) => ({ character: wanted, perch: perchOf(page, turn, count, true) }))
            .slice(answers.length),
      lying: pieces,
      rescued: answers.map(({ question: { choices, wanted }, at }, turn) => ({
        piece: layOutChoices(choices, page, turn)[choices.indexOf(wanted)],
        perch: perchOf(page, perchIndex(turn), count, !asksAgain),
        at,
      })),
      ask: question && { ...question, at, shinesAt: lessonHintAt(state) ?? at + SHINE_MS },
      miss: miss && { piece: pieces[miss.index], at: miss.at },
    };
  };
}

/** Letters in the tree, each once. */
export const perched = ({ rescued }: Frame): Rescue[] =>
  rescued.filter(
    ({ perch: { box } }, index) =>
      rescued.findLastIndex(({ perch }) => perch.box.x === box.x && perch.box.y === box.y) === index,
  );
