import { expect, test } from 'vitest';
import { blocksOf } from '../../src/terminal/graphics/choice.js';
import { readView } from '../../src/terminal/graphics/tmux-view.js';
import { pollSecondsFor } from '../../src/terminal/graphics/tmux-poller.js';

test.each([
  ['blocks', 'shown', 'off', 1],
  ['blocks', 'hidden', 'off', 1],
  ['kitty', 'shown', 'all', 1],
  ['kitty', 'shown', 'on', 0.25],
  ['kitty', 'hidden', 'all', 0.25],
  ['sixel', 'shown', 'all', 0.25],
] as const)(
  'in %s, a %s pane with passthrough %s is looked at every %s s',
  (way, state, passthrough, seconds) => {
    const lines = [
      `client|${state === 'shown' ? '@1' : '@2'}|$0|kitty(0.41.1)`,
      `pane|@1|$0|${passthrough}|0|1|0`,
    ];
    expect(pollSecondsFor(way, readView(lines, true))).toBe(seconds);
  },
);

test("a client with no name may be Apple's Terminal, and one with a name is what it says", () => {
  const blocks = (name: string) =>
    blocksOf(
      readView([`client|@1|$0|${name}`, 'pane|@1|$0|off|0|1|0|||3.6a'], false, 'Apple_Terminal').abilities,
    );
  expect([blocks(''), blocks('kitty(0.41.1)')]).toEqual(['font', 'own']);
});
