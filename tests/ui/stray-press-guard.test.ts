import { expect, test } from 'vitest';
import { keyEvent } from '../../src/terminal/events.js';
import { StrayPressGuard } from '../../src/ui/stray-press-guard.js';

const click = { type: 'mouse', action: 'press', col: 0, row: 0 } as const;

test.each([
  ['Enter', keyEvent('enter')],
  ['the mouse', click],
])('%s, hammered on, counts only after a rest', (_, event) => {
  const guard = new StrayPressGuard();
  const admitted = Array.from({ length: 40 }, (_, press) => guard.admits(event, press * 300, 2000));
  expect(admitted).not.toContain(true);
  expect(guard.admits(event, 39 * 300 + 1000, 2000)).toBe(true);
});

test('another key counts once the dialog has been up for a moment', () => {
  const guard = new StrayPressGuard();
  expect(guard.admits(keyEvent('right'), 100, 0)).toBe(false);
  expect(guard.admits(keyEvent('enter'), 800, 0)).toBe(true);
});
