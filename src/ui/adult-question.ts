import { nextInt, seedRandom } from '../core/random.js';
import type { DialogCommand, DialogSpec } from './elements/dialog.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const LENGTH = 4;

/** A question that takes reading: four numbers in words. One wrong number ends it, so hammering cannot pass. */
export function adultQuestion(seed: string, answered: (isRight: boolean) => void): DialogSpec {
  const random = seedRandom(seed);
  const wanted = Array.from({ length: LENGTH }, () => nextInt(random, 0, NUMBERS.length - 1));
  let given = 0;
  const numbers = NUMBERS.map((_, index): DialogCommand => ({
    label: `${index + 1}`,
    key: `${index + 1}`,
    staysOpen: true,
    run() {
      if (index !== wanted[given]) answered(false);
      else if (++given === LENGTH) answered(true);
    },
  }));
  return {
    title: 'For a grown-up',
    lines: () => [
      'The child lock is on. To go on, press these numbers, in order:',
      '',
      wanted.map((index, place) => (place < given ? '✓' : NUMBERS[index])).join('  '),
    ],
    actions: [{ label: 'Stay', run() {} }, ...numbers],
  };
}
