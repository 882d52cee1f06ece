import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGraphics } from '../../src/cli/doctor/graphics.js';
import { NO_GRAPHICS, type GraphicsSupport } from '../../src/terminal/graphics/choice.js';
import { identify, KNOWN_TERMINALS } from '../../src/terminal/known-terminals.js';
import { graphicsWish } from '../../src/ui/preferences.js';
import { testStorage } from '../support/storage.js';

test("the manual's list of tested terminals is the table's", () => {
  const [, section] = readFileSync('docs/graphics.md', 'utf8').split(/^## (?=Tested terminals|Trying)/m);
  const listed = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) => line.split(/ *\| */).slice(1, 5));
  expect(listed).toEqual(
    KNOWN_TERMINALS.flatMap(({ title, trusted }) =>
      trusted.map(({ protocol, since = 'any', tmux }) => [
        title,
        since,
        tmux ? [...new Set(tmux)].join(' to ') : 'outside',
        protocol,
      ]),
    ),
  );
});

const cell = { width: 10, height: 20 };
const foot = { identity: identify('foot(1.21.0)'), sixel: true, cell };
const ghostty = { identity: identify('ghostty 1.3.1'), kitty: true, cell };

test.each<[string, Partial<GraphicsSupport>, string, RegExp]>([
  [
    'VS Code without images',
    { identity: identify(undefined, 'vscode') },
    'auto',
    /^blocks, in VS Code.*enableImages/,
  ],
  ['xterm without sixel', { identity: identify('XTerm(379)') }, 'auto', /^blocks.*-ti vt340/],
  ['tmux 3.5a', { ...foot, tmux: '3.5a' }, 'auto', /^blocks.*tmux 3\.6.*18, 24 or 30/],
  ['an untested terminal', ghostty, 'auto', /^blocks.*not been tested.*--try-pixels/],
  ['a way that was set and never seen', ghostty, 'kitty', /^pixels.*as set.*not been seen/],
  ['blocks that were set', foot, 'blocks', /^blocks.*as set.*"auto"/],
  ['a terminal without pixels', {}, 'auto', /^blocks.*kitty 0\.26\+, Konsole 22\.12\+/],
])('doctor does not say ok of %s', (_, abilities, graphics, told) => {
  const settings = { ...testStorage().settings.read(), graphics, look: 'pictures' };
  const wish = graphicsWish({}, settings, 3);
  const { ok, found, advice } = checkGraphics({ ...NO_GRAPHICS, ...abilities }, settings, wish);
  expect([ok, `${found} ${advice}`]).toEqual([false, expect.stringMatching(told)]);
});
