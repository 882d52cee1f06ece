import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { drawCafe } from '../../../src/study/art/cafe.js';
import { REWARDS } from '../../../src/study/cafe/rules/rewards.js';
import { roomOf } from '../../../src/study/cafe/rules/room.js';
import { HistoryEditor } from '../../../src/study/history/history-editor.js';
import { openApp } from '../../support/app.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { offlineStudy } from '../screens/offline-study.js';
import { HOUR, inHome, MINUTE, offlineStudyData, textOf } from '../support.js';
import { hoursOfFocus } from './furnished.js';

const logHours = (hours: number) => offlineStudyData().history.log(hoursOfFocus(hours, Date.now()));
const wordsOf = (text: string) => text.replace(/\s+/g, ' ');

test.each([
  [80, 19],
  [36, 36],
])('every thing and regular changes the café at %i×%i, in blocks and in pixels', (cols, rows) => {
  for (const cell of [undefined, { width: 4, height: 8 }]) {
    const earned = REWARDS.filter(({ kind }) => kind !== 'trick');
    const pictures = [[], ...earned.map((_, index) => earned.slice(0, index + 1))].map((some) => {
      const canvas = new Canvas(cols, rows, cell);
      drawCafe(canvas, canvas.area, roomOf(some, []), { timeOfDay: 'evening' });
      return createHash('sha1').update(canvas.bitmap.pixels).digest('hex');
    });
    expect(new Set(pictures).size).toBe(pictures.length);
  }
});

test.each([
  [80, 24],
  [36, 45],
])('plain characters name all that a full café holds at %i×%i', async (cols, rows) => {
  logHours(300);
  const words = wordsOf(await offlineStudy({ cols, rows, ascii: true }).text());
  const { things, regulars } = roomOf(REWARDS, []);
  for (const id of [...things, ...regulars])
    expect(words).toContain(REWARDS.find((one) => one.id === id).name);
  expect(words).toContain('Shelves: thesis 129 h');
});

test('the first thing arrives at the start of the break, and its card goes by itself', async () => {
  const { text, wait } = offlineStudy({ durationMs: MINUTE });
  wait(MINUTE - 1000);
  expect(await text()).not.toContain('Monstera');
  wait(2000);
  expect(await text()).toMatch(/Something new[^]*Monstera seedling/);
  wait(31_000);
  expect(await text()).not.toContain('Monstera');
});

test.each([
  [36, 45],
  [72, 20],
])("at %i×%i the card is whole, and covers none of the break's offer", async (cols, rows) => {
  const { text, wait } = offlineStudy({ durationMs: MINUTE, cols, rows });
  wait(MINUTE + 1000);
  expect(await text()).toMatch(/b Rest[^]*4 Hop[^]*Monstera seedling[^]*For your first[^]{1,40}focus/);
});

test('a pane that is opened in the break shows the arrival too, and a strip says it', async () => {
  const { wait, stage } = offlineStudy({ durationMs: MINUTE });
  wait(MINUTE + 1000);
  stage.close();
  expect(await offlineStudy({ afterMs: MINUTE + 2000 }).text()).toContain('Monstera seedling');
  const strip = offlineStudy({ afterMs: MINUTE + 2000, rows: 6 });
  strip.wait(100);
  expect(await strip.text()).toContain('Monstera seedling');
});

test('time that is added to the record during a focus brings nothing until the break', async () => {
  const { text, wait, press } = offlineStudy({ durationMs: MINUTE, ascii: true });
  logHours(2);
  wait(6000);
  press('escape');
  expect(await text()).not.toContain('Floor lamp');
  press('enter');
  wait(MINUTE);
  expect(await text()).toMatch(/Floor lamp[^]*and 2 more/);
});

test('what came with time that is then deleted is no longer announced', async () => {
  const { text, wait, data } = offlineStudy({ durationMs: MINUTE, ascii: true });
  logHours(2);
  wait(MINUTE);
  expect(await text()).toContain('Floor lamp');
  new HistoryEditor(data).remove(data.history.since(0)[0].id!);
  wait(3000);
  expect(await text()).toMatch(/Bunting[^]*and 1 more/);
});

test('the album shows what is next, and what it puts away stays away', async () => {
  logHours(2);
  const { text, press } = offlineStudy({ ascii: true });
  press('c');
  expect(await text()).toMatch(/3 of 52[^]* next[^]*Floor lamp +\d+ \w+ \d{4}[^]*Shelf: \w+ +1 h/);
  expect(await text()).toContain('Comes in 1 h');
  press('down', 'enter', 'escape');
  expect(await text()).toContain('Here: Bunting, Monstera seedling.');
  expect(JSON.parse(textOf(inHome('album.json')))).toEqual({ version: 1, hidden: ['floor-lamp'] });
});

test('the cafe command lists what was earned, and what is next', async () => {
  expect(await teabreakJson('cafe')).toMatchObject({
    focusSeconds: 0,
    streak: 0,
    earned: [],
    next: { id: 'monstera-seedling' },
  });
  const [entry] = hoursOfFocus(1, Date.now() - 24 * 30 * HOUR);
  offlineStudyData().history.log([entry]);
  const at = new Date(entry.stretches[0][1]).toISOString();
  expect(await teabreakJson('cafe')).toMatchObject({
    focusSeconds: 3600,
    earned: [
      { id: 'monstera-seedling', name: 'Monstera seedling', at },
      { id: 'bunting', name: 'Bunting', at },
    ],
    next: { id: 'floor-lamp', remainingSeconds: 3600 },
  });
  expect((await teabreak(['cafe'])).stdout).toMatch(/Bunting\n[^]*Next +Floor lamp, in 1 h/);
  logHours(300);
  expect(await teabreakJson('cafe')).toMatchObject({ earned: { length: 52 }, next: null });
});

test("the menu's card and the player's page show the café", async () => {
  logHours(2);
  const app = await openApp(['--ascii'], { cols: 120, rows: 40 });
  await app.loaded();
  expect(wordsOf(await app.text())).toContain('Here: Floor lamp');
  app.press('p');
  await app.loaded();
  expect(await app.text()).toMatch(/Earned +3\/52[^]*Focus +2 h/);
});
