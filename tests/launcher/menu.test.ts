import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localDate } from '../../src/core/local-date.js';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { info as letters } from '../../src/games/letters/info.js';
import { home } from '../support/command.js';
import { launch } from '../support/launch.js';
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
  const menu = launch(['--mute']);
  await menu.waitFor('best 0:42.0');
  await menu.clickOn('Letters');
  await menu.clickOn('Scores');
  await menu.waitFor(/★ +0:42\.0/);
  await menu.clickOn('esc back');
  await menu.clickOn('q leave');
  await menu.waitFor('Daily games');
});

test("the daily entry opens today's game", async () => {
  const menu = launch(['--mute']);
  await menu.clickOn('Daily games');
  await menu.waitFor('to play');
  menu.press('enter');
  await menu.waitFor(localDate(new Date()));
});

test('mute and volume are remembered', async () => {
  const first = launch([], { env: { PATH: '' } });
  await first.waitFor('m mute');
  first.press('m', '-');
  await first.waitFor('Volume 70%');
  expect(stored()).toMatchObject({ version: 1, mute: true, volume: 70 });
  await launch([], { env: { PATH: '' } }).waitFor('m unmute');
});

test('the settings screen changes the file, and refuses a bad number', async () => {
  const screen = launch(['settings', '--mute']);
  await screen.clickOn('Overtime');
  await screen.clickOn('Focus minutes');
  screen.press('ctrl+u', '0', 'enter');
  await screen.waitFor('must be a number from 1 to 720');
  screen.press('ctrl+u', ...'50', 'enter');
  await screen.waitFor('◂ 50 ▸');
  expect(stored()).toMatchObject({ overtime: true, focusMinutes: 50 });
});

test('settings are grouped, and Tab goes to the next group', async () => {
  const screen = launch(['settings', '--mute']);
  await screen.waitFor(/Timer ─[^]*Focus minutes[^]*List ─[^]*Todo file/);
  screen.press('shift+tab');
  await screen.waitFor(/Look ─[^]*Sound ─[^]*Mute[^]*Silences effects/);
});

test('a mistake in the settings is named on screen, and again after quitting', async () => {
  writeFileSync(join(home(), 'settings.json'), '{"look": "fancy"}');
  const menu = launch(['--mute'], { cols: 160 });
  await menu.waitFor(/"look" must be one of[^]*Letters/);
  menu.press('q');
  await menu.exited;
  expect(menu.text()).toContain('"look" must be one of "auto", "pictures", "ascii"');
});
