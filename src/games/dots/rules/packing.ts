import type { Log, Packing } from '../../../arcade/rules/rules.js';
import type { Chain } from './chain.js';
import { act, actionsFor, advance, type DotsAction } from './play.js';
import type { DotsState } from './state.js';

// A code keeps the chains that were played, and not how the pointer moved. Each entry is three numbers:
// the wait since the last, a place in OTHERS or the chain's first cell after those, and a cell or a path.

const BEAT_MS = 100;
/** A chain is drawn again at this pace, where there is time for it. */
const STEP_MS = 110;
/** The wait before the first action is cut to this. */
const LEAD_MS = 600;

/** Codes hold places in this list, so it may only grow at its end. */
const OTHERS: readonly ((value: number) => DotsAction)[] = [
  (cell) => ({ kind: 'touch', cell }),
  () => ({ kind: 'hint' }),
  () => ({ kind: 'finish' }),
  () => ({ kind: 'buy', powerUp: 'more' }),
  (cell) => ({ kind: 'buy', powerUp: 'dot', cell }),
  (cell) => ({ kind: 'buy', powerUp: 'colour', cell }),
  (dots) => ({ kind: 'bank', dots }),
];
const FIRST_CELL = 16;

const stepsOn = ({ board: { columns } }: DotsState): number[] => [1, columns, -1, -columns];

/** A chain's steps as one number in base 4, after a leading 1. Right, down, left is 1012 in base 4, or 70. */
function pathOf(chain: Chain, steps: number[]): number {
  return chain.slice(1).reduce((path, cell, index) => path * 4 + steps.indexOf(cell - chain[index]), 1);
}

function chainOf(first: number, path: number, steps: number[]): Chain {
  let cell = first;
  return [first, ...[...path.toString(4).slice(1)].map((digit) => (cell += steps[Number(digit)]))];
}

function otherOf(action: DotsAction): [place: number, value: number] {
  const value = 'cell' in action ? action.cell : 'dots' in action ? action.dots : 0;
  const isIt = (other: DotsAction): boolean =>
    other.kind === action.kind &&
    (other.kind !== 'buy' || (action.kind === 'buy' && other.powerUp === action.powerUp));
  return [OTHERS.findIndex((make) => isIt(make(value))), value];
}

export const packing: Packing<DotsState, DotsAction> = {
  pack({ log, time }, state) {
    const steps = stepsOn(state);
    const entries: [at: number, head: number, value: number][] = [];
    const noteMove = (at: number, play: () => unknown): void => {
      const { chain, movesMade } = state;
      play();
      if (state.movesMade > movesMade) entries.push([at, FIRST_CELL + chain[0], pathOf(chain, steps)]);
    };
    for (const [at, action] of log) {
      const [place, value] = otherOf(action);
      // Only the touch that starts the clock matters by itself.
      if (place >= 0 && (action.kind !== 'touch' || state.startedAt === null))
        entries.push([at, place, value]);
      advance(state, at);
      noteMove(at, () => act(state, action));
    }
    // A chain that was in hand when time ran out is let go just before.
    const deadline = (state.startedAt ?? 0) + state.allowance;
    noteMove(deadline - 1, () => advance(state, time));

    const start = state.startedAt ?? 0;
    const beatOf = (at: number): number => Math.max(0, Math.floor((at - start + LEAD_MS) / BEAT_MS));
    let beat = 0;
    const waitUntil = (next: number): number => -beat + (beat = next);
    const numbers = entries.flatMap(([at, head, value]) => [waitUntil(beatOf(at)), head, value]);
    return numbers.every(Number.isSafeInteger) ? [...numbers, waitUntil(beatOf(time) + 1)] : undefined;
  },

  unpack(numbers, state) {
    const log: Log<DotsAction> = [];
    let time = 0;
    for (let at = 0; at + 3 < numbers.length; at += 3) {
      const [wait, head, value] = [numbers[at] * BEAT_MS, numbers[at + 1], numbers[at + 2]];
      const actions =
        head < FIRST_CELL
          ? [OTHERS[head](value)]
          : actionsFor(chainOf(head - FIRST_CELL, value, stepsOn(state)));
      const pace = Math.min(STEP_MS, Math.floor(wait / actions.length));
      time += wait;
      actions.forEach((action, index) => log.push([time - (actions.length - 1 - index) * pace, action]));
    }
    return { log, time: time + (numbers.at(-1) ?? 0) * BEAT_MS };
  },
};
