import { expect, test } from 'vitest';
import { launch } from '../support/launch.js';

/** Each app, with keys that walk through its screens. */
const TOURS: [string[], string[]][] = [
  [[], ['?', 'escape', 'd', 'escape', 's', 'down', 'enter']],
  [
    ['study'],
    [
      't',
      'escape',
      'enter',
      'enter',
      'enter',
      'a',
      'x',
      'enter',
      'escape',
      's',
      'right',
      'enter',
      '?',
      'escape',
      'ctrl+x',
    ],
  ],
  [
    ['letters', '--mode', 'typing'],
    ['s', 'escape', 'n', 'escape', 'enter', 'xxx', 'escape', 'escape', 'abcdefghijklmnopqrstuvwxyz'],
  ],
  [['dots'], ['?', 'escape', 'enter', 'h', 'space', 'right', 'escape', 'p']],
  [['bridge'], ['?', 'escape', 'enter', 'space', 'enter', 'p']],
  [['hop'], ['?', 'escape', 'k', 'space', 'escape', 'escape']],
  [['hop'], ['enter', 'enter', 'right', 'space', 'x', 'p']],
];

async function tour(args: string[], keys: string[], env = {}) {
  const app = launch([...args, '--mute'], { env });
  await app.until(() => app.output.includes('\x1b[?2026l'));
  for (const key of keys) {
    const before = app.output.length;
    app.press(key, 'ctrl+l');
    await app.until(() => app.output.length > before);
  }
  if (args[0] === 'letters') await app.waitFor('Play again');
  await app.stop();
  return app.output;
}

test.each(TOURS)('with --ascii, %j writes no byte above 127', async (args, keys) => {
  expect((await tour([...args, '--ascii'], keys)).match(/[^\0-~]/gu)).toBeNull();
});

test.each(TOURS)('with NO_COLOR, %j sets no colour', async (args, keys) => {
  const styles = (await tour(args, keys, { NO_COLOR: '1' })).match(/(?<=\[)[\d;]+(?=m)/g)!;
  expect(styles.filter((style) => !/^0(;[1479])*$/.test(style))).toEqual([]);
});

test.each([
  ['en_US.ISO-8859-1', false],
  ['en_US.utf8', true],
  ['C', true],
])('the locale %s draws pictures: %s', async (LC_ALL, hasPictures) => {
  expect((await tour([], [], { LC_ALL })).includes('▄')).toBe(hasPictures);
});
