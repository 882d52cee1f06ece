import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeCode } from '../../../../src/core/code.js';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { loadLevel } from '../../../../src/games/hop/level-file.js';
import {
  deleteLevel,
  lastDeleted,
  readOwnLevel,
  restoreLevel,
  saveOwnLevel,
  unusedLevel,
} from '../../../../src/games/hop/own-levels.js';
import { levelsInCode } from '../../../../src/games/hop/shelf/level-code.js';
import { home, teabreak } from '../../../support/command.js';
import { flat, openHop, searched, storedProgress, writeLevel } from '../screens/support.js';

const WALK = flat(' @ c    F');
const LONGER = flat(' @              F');
const own = (name: string, file = name, map = WALK) =>
  writeLevel(`levels/${file}.txt`, `; name: ${name}\n${map}`);

async function openHere(...keys: string[]) {
  const app = await openHop(['hop', '--ascii']);
  const copy = vi.spyOn(app.display, 'copy');
  app.keys(...keys);
  return {
    ...app,
    copied: () => copy.mock.lastCall![0],
    /** The screen, once the checker has had its say. */
    checked: async () => (app.text(), await searched(), app.text()),
    /** Runs to the flag, and leaves the end screen. */
    finish() {
      app.keys('right');
      app.pass(4000);
      const ending = app.text();
      app.keys('q');
      return ending;
    },
  };
}
const openShelf = () => openHere('e');

test("Hop's title names the editor, and its shelf lists names in order, with authors and mistakes", async () => {
  own('Room 10', 'a');
  own('Room 2', 'b', `; author: Robin\n${WALK}`);
  own('Room 1', 'c', '@\n###\n');
  const app = await openHere();
  app.clickOn('Levels & editor');
  expect(app.text()).toMatch(/Room 1 [^]*Cannot be played[^]*Room 2[^]*by Robin[^]*Room 10/);
  expect(app.text()).toContain('There is no flag');
  expect(app.text()).not.toContain('.txt');
});

test('rename, copy, delete and undo, by mouse in the smallest window', async () => {
  const path = own('Cave', 'cave', `; my note\r\n${WALK}`);
  const app = await openShelf();
  const choose = (label: string) => (app.clickOn('More'), app.clickOn(label));
  app.resize(72, 20);
  choose('Rename');
  app.keys(...'Den', 'enter');
  const renamed = `; name: Den\n; my note\r\n${WALK}`;
  expect(readFileSync(path, 'utf8')).toBe(renamed);
  choose('Copy');
  app.wait(10_000);
  expect(app.text()).toContain('> Den copy');
  app.keys('up');
  choose('Delete');
  expect(readdirSync(join(home(), 'levels'))).toEqual(['.deleted', 'Den-copy.txt']);

  // Undo works in a later run too, and replaces nothing.
  own('Newcomer', 'cave');
  const later = await openShelf();
  later.keys('u');
  expect(later.text()).toContain('> Den ');
  expect(readFileSync(join(home(), 'levels', 'cave-2.txt'), 'utf8')).toBe(renamed);
  expect(readFileSync(path, 'utf8')).toContain('Newcomer');
});

test('marked levels are shared as a pack, which a paste on the shelf adds once', async () => {
  for (const name of ['A', 'B', 'C']) own(name);
  const app = await openShelf();
  app.keys('space', 'down', 'down', 'space', 's');
  expect(await app.checked()).toMatch(/pack of 2 levels[^]*Each has been finished/);
  app.keys('enter');
  expect(levelsInCode('pack', app.copied()).map(({ level }) => level.name)).toEqual(['A', 'C']);
  app.keys('d');
  app.paste(`Here: ${app.copied()} have fun`);
  await app.loaded();
  app.wait(10_000);
  expect(app.text()).toMatch(/pack of 2 levels for you[^]*You already have it[^]*New to you[^]*Add 1 level/);
  app.keys('enter');
  expect(app.text()).toMatch(/Your levels[^]*> (. )?C/);
  app.keys('escape');
  expect(app.text()).toContain('Start');
});

test('a received level says that nobody has finished it, and trying it stores nothing', async () => {
  const gap = `; name: Gap\n @${' '.repeat(40)}F\n#####${' '.repeat(30)}##########\n`;
  const app = await openHop([writeCode('level', Buffer.from(gap)), '--ascii']);
  app.text();
  await searched();
  expect(app.text()).toContain('Nobody has finished it');
  app.keys('p');
  expect(app.text()).toContain('score 0');
  app.stage.close();
  expect(readdirSync(home())).not.toContain('levels');
});

test('a campaign level opens as a copy, from the shelf and from the map', async () => {
  const { name, fingerprint } = loadCampaignLevel('4-1');
  const app = await openShelf();
  app.keys('f');
  app.clickOn('Kettle Works');
  app.clickOn(name);
  await app.loaded();
  expect(app.text()).toMatch(new RegExp(`Draw[^]*${name} copy`));
  const [file] = readdirSync(join(home(), 'levels'));
  expect(loadLevel(join(home(), 'levels', file)).fingerprint).toBe(fingerprint);
  const map = await openHere('enter', 'c');
  await map.loaded();
  expect(map.text()).toContain(`${loadCampaignLevel('1-1').name} copy`);
});

test("the map names own levels and shares one, with the player's run", async () => {
  own('The pond', 'x1');
  const app = await openHere('enter', 'left');
  app.pass(1000);
  expect(app.text()).toContain('The pond');
  expect(app.text()).not.toContain('x1');
  app.keys('s', 'p');
  app.finish();
  app.keys('s');
  expect(await app.checked()).toContain('Finished by its sender in 0:0');
  app.keys('enter');
  expect(levelsInCode('level', app.copied())[0].text).toContain('; finished: ');
});

test('bests and scores belong to the content, and come back with it', async () => {
  own('Walk', 'walk');
  const app = await openShelf();
  const scores = async () => (await teabreak(['scores'])).stdout;
  app.keys('enter');
  app.finish();
  const [best] = /0:0\d\.\d +\d+/.exec(app.text())!;

  own('Walk', 'walk', LONGER);
  expect(await scores()).toMatch(/^Hop: Walk, before it changed\n.*\n$/);
  const later = await openShelf();
  expect(later.text()).toContain('No best yet');
  later.keys('enter');
  expect(later.finish()).not.toMatch(/Best \d/);
  expect(later.text()).not.toContain(best);
  expect(await scores()).toMatch(/^Hop: Walk\n.*\n\nHop: Walk, before it changed\n.*\n$/);

  own('Stroll', 'walk', `; a comment\n${WALK}`);
  expect((await openShelf()).text()).toContain(best);
  expect(await scores()).toMatch(new RegExp(`^Hop: Stroll\n +1 +${best.split(/ +/)[1]}`));
});

test("a time trial's scores belong to the content too", async () => {
  own('Walk', 'walk');
  const app = await openShelf();
  app.keys('enter');
  app.finish();
  app.keys('t');
  app.pass(4000);
  app.finish();
  expect((await teabreak(['scores'])).stdout).toMatch(/Hop: Timed Walk\n +1 +0:0/);
  own('Walk', 'walk', LONGER);
  expect((await teabreak(['scores'])).stdout).toMatch(/Hop: Timed Walk, before it changed\n +1 +0:0/);
});

test("the last release's records of a file stay with the content that they were made on", async () => {
  const path = own('Walk', 'walk');
  const first = loadLevel(path);
  const app = await openShelf();
  app.keys('enter');
  app.finish();
  const best = storedProgress().bestOf('walk.txt', first)!;
  // The release kept the best under the file's name, and a score without its level.
  writeFileSync(
    join(home(), 'hop-progress.json'),
    JSON.stringify({ version: 1, levels: { 'walk.txt': best } }),
  );
  const scores = JSON.parse(readFileSync(join(home(), 'scores.json'), 'utf8'));
  delete scores.scores[0].level;
  writeFileSync(join(home(), 'scores.json'), JSON.stringify(scores));
  expect((await teabreak(['scores'])).stdout).toMatch(/^Hop: Walk\n/);

  const second = loadLevel(own('Walk', 'walk', LONGER));
  expect(storedProgress().bestOf('walk.txt', second)).toBeUndefined();
  expect(storedProgress().bestOf('walk.txt', first)).toEqual(best);
  expect((await teabreak(['scores'])).stdout).toMatch(/^Hop: Walk, before it changed\n/);
});

test('a new level does not take the file of a deleted one, whose scores go by it', () => {
  const folder = join(home(), 'levels');
  const [cave, pond] = ['Пещера', 'Пруд'].map((name) => `; name: ${name}\n${WALK}`);
  const paths = [saveOwnLevel(folder, 'Пещера', cave), own('Mine', 'my-level-1')];
  for (const path of paths) deleteLevel(readOwnLevel(path));
  expect(paths).not.toContain(saveOwnLevel(folder, 'Пруд', pond));
  expect(paths).not.toContain(unusedLevel(folder).path);
  expect(restoreLevel(folder, lastDeleted(folder)!)).toBe(paths[1]);
  expect(saveOwnLevel(folder, 'Пещера', cave)).toBe(paths[0]);
});
