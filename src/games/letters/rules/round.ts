import * as v from 'valibot';
import { Count, numberFrom, Time, wholeNumber } from '../../../arcade/rules/bounds.js';
import type { Rules } from '../../../arcade/rules/rules.js';
import { nextFloat, nextInt, seedRandom, shuffled } from '../../../core/random.js';
import type { Alphabet } from './alphabet.js';
import { packing } from './packing.js';
import { symbolOf } from './symbols.js';

const COLOUR_COUNT = 10;
/** A deal picks one of this many wordings for its end. */
const PRAISE_COUNT = 6;

const TWISTS = ['pictures', 'backwards', 'small', 'jumbled'];
const MISSES_FOR_HINT = 3;
const GENTLE_TILT = 16;
const STEEP_TILT = 120;

const LetterSchema = v.object({
  /** Its place in the alphabet. To pick one is the only action. */
  index: Count,
  character: v.string(),
  colour: wholeNumber(0, COLOUR_COUNT - 1),
  /** Degrees, clockwise. */
  tilt: numberFrom(-STEEP_TILT, STEEP_TILT),
  /** A random number from 0 to 1, which varies where the letter lies. */
  lift: numberFrom(0, 1),
  hasBaseline: v.boolean(),
});

const StateSchema = v.object({
  /** From the top of the heap to its bottom, left to right. */
  heap: v.array(LetterSchema),
  /** When each letter was found; its length is the turn. */
  foundAt: v.array(Time),
  /** Wrong picks since the last right one. */
  misses: v.array(v.object({ index: Count, at: Time })),
  praise: wholeNumber(0, PRAISE_COUNT - 1),
});

export type Letter = v.InferOutput<typeof LetterSchema>;
export type LettersState = v.InferOutput<typeof StateSchema> & {
  now: number;
  /** A daily twist may change the order in which letters are asked for, and how. */
  order?: number[];
  asksBy?: 'case' | 'picture';
};
export type Miss = LettersState['misses'][number];
export type LettersEvent = 'right' | 'won' | 'wrong' | 'hint';

/** Whether a stored state is one of this alphabet. */
function isOf({ capitals }: Alphabet, { heap, foundAt, misses }: v.InferOutput<typeof StateSchema>): boolean {
  return (
    heap.length === capitals.length &&
    new Set(heap.map(({ index }) => index)).size === capitals.length &&
    heap.every(({ character, index }) => symbolOf(character) === capitals[index]) &&
    foundAt.length <= capitals.length &&
    misses.every(({ index }) => index < capitals.length)
  );
}

export function deal({ letters, turnable }: Alphabet, seed: string, mode: string): LettersState {
  const random = seedRandom(seed);
  const order = shuffled(
    random,
    letters.map((_, index) => index),
  );
  // One shuffled run of the colours, repeated: all are used, and neighbours differ.
  const colours = shuffled(
    random,
    Array.from({ length: COLOUR_COUNT }, (_, colour) => colour),
  );
  const mostTilt = mode === 'hard' ? STEEP_TILT : GENTLE_TILT;
  const heap = order.map((index, place): Letter => {
    const { capital, small } = letters[index];
    const character = mode === 'lower' || (mode === 'hard' && turnable.includes(small)) ? small : capital;
    return {
      index,
      character,
      colour: colours[place % COLOUR_COUNT],
      tilt: nextInt(random, -mostTilt, mostTilt),
      lift: nextFloat(random),
      hasBaseline: mode === 'hard' && turnable.includes(character),
    };
  });
  return { heap, foundAt: [], misses: [], praise: nextInt(random, 0, PRAISE_COUNT - 1), now: 0 };
}

/** A twist leaves the heap as it was dealt. */
function twisted(state: LettersState, seed: string, twist?: string): LettersState {
  if (!twist || !TWISTS.includes(twist)) return state;
  const indices = state.heap.map((_, index) => index);
  const order = twist === 'backwards' ? indices.reverse() : shuffled(seedRandom(`${seed} ${twist}`), indices);
  return {
    ...state,
    order,
    asksBy: twist === 'pictures' ? 'picture' : twist === 'small' ? 'case' : undefined,
  };
}

/** The letter that is asked for on a turn. */
export const indexOnTurn = ({ order }: LettersState, turn: number): number => order?.[turn] ?? turn;

export const isFound = ({ order, foundAt }: LettersState, index: number): boolean =>
  (order?.indexOf(index) ?? index) < foundAt.length;

/** Undefined once the last is found. */
export function target(state: LettersState): Letter | undefined {
  return state.heap.find(({ index }) => index === indexOnTurn(state, state.foundAt.length));
}

/** When the hint for this letter began, if it has. */
export function hintedAt(state: LettersState): number | undefined {
  return state.misses.length >= MISSES_FOR_HINT ? state.misses.at(-1)?.at : undefined;
}

function choose(state: LettersState, index: number): LettersEvent[] | undefined {
  if (isFound(state, index)) return undefined;
  if (index !== target(state)?.index) {
    state.misses = [...state.misses, { index, at: state.now }].slice(-MISSES_FOR_HINT);
    return [hintedAt(state) === undefined ? 'wrong' : 'hint'];
  }
  state.foundAt.push(state.now);
  state.misses = [];
  return [target(state) ? 'right' : 'won'];
}

/** A round in which every letter of the alphabet is found in a heap. */
export const heapRules = (alphabet: Alphabet): Rules<LettersState, number, LettersEvent> => ({
  version: 1,
  actionSchema: wholeNumber(0, alphabet.letters.length - 1),
  start: ({ seed, mode, twist, snapshot }) =>
    snapshot
      ? {
          ...v.parse(
            v.pipe(
              StateSchema,
              v.check((state) => isOf(alphabet, state)),
            ),
            snapshot.state,
          ),
          now: snapshot.time,
        }
      : twisted(deal(alphabet, seed, mode), seed, twist),
  timeOf: ({ now }) => now,
  act: choose,
  advance(state, time) {
    state.now = time;
    return [];
  },
  outcome: (state) =>
    target(state) ? undefined : { score: Math.max(1, Math.round(state.foundAt.at(-1)! / 100)) / 10 },
  tally: ({ foundAt }) => foundAt.length,
  packing,
  hasBegun: ({ foundAt }) => foundAt.length > 0,
});
