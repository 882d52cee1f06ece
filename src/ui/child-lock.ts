import type { Clock } from '../core/clock.js';
import { nextInt, seedRandom } from '../core/random.js';
import type { DialogCommand, DialogSpec } from './elements/dialog.js';

/** The hard end of the times tables, which is taught at eight or nine. No product of these holds a 0. */
const FACTORS = { least: 6, most: 9 };
const PRODUCTS = 2;
const DIGITS = [...'123456789'];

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

/** Two products, of two digits each, which a young child cannot work out. One wrong digit ends the question. */
function adultQuestion(seed: string, answered: (isRight: boolean) => void): DialogSpec {
  const random = seedRandom(seed);
  const factor = (): number => nextInt(random, FACTORS.least, FACTORS.most);
  const pairs = Array.from({ length: PRODUCTS }, () => [factor(), factor()]);
  const wanted = pairs.map(([a, b]) => a * b).join('');
  let given = 0;
  const digits = DIGITS.map((digit): DialogCommand => ({
    label: digit,
    key: digit,
    staysOpen: true,
    run() {
      if (digit !== wanted[given]) answered(false);
      else if (++given === wanted.length) answered(true);
    },
  }));
  const answer = (place: number): string =>
    wanted
      .slice(0, given)
      .padEnd(wanted.length, '_')
      .slice(2 * place, 2 * place + 2);
  return {
    title: 'For a grown-up',
    lines: () => [
      'To go on, press the digits of both answers:',
      '',
      pairs.map(([a, b], place) => `${a} × ${b} = ${answer(place)}`).join('      '),
    ],
    actions: [{ label: 'Stay', run() {} }, ...digits],
  };
}
