import type { Log, Packing } from '../../../arcade/rules/rules.js';

const TENTH_MS = 100;
const tenths = (ms: number): number => Math.round(ms / TENTH_MS);

/** Two numbers a pick: the tenths of a second since the last, which is all that a score needs, and the letter. */
export const packing: Packing<unknown, number> = {
  pack: ({ log }) =>
    log.flatMap(([at, action], index) => [tenths(at) - tenths(log[index - 1]?.[0] ?? 0), action]),
  unpack(numbers) {
    const log: Log<number> = [];
    let time = 0;
    for (let at = 0; at + 1 < numbers.length; at += 2)
      log.push([(time += numbers[at] * TENTH_MS), numbers[at + 1]]);
    return { log, time };
  },
};
