import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, teabreak } from '../../../support/command.js';
import { launch } from '../../../support/launch.js';

/** The flag is on a cliff that no jump climbs. */
const CLIFF = `; name: Cliff\r\n; keep me\r\n             F\r\n${'          #####\r\n'.repeat(7)}  @       #####\r\n###############\r\n`;

const path = () => join(home(), 'cliff.txt');
const stored = () => readFileSync(path(), 'utf8');

async function edit(...flags) {
  if (!existsSync(path())) writeFileSync(path(), CLIFF);
  const pty = launch(['level', 'edit', path(), '--mute', ...flags], { cols: 80, rows: 24 });
  await pty.waitFor('Select');
  return pty;
}

/** In blocks at 80×24 a cell is 3 by 1.5 characters, and the level's 10 rows are the last of 14. */
const placeOf = (x, y) => [3 * x + 1, 1 + Math.floor(1.5 * (y + 4) + 0.7)];

test('builds a level with a lift by mouse, plays it, shares it, and adds it in a second home', async () => {
  const pty = await edit();
  await pty.waitFor('unfinishable');
  await pty.clickOn('Brushes…');
  await pty.clickOn('Machines');
  await pty.clickOn('lift ');
  await pty.waitFor('place lift');
  pty.mouse('press', ...placeOf(6, 8));
  pty.mouse('drag', ...placeOf(6, 1));
  pty.mouse('release', ...placeOf(6, 1));
  await pty.waitFor(/cliff\.txt\*.* finishable/);
  await pty.clickOn('Save');
  await pty.waitFor('Saved cliff.txt');
  const lift = `${'        : #####\r\n'.repeat(7)}  @   ====#####\r\n`;
  expect(stored()).toBe(`; name: Cliff\r\n; keep me\r\n             F\r\n${lift}###############\r\n`);

  await pty.clickOn('Select');
  pty.click(...placeOf(10, 0));
  await pty.clickOn('Play');
  await pty.waitForGone('Select');
  pty.press('right');
  await pty.waitFor('Play again');
  await pty.until(
    () => (pty.shows('Play again') && pty.press('q'), pty.still().then(() => pty.shows('Select'))),
  );

  const { stdout: code } = await teabreak(['level', 'share', path()]);
  expect(code).toMatch(/^tealevel1\w+\n$/);
  const env = { TEABREAK_HOME: join(home(), 'friend') };
  expect(await teabreak(['level', 'add', code.trim()], { env })).toMatchObject({ status: 0 });
  const [added] = JSON.parse((await teabreak(['level', 'list', '--json'], { env })).stdout);
  expect(added).toMatchObject({ name: 'Cliff', file: join(env.TEABREAK_HOME, 'levels', 'Cliff.txt') });
  expect(readFileSync(added.file, 'utf8')).toBe(stored().replaceAll('\r', ''));
  expect((await teabreak(['level', 'check', added.file], { env })).status).toBe(0);
});

test('unsaved work survives a closed terminal, and no single key discards it', async () => {
  const first = await edit('--ascii');
  first.press('right', 'right', 'space');
  await first.waitFor('cliff.txt*');
  first.close();
  await first.until(() => !first.running);
  expect(stored()).toBe(CLIFF);

  const second = await edit();
  await second.waitFor('Your unsaved work is back');
  second.press('q');
  await second.waitFor('Save cliff.txt?');
  second.press('d', 'n', 'q', 'enter');
  await second.until(() => !second.running);
  expect(stored()).toBe(CLIFF.replace('@  ', '@ #'));
  expect(readdirSync(join(home(), 'unsaved'))).toEqual([]);
});

test('an outside change is taken up, or asked about if there is unsaved work', async () => {
  const pty = await edit();
  writeFileSync(path(), `; one\r\n${CLIFF}`);
  await pty.waitFor('was read again');
  pty.press('right', 'right', 'space');
  await pty.waitFor('cliff.txt*');
  writeFileSync(path(), `; two\r\n${CLIFF}`);
  await pty.waitFor('was changed elsewhere');
  await pty.clickOn("Take the file's");
  await pty.waitForGone('was changed elsewhere');
  await pty.waitForGone('cliff.txt*');
  pty.press('u', 'w');
  await pty.waitFor('Saved');
  expect(stored()).toBe(`; one\r\n${CLIFF.replace('@  ', '@ #')}`);
});

test("sets headers and a sign's words, and names a problem in place, by keys", async () => {
  const pty = await edit();
  pty.press('h', 'enter');
  await pty.waitFor('It shows on the map');
  pty.press('s', 'enter');
  await pty.waitFor('Name: Cliffs');
  pty.press('down', 'enter', 'down', 'down', 'enter', 'escape', 'right', 'right', 'tab', 'i', 'space');
  await pty.waitFor('What does the sign say?');
  pty.press('u', 'p', 'enter', 'up', 'tab', '=', 'space', 'w');
  await pty.waitFor('This moving platform has no track');
  expect(stored()).toMatch(/^; name: Cliffs\r\n; world: 2\r\n; moves: drop\r\n; sign: up\r\n; keep me\r\n/);
});

test('a far corner is found in the middle of a box, and one key comes back from play with its trail', async () => {
  const pty = await edit('--ascii');
  pty.press('2', 'b', 'j', ...'11,2', 'enter', 'space', 'j', ...'13,9', 'enter', 'space', 'w');
  await pty.waitFor('Saved');
  expect(stored()).toContain(`${'             ##\r\n'.repeat(7)}  @          ##\r\n`);
  pty.press('j', '3', 'enter', 'p');
  await pty.waitForGone('Select');
  pty.press('right', 'space');
  await pty.waitFor('0:01');
  pty.press('q');
  await pty.waitFor('Select');
  const dots = () => pty.text().split('.').length;
  const withTrail = dots();
  pty.press('t');
  await pty.until(() => dots() < withTrail - 5);
});

test('the mouse reaches the last of the other commands in the smallest window', async () => {
  const pty = await edit();
  pty.resize(72, 20);
  await pty.still();
  await pty.clickOn('More');
  await pty.waitFor('Clear the trail');
  await pty.clickOn('Move, copy');
  await pty.clickOn('Delete columns');
  await pty.waitFor('cliff.txt*');
});

test("Hop's map opens the editor on a new level, which then lies on the map", async () => {
  const pty = launch(['hop', '--mute']);
  await pty.waitFor('Start');
  pty.press('enter');
  await pty.waitFor('new level');
  pty.press('n');
  await pty.waitFor('my-level-1.txt');
  pty.press('w', 'q');
  await pty.waitFor('e edit');
  expect(readdirSync(join(home(), 'levels'))).toEqual(['my-level-1.txt']);
});

test('going to a place out of bounds says where the cursor stopped', async () => {
  const pty = await edit('--ascii');
  pty.press('j', ...'900,2', 'enter');
  await pty.waitFor('too far outside the level');
});
