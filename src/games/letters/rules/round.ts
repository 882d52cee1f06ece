import * as v from 'valibot';
import { numberFrom, Time, wholeNumber } from '../../../arcade/rules/bounds.js';
import type { Rules } from '../../../arcade/rules/rules.js';
import { nextFloat, nextInt, seedRandom, shuffled } from '../../../core/random.js';
import { packing } from './packing.js';
import { ALPHABET } from './symbols.js';

const COLOUR_COUNT = 10;
export const PRAISES = [
  'You found them all!',
  'What sharp eyes you have!',
  'Hooray! All twenty-six!',
  'Every letter is home again!',
  'Splendid searching!',
  'The tree says thank you!',
];

const TWISTS = ['pictures', 'backwards', 'small', 'jumbled'];
const MISSES_FOR_HINT = 3;
const GENTLE_TILT = 16;
const STEEP_TILT = 120;
/** Letters that turn into one another when tipped over. */
const LOOK_ALIKES = 'NZMWECUHIbqdp';
/** The hard mode deals these in lower case, where each is another one turned round. */
const SMALL_WHEN_HARD = 'bdpq';

/** A letter's place in the alphabet. To pick one is the only action. */
const Index = wholeNumber(0, ALPHABET.length - 1);

const LetterSchema = v.object({
  index: Index,
  character: v.pipe(v.string(), v.regex(/^[A-Za-z]$/)),
  colour: wholeNumber(0, COLOUR_COUNT - 1),
  /** Degrees, clockwise. */
  tilt: numberFrom(-STEEP_TILT, STEEP_TILT),
  /** A random number from 0 to 1, which varies where the letter lies. */
  lift: numberFrom(0, 1),
  hasBaseline: v.boolean(),
});

const StateSchema = v.object({
  /** From the top of the heap to its bottom, left to right. */
  heap: v.pipe(
    v.array(LetterSchema),
    v.length(ALPHABET.length),
    v.check((heap) => heap.every(({ character, index }) => character.toUpperCase() === ALPHABET[index])),
    v.check((heap) => new Set(heap.map(({ index }) => index)).size === ALPHABET.length),
  ),
  /** When each letter was found; its length is the turn. */
  foundAt: v.pipe(v.array(Time), v.maxLength(ALPHABET.length)),
  /** Wrong picks since the last right one. */
  misses: v.array(v.object({ index: Index, at: Time })),
  praise: wholeNumber(0, PRAISES.length - 1),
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

function formOf(capital: string, mode: string): string {
  const small = capital.toLowerCase();
  return mode === 'lower' || (mode === 'hard' && SMALL_WHEN_HARD.includes(small)) ? small : capital;
}

export function deal(seed: string, mode: string): LettersState {
  const random = seedRandom(seed);
  const order = shuffled(
    random,
    [...ALPHABET].map((_, index) => index),
  );
  // One shuffled run of the colours, repeated: all are used, and neighbours differ.
  const colours = shuffled(
    random,
    Array.from({ length: COLOUR_COUNT }, (_, colour) => colour),
  );
  const mostTilt = mode === 'hard' ? STEEP_TILT : GENTLE_TILT;
  const heap = order.map((index, place): Letter => {
    const character = formOf(ALPHABET[index], mode);
    return {
      index,
      character,
      colour: colours[place % COLOUR_COUNT],
      tilt: nextInt(random, -mostTilt, mostTilt),
      lift: nextFloat(random),
      hasBaseline: mode === 'hard' && LOOK_ALIKES.includes(character),
    };
  });
  return { heap, foundAt: [], misses: [], praise: nextInt(random, 0, PRAISES.length - 1), now: 0 };
}

/** A twist leaves the heap as it was dealt. */
function twisted(state: LettersState, seed: string, twist?: string): LettersState {
  if (!twist || !TWISTS.includes(twist)) return state;
  const indices = [...ALPHABET].map((_, index) => index);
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

export const rules: Rules<LettersState, number, LettersEvent> = {
  version: 1,
  actionSchema: Index,
  start: ({ seed, mode, twist, snapshot }) =>
    snapshot
      ? { ...v.parse(StateSchema, snapshot.state), now: snapshot.time }
      : twisted(deal(seed, mode), seed, twist),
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
};
