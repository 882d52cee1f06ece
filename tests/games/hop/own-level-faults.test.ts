import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameData } from '../../../src/arcade/stores/game-data.js';
import { dealText } from '../../../src/arcade/stores/scores.js';
import { BOSS_FIGURES } from '../../../src/games/hop/art/bosses.js';
import { info } from '../../../src/games/hop/info.js';
import { openApp } from '../../support/app.js';
import { home, teabreak } from '../../support/command.js';
import { testStorage } from '../../support/storage.js';

function writeOwn(file: string, text: string) {
  mkdirSync(join(home(), 'levels'), { recursive: true });
  writeFileSync(join(home(), 'levels', file), text);
}

test("the menu's best is never from a level of one's own, which may have been rewritten", async () => {
  const { scores } = new GameData(testStorage());
  const entry = { game: 'hop', player: '', at: '2026-12-31T12:00:00Z', seed: '', assisted: false };
  scores.add(info, { ...entry, mode: 'cave.txt', score: 9100 });
  scores.add(info, { ...entry, mode: 'time/cave.txt', score: 7 });
  expect((await openApp([])).text()).not.toContain('best');
  scores.add(info, { ...entry, mode: '1-1', score: 700 });
  expect((await openApp([])).text()).toContain('best 700');
});

test("the map gives a broken level's name and line, and not its file", async () => {
  writeOwn('a-file.txt', '; name: Oops\n@ §  F\n######\n');
  const app = await openApp(['hop']);
  app.press('enter', 'left');
  expect(app.text()).toMatch(/Oops cannot be played[^]*Line 2: Unknown character/);
  expect(app.text()).not.toContain('a-file');
});

test('a level of Dots is named as one, and not as a level of Hop with no flag', async () => {
  writeOwn('pond.txt', '; game: dots\n; moves: 9\n; goal: 9 red\n. . . .\n. . . .\n. . . .\n');
  for (const args of [
    ['level', 'list'],
    ['level', 'share', 'pond'],
    ['hop', 'pond'],
  ]) {
    const { stdout, stderr } = await teabreak(args);
    expect(stdout + stderr).toContain('It is a level for Dots');
  }
});

test("in plain characters, the editor's strip shows the whole of each boss", async () => {
  const app = await openApp(['level', 'edit', 'cave.txt', '--ascii'], { cols: 72, rows: 20 });
  for (const [kind, { text }] of Object.entries(BOSS_FIGURES)) {
    app.press('tab');
    app.clickOn('Bosses');
    app.clickOn(` ${kind} `);
    const strip = app.text().replace(/^.{61}/gm, '');
    for (const row of text.a) expect(strip).toContain(row.trim());
  }
});

test.each([
  ['mine.txt', '; name: Dash home\n@ F', 'Dash home'],
  ['time/mine.txt', '; name: Dash home\n@ F', 'Timed Dash home'],
  ['mine.txt', '@ F', 'mine'],
])("a round of a friend's level %s goes by the level's name", (mode, level, title) => {
  expect(dealText(info, { mode, seed: '', level })).toBe(title);
});
