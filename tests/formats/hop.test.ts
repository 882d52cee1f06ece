import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/games/hop/editor/rules/document.js';
import { EditedFile } from '../../src/games/hop/editor/edited-file.js';
import { info } from '../../src/games/hop/info.js';
import { loadLevel } from '../../src/games/hop/level-file.js';
import { wornOutfit } from '../../src/games/hop/outfits.js';
import { RULES_VERSION } from '../../src/games/hop/rules/feel.js';
import { flat, sitDown, storedKeys, storedProgress, writeLevel } from '../games/hop/screens/support.js';
import { home, teabreak } from '../support/command.js';
import { continueFromSamples } from '../support/offline-game.js';
import { notices, testStorage } from '../support/storage.js';

/** The samples were made under the first version of the rules. Later ones open them, but start afresh. */
const hasSameRules = RULES_VERSION === 1;

const install = (name: string) =>
  copyFileSync(new URL(`samples/${name}-1.json`, import.meta.url), join(home(), `${name}.json`));
const sampleText = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const sampleLevel = () => loadLevel(writeLevel('levels/walk.txt', flat('@ c * W C     F')));

test('progress, format 1', () => {
  install('hop-progress');
  expect(storedProgress().bests()['1-1']).toEqual({ score: 2440, ticks: 2374, stars: [0, 2] });
  expect(storedProgress().unlockedCount()).toBe(2);
});

test('the outfit, format 1, is worn once there are stars enough', () => {
  install('hop-outfit');
  const worn = () => wornOutfit(sitDown().host).name;
  expect(worn()).toBe('Red scarf');
  for (const id of ['1-1', '1-2']) storedProgress().addFinish(id, { score: 1, stars: [0, 1, 2] });
  expect(worn()).toBe('Sailor');
});

test('ghosts, format 1', () => {
  install('hop-ghosts');
  expect(storedProgress().ghost('walk.txt', sampleLevel())?.log.at(-1)?.[1]).toBe(
    hasSameRules ? 'right' : undefined,
  );
});

test('a save, format 1', () => {
  install('save-hop');
  sampleLevel();
  const { press, text } = sitDown();
  press('c');
  expect(text()).toMatch(hasSameRules ? /● 1 +★ .*Petals.*Magnet 20/ : /● 0/);
});

test.each([
  ['goes on from a lantern that is still there', '@ c * W C      F', /● 1 +★ .*Petals/],
  ['starts afresh, with a word, if the lantern has moved', '@ c * W  C     F', /● 0[^]*has changed since/],
])('a save, format 1, of a level that has changed %s', (_, row, expected) => {
  install('save-hop');
  writeLevel('levels/walk.txt', flat(row));
  const { press, text } = sitDown();
  press('c');
  expect(text()).toMatch(expected);
});

test('a ghost, format 1, races on a changed level while it still reaches the flag, and is kept when not', () => {
  install('hop-ghosts');
  const changed = (row) => loadLevel(writeLevel('levels/walk.txt', flat(row)));
  expect(storedProgress().ghost('walk.txt', changed('@ c * W C c   F'))?.time).toBe(78);
  const longer = changed('@ c * W C         F');
  const { host, press, wait, text } = sitDown();
  host.game.begin!();
  wait(0);
  press('left');
  expect(text()).toContain('Your ghost is kept');
  press('enter');
  press('right');
  wait(200);
  expect(storedProgress().ghost('walk.txt', longer)?.time).toBeGreaterThan(78);
  expect(storedProgress().ghost('walk.txt', sampleLevel())?.time).toBe(78);
});

test('a save, format 1, of a generated level opens the level that it holds', () => {
  const file = JSON.parse(readFileSync(new URL('samples/save-hop-1.json', import.meta.url), 'utf8'));
  file.round.setup = { mode: 'generated', seed: 'daily-2026-01-02', daily: '2026-01-02' };
  file.round.state.text = flat('@ c * W C     F');
  writeFileSync(join(home(), 'save-hop.json'), JSON.stringify(file));
  const { press, wait, text } = sitDown();
  wait(0);
  expect(text()).toContain('Continue 2026-01-02');
  for (const key of 'cp') press(key);
  expect(text()).toMatch(/● 1[^]*Save level/);
});

test('keys, format 1', () => {
  install('hop-keys');
  expect(storedKeys().read().jump).toEqual(['f', 'space', 'up']);
});

test('keys as a person might type them', () => {
  writeFileSync(
    join(home(), 'hop-keys.json'),
    '\ufeff{"version": 1,\r\n"keys": {"Jump": [" Space ", "F"], "stepleft": ["u"], "shoot": []}}\r\n',
  );
  expect(storedKeys().read()).toMatchObject({
    jump: ['space', 'f'],
    stepLeft: ['u'],
    shoot: ['x', 'j'],
    left: ['left', 'a'],
  });
});

test.each([
  ['{"jmup": ["f"], "shoot": ["u"]}', 'jmup'],
  ['{"jump": ["q"], "shoot": ["u"]}', 'has a job'],
])('the slip in %s is named, and costs only itself', (keys, cause) => {
  writeFileSync(join(home(), 'hop-keys.json'), `{"version": 1, "keys": ${keys}}`);
  expect(storedKeys().read().jump[0]).toBe('space');
  expect(storedKeys().read().shoot).toEqual(['u']);
  expect(notices.join()).toContain(cause);
});

test('a save, format 2', async () => {
  const game = await continueFromSamples(info, 'save-hop-2');
  game.wait(0);
  expect(game.text()).toMatch(/● 2 .*score 20 .*Stretch 1 +0:01/);
});

test("a level's code, format 1", async () => {
  await teabreak(['level', 'add', sampleText('level-code-1.txt').trim()]);
  expect(readFileSync(join(home(), 'levels', 'cave.txt'), 'utf8')).toContain(' @  c   F\n##########\n');
});

test("a pack's code, format 1, with a level that holds its author's run", async () => {
  const { stdout } = await teabreak(['level', 'add', sampleText('pack-code-1.txt').trim()]);
  expect(stdout).toMatch(
    hasSameRules
      ? /^Added Cave by Robin .* its author in 0:01\.\d.*\nAdded Pond/
      : /^Added Cave.*\nAdded Pond/,
  );
});

test("scores, format 1, and progress, format 1, that belong to a level's content", async () => {
  for (const name of ['scores', 'hop-progress'])
    writeFileSync(join(home(), `${name}.json`), sampleText(`by-content/${name}-1.json`));
  const cave = loadLevel(writeLevel('levels/cave.txt', flat(' @  c    ^     F')));
  expect(storedProgress().bestOf('cave.txt', cave)?.score).toBeGreaterThan(2000);
  expect((await teabreak(['scores'])).stdout).toMatch(/^Hop: cave\n.*Robin/);
  writeLevel('levels/cave.txt', flat(' @ F'));
  expect((await teabreak(['scores'])).stdout).toMatch(/^Hop: cave, before it changed\n.*Robin/);
});

test("the editor's unsaved work, format 1", () => {
  const path = writeLevel('cave.txt', ' @  c   F\n##########\n');
  const name = createHash('sha256').update(path).digest('hex').slice(0, 32);
  writeLevel(`unsaved/${name}.txt`, sampleText('unsaved-level-1.txt'));
  const { doc: sheet, isStale } = new EditedFile(testStorage(), path).unsaved()!;
  expect([textOf(sheet).trimEnd(), isStale]).toEqual([' @  ccc F\n##########', false]);
});
