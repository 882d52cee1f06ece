import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inHome, writeSettings } from '../support.js';
import { openPane } from './pane.js';

async function inBreak(played: string[], options = {}) {
  const lastModes = Object.fromEntries(played.map((game) => [game, 'classic']));
  const file = { version: 1, lastGame: played.at(-1), lastModes, dailies: {} };
  writeFileSync(inHome('played.json'), JSON.stringify(file));
  const pane = await openPane(['study', '25'], options);
  pane.press('s', 'right', 'enter');
  pane.wait(6000);
  return pane;
}

const gamesIn = (text: string) => text.match(/\d (Letters|Dots|Bridge|Hop)|g More/g);
const lastGame = async (pane) => (await pane.loaded(), pane.stage.top.help().title);

test.each([
  [[], ['1 Dots', '2 Bridge', '3 Hop', 'g More']],
  [['hop'], ['1 Hop', 'g More']],
  [['letters'], ['1 Letters', 'g More']],
  [
    ['dots', 'hop', 'bridge', 'letters'],
    ['1 Dots', '2 Bridge', '3 Hop', '4 Letters'],
  ],
])('a player of %j is offered %j, and a digit opens what it says', async (played, offered) => {
  const pane = await inBreak(played);
  expect(gamesIn(pane.text())).toEqual(offered);
  const [digit, title] = offered.findLast((label) => /^\d/.test(label))!.split(' ');
  pane.press(digit);
  expect(await lastGame(pane)).toMatch(title);
});

test('g lists every game with its digit, beginning with the last one played', async () => {
  const pane = await inBreak(['bridge', 'hop']);
  pane.clickOn('g More');
  expect(pane.text()).toMatch(/▸ Hop +2[^]*Bridge +1[^]*Dots +3[^]*Letters +4/);
  pane.press('escape', '4');
  expect(await lastGame(pane)).toMatch('Letters');
});

test.each([
  [36, 45, 'b Rest'],
  [80, 24, 'Water'],
])('at %i×%i a click on "%s" takes a rest', async (cols, rows, label) => {
  const pane = await inBreak([], { cols, rows });
  const session = pane.stage.top;
  pane.clickOn(label);
  expect(pane.stage.top).not.toBe(session);
  expect(pane.text()).toMatch(/Breathe|Water/);
});

test.each([
  ['rest', true, false],
  ['games', false, true],
  ['none', false, false],
])('with breakOffer at %s the rest is left out, but its key still works', async (breakOffer, rest, games) => {
  writeSettings({ breakOffer });
  const pane = await inBreak([]);
  expect([/Breathe|b rest/.test(pane.text()), /Dots|g game/.test(pane.text())]).toEqual([rest, games]);
  pane.press('b');
  expect(pane.text()).toMatch('Breathe');
  pane.press('escape', '1');
  expect(await lastGame(pane)).toMatch('Dots');
});
