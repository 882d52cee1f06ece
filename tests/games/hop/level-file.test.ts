import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevel, readLevelFile } from '../../../src/games/hop/level-file.js';
import { describeLegend, LEGEND } from '../../../src/games/hop/rules/levels/legend.js';
import { shippedPath } from '../../../src/storage/install.js';
import { home, teabreak, teabreakJson } from '../../support/command.js';

const GOOD = ' @ c c  p   F\n#############\n';
const GAP = ' @                   F\n####                ##\n';

function write(name: string, content: string | Buffer) {
  writeFileSync(join(home(), name), content);
  return join(home(), name);
}

describe('a level file', () => {
  test('reads the same from UTF-8 and UTF-16 with a BOM', () => {
    const text = `\uFEFF; name: Café\r\n${GOOD.replaceAll('\n', '\r\n')}`;
    const clean = loadLevel(write('clean.txt', `; name: Café\n${GOOD}`));
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
    ])
      expect(loadLevel(write('saved.txt', bytes))).toEqual(clean);
  });

  test('that is UTF-16 with no BOM gets one message, which says so', () => {
    const { problems } = readLevelFile(write('bare.txt', Buffer.from(GOOD, 'utf16le')));
    expect(problems).toMatchObject([{ message: expect.stringContaining('UTF-16 with no BOM') }]);
  });

  test('is named after its file unless it has a name, which stays text', () => {
    expect(loadLevel(write('cave.txt', GOOD)).name).toBe('cave');
    expect(loadLevel(write('cave.txt', `; name: a\x1b[2Jb\n${GOOD}`)).name).toBe('a?[2Jb');
  });

  test('is refused past 1 MB, and not before', () => {
    expect(loadLevel(write('full.txt', GOOD.padEnd(2 ** 20))).width).toBe(13);
    expect(() => loadLevel(write('big.txt', GOOD.padEnd(2 ** 20 + 1)))).toThrow('at most 1 MB');
  });
});

describe('level check', () => {
  test('passes a finishable level, with a warning for a coin out of reach', async () => {
    write('a.txt', `  c${'\n'.repeat(12)}${GOOD}`);
    const { status, stdout } = await teabreak(['level', 'check', 'a.txt']);
    expect(stdout).toContain('a.txt:1:3: This coin is out of reach.');
    expect(stdout).toMatch(/a.txt: finishable in \d s, 3 coins, 0 stars, 1 enemy, 1 warning/);
    expect(status).toBe(0);
  });

  test('shows where the route ends', async () => {
    write('a.txt', GAP);
    const { status, stdout } = await teabreak(['level', 'check', 'a.txt']);
    expect(stdout).toContain('a.txt:2:4: No route reaches the flag.');
    expect(stdout).toContain('  |    @                 F\n  | ####');
    expect(status).toBe(1);
  });

  test('names a start with nothing under it', async () => {
    write('a.txt', ' @\n\n                F\n               ###');
    const { stdout } = await teabreak(['level', 'check', 'a.txt']);
    expect(stdout).toContain('a.txt:1:2: From this start, the hero finds nowhere safe to land.');
  });

  test('puts the caret under a mistake, past tabs, wide characters and the edge of the window', async () => {
    write('a.txt', `${' '.repeat(300)}@\t漢z\x1b F\n${'#'.repeat(320)}`);
    const { stdout } = await teabreak(['level', 'check', 'a.txt']);
    expect(stdout).toContain(
      `a.txt:1:304: Unknown character "z".\n${'@    漢z? F'.padStart(42)}\n${'^'.padStart(40)}\n`,
    );
    expect(stdout).not.toContain('\x1b');
  });

  test('reports every file as JSON, whatever is wrong with another', async () => {
    const files = ['missing.txt', write('a.txt', GOOD), write('b.txt', GAP), write('c.txt', 'z @ F\n#####')];
    expect(await teabreakJson('level', 'check', ...files)).toMatchObject([
      {
        file: 'missing.txt',
        verdict: 'invalid',
        problems: [{ message: expect.stringContaining('no such file') }],
      },
      { verdict: 'finishable', coins: 2, enemies: 1, problems: [] },
      { verdict: 'unfinishable', problems: [{ line: 2, column: 4 }] },
      { verdict: 'invalid', problems: [{ line: 1, column: 1 }] },
    ]);
  });

  test('is undecided when the budget runs out, and refuses a budget that is no number', async () => {
    write('a.txt', GAP);
    const undecided = await teabreak(['level', 'check', 'a.txt', '--budget', '50']);
    expect(undecided).toMatchObject({ status: 1, stdout: expect.stringContaining('a.txt: undecided') });
    expect((await teabreak(['level', 'check', 'a.txt', '--budget', 'lots'])).status).toBe(2);
  });
});

test('level new writes a finishable level with the legend, and overwrites nothing', async () => {
  await teabreak(['level', 'new', 'cave.txt']);
  expect(await teabreakJson('level', 'check', 'cave.txt')).toMatchObject([
    { verdict: 'finishable', problems: [] },
  ]);
  for (const { meaning } of Object.values(LEGEND))
    expect(readFileSync(join(home(), 'cave.txt'), 'utf8')).toContain(meaning);
  const path = write('mine.txt', GOOD);
  expect((await teabreak(['level', 'new', 'mine.txt'])).status).toBe(1);
  expect(readFileSync(path, 'utf8')).toBe(GOOD);
});

describe('docs/levels.md', () => {
  const page = readFileSync(shippedPath('docs', 'levels.md'), 'utf8');

  test('has the legend that the reader uses', () => {
    const section = page.slice(page.indexOf('## Legend'), page.indexOf('## Distances'));
    const rows = [...section.matchAll(/^\| (?:`\\?(.)`|(space)) +\| (.*?) +\|$/gm)];
    expect(rows.map((row) => [row[1] ?? row[2], row[3]])).toEqual(describeLegend());
  });

  test('has a finishable example of every element', async () => {
    const example = /```text\n([^`]*)```/.exec(page)![1];
    const map = example.replace(/^;.*/gm, '');
    expect(Object.keys(LEGEND).filter((character) => !map.includes(character))).toEqual(['2', '3', '4']);
    const reports = await teabreakJson('level', 'check', write('example.txt', example));
    expect(reports).toMatchObject([{ verdict: 'finishable', problems: [] }]);
  });
});
