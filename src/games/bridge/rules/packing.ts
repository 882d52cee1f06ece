import type { Log, Packing } from '../../../arcade/rules/rules.js';
import type { AdventureAction } from './play.js';
import type { BridgeState } from './state.js';

/** Codes hold places in this list, so it never changes. */
const ACTIONS = ['press', 'release', 'suspend', 'guide', 'under', 'up', 'retry', 'finish'] as const;

/** One number for each action, made of the wait before it and its place in the list, and then the last wait. */
export const packing: Packing<BridgeState, AdventureAction> = {
  pack({ log, time }) {
    const numbers: number[] = [];
    let before = 0;
    for (const [at, action] of log) {
      if (typeof action === 'object') return undefined;
      numbers.push((at - before) * ACTIONS.length + ACTIONS.indexOf(action));
      before = at;
    }
    return [...numbers, time - before];
  },
  unpack(numbers) {
    let time = 0;
    const log: Log<AdventureAction> = numbers
      .slice(0, -1)
      .map((number) => [(time += Math.floor(number / ACTIONS.length)), ACTIONS[number % ACTIONS.length]]);
    return { log, time: time + (numbers.at(-1) ?? 0) };
  },
};
