import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, teabreak } from '../../../support/command.js';
import { openHop, searched } from '../screens/support.js';

/** The flag is on a cliff that no jump climbs. */
const CLIFF = `; name: Cliff\r\n; keep me\r\n             F\r\n${'          #####\r\n'.repeat(7)}  @       #####\r\n###############\r\n`;

const path = () => join(home(), 'cliff.txt');
const stored = () => readFileSync(path(), 'utf8');

async function edit(...flags) {
  if (!existsSync(path())) writeFileSync(path(), CLIFF);
  const app = await openHop(['level', 'edit', path(), ...flags]);
  return {
    ...app,
    /** Lets the editor look at its file and start the checker, and lets that finish. */
    async poll() {
      app.wait(300);
      await searched();
    },
  };
}

/** In blocks at 80×24 a cell is 3 by 1.5 characters, and the level's 10 rows are the last of 14. */
const placeOf = (x, y) => ({ col: 3 * x + 1, row: 1 + Math.floor(1.5 * (y + 4) + 0.7) });

test('builds a level with a lift by mouse, plays it, shares it, and adds it in a second home', async () => {
  const app = await edit();
  await app.poll();
  expect(app.text()).toContain('unfinishable');
  app.clickOn('Brushes…');
  app.clickOn('Machines');
  app.clickOn('lift ');
  expect(app.text()).toContain('place lift');
  app.mouse('press', placeOf(6, 8));
  app.mouse('drag', placeOf(6, 1));
  app.mouse('release', placeOf(6, 1));
  await app.poll();
  expect(app.text()).toMatch(/cliff\.txt\*.* finishable/);
  app.clickOn('Save');
  expect(app.text()).toContain('Saved cliff.txt');
  const lift = `${'        : #####\r\n'.repeat(7)}  @   ====#####\r\n`;
  expect(stored()).toBe(`; name: Cliff\r\n; keep me\r\n             F\r\n${lift}###############\r\n`);

  app.clickOn('Select');
  app.click(placeOf(10, 0).col, placeOf(10, 0).row);
  app.clickOn('Play');
  expect(app.text()).not.toContain('Select');
  app.keys('right');
  app.pass(3000);
  expect(app.text()).toContain('Play again');
  app.keys('q');
  expect(app.text()).toContain('Select');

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
  first.keys('right', 'right', 'space');
  expect(first.text()).toContain('cliff.txt*');
  first.stage.close();
  expect(stored()).toBe(CLIFF);

  const second = await edit();
  expect(second.text()).toContain('Your unsaved work is back');
  second.keys('q');
  expect(second.text()).toContain('Save cliff.txt?');
  second.keys('d', 'n', 'q', 'enter');
  expect(second.isClosed()).toBe(true);
  expect(stored()).toBe(CLIFF.replace('@  ', '@ #'));
  expect(readdirSync(join(home(), 'unsaved'))).toEqual([]);
});

test('an outside change is taken up, or asked about if there is unsaved work', async () => {
  const app = await edit();
  writeFileSync(path(), `; one\r\n${CLIFF}`);
  app.wait(300);
  expect(app.text()).toContain('was read again');
  app.keys('right', 'right', 'space');
  expect(app.text()).toContain('cliff.txt*');
  writeFileSync(path(), `; second\r\n${CLIFF}`);
  app.wait(300);
  expect(app.text()).toContain('was changed elsewhere');
  app.clickOn("Take the file's");
  expect(app.text()).not.toContain('was changed elsewhere');
  expect(app.text()).not.toContain('cliff.txt*');
  app.keys('u', 'w');
  expect(app.text()).toContain('Saved');
  expect(stored()).toBe(`; one\r\n${CLIFF.replace('@  ', '@ #')}`);
});

test("sets headers and a sign's words, and names a problem in place, by keys", async () => {
  const app = await edit();
  app.keys('h', 'enter');
  expect(app.text()).toContain('It shows on the map');
  app.keys('C', 'r', 'a', 'g', 'enter');
  expect(app.text()).toContain('Name: Crag');
  app.keys('enter', 'right', 's', 'enter');
  expect(app.text()).toContain('Name: Crags');
  app.keys('down', 'down', 'enter', 'down', 'down', 'enter', 'escape', 'right', 'right', 'tab', 'i', 'space');
  expect(app.text()).toContain('What does the sign say?');
  app.keys('u', 'p', 'enter', 'up', 'tab', '=', 'space', 'w');
  // The toast that says it was saved covers the message until it goes.
  app.wait(10_000);
  expect(app.text()).toContain('This moving platform has no track');
  expect(stored()).toMatch(/^; name: Crags\r\n; world: 2\r\n; moves: drop\r\n; sign: up\r\n; keep me\r\n/);
});

test('a far corner is found in the middle of a box, and one key comes back from play with its trail', async () => {
  const app = await edit('--ascii');
  app.keys('2', 'b', 'j', ...'11,2', 'enter', 'space', 'j', ...'13,9', 'enter', 'space', 'w');
  expect(app.text()).toContain('Saved');
  expect(stored()).toContain(`${'             ##\r\n'.repeat(7)}  @          ##\r\n`);
  app.keys('j', '3', 'enter', 'p');
  expect(app.text()).not.toContain('Select');
  app.keys('right', 'space');
  app.pass(1100);
  app.keys('q');
  expect(app.text()).toContain('Select');
  const dots = () => app.text().split('.').length;
  const withTrail = dots();
  app.keys('t');
  expect(dots()).toBeLessThan(withTrail - 5);
});

test('the mouse reaches the last of the other commands in the smallest window', async () => {
  const app = await edit();
  app.resize(72, 20);

  app.clickOn('More');
  expect(app.text()).toContain('Clear the trail');
  app.clickOn('Move, copy');
  app.clickOn('Delete columns');
  expect(app.text()).toContain('cliff.txt*');
});

test("Hop's map opens the editor on a new level, which then lies on the map", async () => {
  const app = await openHop(['hop']);
  expect(app.text()).toContain('Start');
  app.keys('enter');
  expect(app.text()).toContain('new level');
  app.keys('n');
  await app.loaded();
  expect(app.text()).toContain('My level 1');
  app.keys('w', 'q');
  expect(app.text()).toContain('e edit');
  expect(readdirSync(join(home(), 'levels'))).toEqual(['my-level-1.txt']);
});

test('going to a place out of bounds says where the cursor stopped', async () => {
  const app = await edit('--ascii');
  app.keys('j', ...'900,2', 'enter');
  expect(app.text()).toContain('too far outside the level');
});

const ACCENTED = CLIFF.replace('keep me', 'café');
const SAVED_AS = {
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

test.each(Object.entries(SAVED_AS))(
  'a file and its recovery copy in %s open, and are saved as UTF-8',
  async (_, encode) => {
    const digest = (data: string | Buffer) => createHash('sha256').update(data).digest('hex').slice(0, 32);
    const work = ACCENTED.replace('@  ', '@ c');
    writeFileSync(path(), encode(ACCENTED));
    mkdirSync(join(home(), 'unsaved'));
    const copy = Buffer.concat([Buffer.from(`${digest(encode(ACCENTED))}\n`), encode(work)]);
    writeFileSync(join(home(), 'unsaved', `${digest(path())}.txt`), copy);
    const app = await edit('--ascii');
    expect(app.text()).toContain('Your unsaved work is back');
    app.keys('w');
    expect(readFileSync(path())).toEqual(Buffer.from(work));
  },
);

test('a save that would lose characters of another encoding asks first', async () => {
  const latin1 = Buffer.from(ACCENTED, 'latin1');
  writeFileSync(path(), latin1);
  const app = await edit('--ascii');
  app.keys('right', 'right', 'space', 'q', 'enter');
  expect(app.text()).toContain('cliff.txt is not UTF-8');
  app.keys('enter');
  expect([readFileSync(path()), app.isClosed()]).toEqual([latin1, false]);
  app.keys('w');
  app.clickOn('Save anyway');
  expect(stored()).toBe(ACCENTED.replace('é', '\uFFFD').replace('@  ', '@ #'));
});
