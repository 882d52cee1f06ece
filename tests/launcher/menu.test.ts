import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localDate } from '../../src/core/local-date.js';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { info as letters } from '../../src/games/letters/info.js';
import { home } from '../support/command.js';
import { openApp } from '../support/app.js';
import { testStorage } from '../support/storage.js';

const stored = () => JSON.parse(readFileSync(join(home(), 'settings.json'), 'utf8'));

test('a card shows the best score and opens its game, which leads back', async () => {
  new GameData(testStorage()).scores.add(letters, {
    game: 'letters',
    mode: 'capitals',
    score: 42,
    player: '',
    at: new Date().toISOString(),
    seed: 's',
    assisted: false,
  });
  const menu = await openApp([]);
  expect(menu.text()).toContain('best 0:42.0');
  menu.clickOn('Letters');
  await menu.loaded();
  menu.click(1, 1);
  menu.clickOn('Race');
  menu.clickOn('More');
  menu.clickOn('Scores');
  expect(menu.text()).toMatch(/★ +0:42\.0/);
  menu.clickOn('esc back');
  menu.clickOn('q leave');
  menu.clickOn('q leave');
  expect(menu.text()).toContain('Daily games');
});

test("the daily entry opens today's game", async () => {
  const menu = await openApp([]);
  menu.clickOn('Daily games');
  expect(menu.text()).toContain('to play');
  menu.press('enter');
  await menu.loaded();
  expect(menu.text()).toContain(localDate(new Date()));
});

test('mute and volume are remembered', async () => {
  const first = await openApp([]);
  expect(first.text()).toContain('m mute');
  first.press('m', '-');
  expect(first.text()).toContain('Volume 70%');
  expect(stored()).toMatchObject({ version: 1, mute: true, volume: 70 });
  expect((await openApp([])).text()).toContain('m unmute');
});

test('the settings screen changes the file, and refuses a bad number', async () => {
  const screen = await openApp(['settings']);
  const enter = (text: string) => (screen.press('ctrl+u'), screen.type(text), screen.press('enter'));
  screen.clickOn('Overtime');
  screen.clickOn('Focus minutes');
  enter('0');
  expect(screen.text()).toContain('must be a number from 1 to 720');
  enter('50');
  expect(screen.text()).toContain('◂ 50 ▸');
  expect(stored()).toMatchObject({ overtime: true, focusMinutes: 50 });
});

test('settings are grouped, and Tab goes to the next group', async () => {
  const screen = await openApp(['settings']);
  expect(screen.text()).toMatch(/Timer ─[^]*Focus minutes[^]*Record ─[^]*A day starts at/);
  screen.press('shift+tab');
  expect(screen.text()).toMatch(/Look ─[^]*Sound ─[^]*Mute[^]*Silences effects/);
});

test('a mistake in the settings is named on screen', async () => {
  writeFileSync(join(home(), 'settings.json'), '{"look": "fancy"}');
  const menu = await openApp([], { cols: 200 });
  expect(menu.text()).toMatch(/"look" must be one of "auto", "pictures", "ascii"[^]*Letters/);
});

test('the mouse reaches Friends from the menu in the smallest window', async () => {
  const app = await openApp([], { cols: 72, rows: 20 });
  app.clickOn('friends');
  expect(app.text()).toContain('o open a code');
});
