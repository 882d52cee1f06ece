import { expect, test } from 'vitest';
import { announce } from '../../../src/study/timer/announce.js';
import { notifyDesktop } from '../../../src/study/timer/notifier.js';
import { fakePrograms, FOREVER } from '../../audio/fake-programs.js';
import { testStorage } from '../../support/storage.js';
import { eventually } from '../support.js';

const ending = { kind: 'ending', phase: 'focus', next: 'break', nextHasStarted: false, task: null } as const;
const broken = () => {
  throw new Error('no device');
};

test.each([
  ['notify-send', 'Focus done Time for a break.'],
  ['terminal-notifier', '-title Focus done -message Time for a break.'],
  ['osascript', 'end run Focus done Time for a break.'],
  ['powershell', btoa('Time for a break.')],
])('%s is told of the end, although the bell and the chime fail', async (notifier, told) => {
  const calls = fakePrograms({ [notifier]: '' });
  await announce(testStorage(), ending, { bell: broken, chime: broken }, { notifyCommand: '' });
  await eventually(() => expect(calls()[0].args.join(' ')).toContain(told));
});

test('a notifier that fails gives way to the next, and only one tells', async () => {
  const calls = fakePrograms({ 'notify-send': 'exit 1', 'terminal-notifier': '', osascript: '' });
  await announce(testStorage(), ending, { bell: broken, chime: broken }, { notifyCommand: '' });
  expect(calls().map(({ name }) => name)).toEqual(['notify-send', 'terminal-notifier']);
});

test('a notifier that hangs is given up', async () => {
  fakePrograms({ 'notify-send': FOREVER });
  expect(await notifyDesktop('Title', 'Body', 50)).toBeUndefined();
});
