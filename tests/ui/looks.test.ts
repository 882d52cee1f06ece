import { expect, test } from 'vitest';
import { launch } from '../support/launch.js';
import { soakTest } from '../support/soak.js';

/** A key, and words that are on the screen after it and were not before. */
type Step = [key: string, words: string];

/** Each app, with a walk through its screens. */
const TOURS: [args: string[], steps: Step[]][] = [
  [
    [],
    [
      ['?', 'Click a card'],
      ['escape', 's settings'],
      ['d', 'Everyone gets the same'],
      ['escape', 's settings'],
      ['s', 'Focus minutes'],
      ['down', 'a short break'],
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
      [' \r', 'Play again'],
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

async function tour(args: string[], steps: Step[], env = {}) {
  const app = launch([...args, '--mute'], { env });
  await app.waitFor('? help');
  for (const [key, words] of steps) {
    expect(app.shows(words), `${words} before ${key}`).toBe(false);
    app.press(key);
    await app.waitFor(words);
  }
  // The very first frame has no pictures, so the last screen is drawn once more.
  const written = app.output.length;
  app.press('ctrl+l');
  await app.until(() => app.output.includes('\x1b[?2026l', written));
  await app.stop();
  return app.output;
}

test.each(TOURS)('with --ascii, %j writes no byte above 127', async (args, steps) => {
  expect((await tour([...args, '--ascii'], steps)).match(/[^\0-~]/gu)).toBeNull();
});

soakTest.each(TOURS)('with NO_COLOR, %j sets no colour', async (args, steps) => {
  const styles = (await tour(args, steps, { NO_COLOR: '1' })).match(/(?<=\[)[\d;]+(?=m)/g)!;
  expect(styles.filter((style) => !/^0(;[1479])*$/.test(style))).toEqual([]);
});

test.each([
  ['en_US.ISO-8859-1', false],
  ['en_US.utf8', true],
  ['C', true],
])('the locale %s draws pictures: %s', async (LC_ALL, hasPictures) => {
  expect((await tour([], [], { LC_ALL })).includes('▄')).toBe(hasPictures);
});
