import { expect, test } from 'vitest';
import { keyBar } from '../../src/ui/key-bar.js';

const HINTS = ['a run', 'b jump', 'c shoot', '? help', 'esc pause'].map((text) => {
  const [key, label] = text.split(' ');
  return { key, label };
});

test.each([
  [80, ['a run', 'b jump', 'c shoot', '? help', 'esc pause']],
  [30, ['a run', '? help', 'esc pause']],
  [12, ['esc pause']],
])('in %i columns, help and the way out are the last hints to go', (cols, expected) => {
  expect(keyBar(HINTS, cols, undefined, undefined).children!.map(({ text }) => text)).toEqual(expected);
});
