import type { Clock } from '../core/clock.js';
import { nextInt, seedRandom } from '../core/random.js';
import type { DialogCommand, DialogSpec } from './elements/dialog.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const LENGTH = 4;

/** Asks the child lock's question, and runs `run` if it is answered rightly. */
export function askAdult(
  stage: { clock: Clock; openDialog(spec: DialogSpec): () => void },
  run: () => void,
): void {
  const close = stage.openDialog(
    adultQuestion(`${stage.clock.now()}`, (isRight) => {
      close();
      if (isRight) run();
    }),
  );
}

/** Four numbers in words, which a child who cannot read cannot press. One wrong number ends the question. */
function adultQuestion(seed: string, answered: (isRight: boolean) => void): DialogSpec {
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
