import { afterEach, expect, test, vi } from 'vitest';
import { colourDepth } from '../../src/terminal/capabilities.js';
import { openApp } from '../support/app.js';
import { textOf } from '../support/offline-seat.js';

afterEach(() => vi.unstubAllEnvs());

/** A key, and words that are on the screen after it and were not before. */
type Step = [key: string, words: string];

/** Each app, with a walk through its screens. */
const TOURS: [args: string[], steps: Step[]][] = [
  [
    [],
    [
      ['?', 'Click a card'],
      ['escape', 'f friends'],
      ['d', 'Everyone gets the same'],
      ['escape', 'f friends'],
      ['s', 'Focus minutes'],
      ['down', 'A short break'],
      ['enter', 'Cancel'],
    ],
  ],
  [
    ['study'],
    [
      ['t', 'By project'],
      ['escape', 'take a seat'],
      ['enter', 'Where would you like to sit?'],
      ['enter', 'What will you have?'],
      ['enter', 'Focus 1 of 4'],
      ['a', 'enter add'],
      ['Essay', 'Essay'],
      ['enter', 'x tick'],
      ['?', 'At your table'],
      ['escape', 'x tick'],
      ['escape', 'My table'],
    ],
  ],
  [
    ['letters', '--mode', 'typing'],
    [
      ['s', 'No scores yet'],
      ['escape', 'Daily game'],
      ['n', 'Another picture'],
      ['escape', 'q leave'],
      ['a', 'Not played yet'],
      ['escape', 'q leave'],
      ['enter', 'Letters found'],
      ['xxx', 'That is X'],
      ['escape', 'Paused'],
      ['escape', 'esc pause'],
      ['abcdefghijklmnopqrstuvwxyz', 'Play again'],
    ],
  ],
  [
    ['dots'],
    [
      ['?', 'How to play Dots'],
      ['escape', 'q leave'],
      ['l', 'dots banked'],
      ['escape', 'q leave'],
      ['enter', 'Clover Hills'],
      ['enter', 'MOVES LEFT'],
      ['h', 'Hint:'],
      ['space', 'esc drop'],
      ['p', 'Paused'],
    ],
  ],
  [
    ['bridge'],
    [
      ['?', 'How to play Bridge'],
      ['escape', 'q leave'],
      ['enter', 'esc pause'],
      ['p', 'Paused'],
      ['escape', 'esc pause'],
      ['space enter', 'Play again'],
    ],
  ],
  [
    ['hop'],
    [
      ['?', 'How to play Hop'],
      ['escape', 'q leave'],
      ['k', 'press a key to try'],
      ['escape', 'Daily game'],
      ['enter', 'World 1'],
      ['enter', 'lives'],
      ['p', 'Paused'],
      ['escape', 'esc pause'],
      ['q', 'Leave this level?'],
    ],
  ],
];

const TYPED = ['Essay', 'xxx', 'abcdefghijklmnopqrstuvwxyz'];

/** Returns every byte that the walk wrote. */
async function tour(args: string[], steps: Step[], options = {}) {
  const app = await openApp(args, options);
  let output = app.display.bytes.toString();
  const wait = (ms: number) => {
    app.wait(ms);
    output += app.display.bytes.toString();
  };
  const shows = (words: string) => (wait(0), screenText().includes(words));
  const screenText = () => textOf(app.display.cells);
  for (const [keys, words] of steps) {
    expect(shows(words), `${words} before ${keys}`).toBe(false);
    if (TYPED.includes(keys)) app.type(keys);
    else app.press(...keys.split(' '));
    await app.loaded();
    for (let frame = 0; frame < 20 && !shows(words); frame++) wait(500);
    expect(screenText()).toContain(words);
  }
  app.stage.close();
  return output;
}

test.each(TOURS)('with --ascii, %j writes no byte above 127', async (args, steps) => {
  expect((await tour([...args, '--ascii'], steps)).match(/[^\0-~]/gu)).toBeNull();
});

test.each(TOURS)('with NO_COLOR, %j sets no colour', async (args, steps) => {
  const depth = colourDepth({ NO_COLOR: '1' });
  const styles = (await tour(args, steps, { depth })).match(/(?<=\[)[\d;]+(?=m)/g)!;
  expect(styles.filter((style) => !/^0(;[1479])*$/.test(style))).toEqual([]);
});

test.each([
  ['en_US.ISO-8859-1', false],
  ['en_US.utf8', true],
  ['C', true],
])('the locale %s draws pictures: %s', async (locale, hasPictures) => {
  vi.stubEnv('LC_ALL', locale);
  expect((await tour([], [])).includes('▄')).toBe(hasPictures);
});
