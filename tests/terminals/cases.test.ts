import { expect, test } from 'vitest';
import { identify, isTrusted, KNOWN_TERMINALS } from '../../src/terminal/known-terminals.js';
import { CASES } from './cases.js';

/** 3.4 to 3.6 gives 3.4, 3.5 and 3.6. */
function releasesOf([first, last]: readonly string[]) {
  const [[major, from], [lastMajor, to]] = [first, last].map((release) => release.split('.').map(Number));
  expect(lastMajor).toBe(major);
  return Array.from({ length: to - from + 1 }, (_, step) => `${major}.${from + step}`);
}

test('every set-up that gets pixels unasked has a case, in its oldest version and each release of tmux', () => {
  const trusted = KNOWN_TERMINALS.flatMap(({ product, trusted }) =>
    trusted.flatMap(({ protocol, since, tmux }) =>
      (tmux ? releasesOf(tmux) : [undefined]).map((tmux) => ({
        product,
        version: since,
        tmux,
        way: protocol,
      })),
    ),
  );
  const seen = CASES.map(({ terminal, way }) => {
    const { product, version } = identify(terminal.name);
    return { product, version, tmux: terminal.tmux, way };
  });
  expect(trusted).not.toEqual([]);
  for (const setup of trusted) expect(seen).toContainEqual(setup);
});

test('no case expects pixels where the table does not trust them', () => {
  const untrusted = CASES.filter(
    ({ terminal, way }) => way !== 'blocks' && !isTrusted(identify(terminal.name), way, terminal.tmux),
  );
  expect(untrusted.map(({ name }) => name)).toEqual([]);
});
