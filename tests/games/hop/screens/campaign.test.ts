import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSave } from '../../../../src/arcade/saves.js';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { game } from '../../../../src/games/hop/game.js';
import { GENERATED } from '../../../../src/games/hop/ids.js';
import { loadLevel } from '../../../../src/games/hop/level-file.js';
import { levelsFolder, saveOwnLevel } from '../../../../src/games/hop/own-levels.js';
import { playLevel } from '../../../../src/games/hop/play/rounds.js';
import { savedCheckpoint } from '../../../../src/games/hop/play/saved.js';
import { readBests, readGhost, recordFinish, unlockedCount } from '../../../../src/games/hop/progress.js';
import { replay } from '../../../../src/games/hop/rules/routes/replay.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { home } from '../../../support/command.js';
import { flat, sitDown, writeLevel } from './support.js';

/** Leaves a save just short of a level's flag, with its boss beaten. */
function saveNearFlag(mode: string) {
  const level = loadCampaignLevel(mode);
  const { checkpoint } = createWorld(level, { at: { x: level.flag.x - 2, y: level.flag.y } });
  const state = { checkpoint: { ...checkpoint, tick: 600, spent: level.arena ? [level.arena.boss.id] : [] } };
  writeSave('hop', { rulesVersion: game.rulesVersion, setup: { mode, seed: '' }, time: 0, state });
}

function openMap() {
  const seat = sitDown();
  game.begin!(seat.table);
  seat.wait(0);
  return seat;
}

test('finishing a level opens the next, and the map shows its bests', () => {
  saveNearFlag('1-1');
  const { press, wait, text } = openMap();
  press('right');
  expect(text()).toContain('Finish 1-1 to go further');
  press('enter');
  press('right');
  wait(200);
  expect(text()).toContain('Level clear!');
  expect(unlockedCount()).toBe(2);
  expect(readGhost('1-1', loadCampaignLevel('1-1'))).toBeUndefined();
  press('q');
  wait(300);
  expect(text()).toContain(loadCampaignLevel('1-2').name);
  press('left');
  expect(text()).toMatch(/best score \d+ +best time 0:10\.\d/);
});

test('the last flag leads to the ending', () => {
  saveNearFlag('3-4');
  const { table, press, wait, text } = sitDown();
  table.resume();
  press('right');
  wait(200);
  press('enter');
  expect(text()).toContain('Pip puts the kettle on');
});

test('each best is kept apart, and stars add up', () => {
  recordFinish('1-1', { score: 900, ticks: 5000, stars: [2] });
  recordFinish('1-1', { score: 700, ticks: 4000, stars: [0] });
  expect(readBests()['1-1']).toEqual({ score: 900, ticks: 4000, stars: [0, 2] });
});

test('running out of lives records nothing, and offers the level again', () => {
  writeLevel('levels/pit.txt', '@       F\n##     ###\n');
  const { table, press, wait, text } = sitDown();
  playLevel(table, 'pit.txt');
  for (let life = 0; life < 3; life++) {
    press('right');
    wait(160);
  }
  expect(text()).toContain('Out of lives');
  expect(readBests()).toEqual({});
  press('enter');
  expect(text()).toContain('♥♥♥');
});

test('Continue comes back at the checkpoint with what the hero had there', () => {
  writeLevel('levels/walk.txt', flat(`@ c c H W O C    c c c${' '.repeat(60)}F`));
  const before = sitDown();
  playLevel(before.table, 'walk.txt');
  before.press('right');
  before.wait(160);
  expect(before.text()).toContain('● 5');
  before.press('q');

  const { table, wait, text } = sitDown();
  expect(table.resume()).toBe(true);
  wait(0);
  expect(text()).toMatch(/♥♥♥♥ +● 2 .*Petals ×12 +Shield/);
});

test('a look into another level keeps the checkpoint of the one that was begun', () => {
  saveNearFlag('1-1');
  writeLevel('levels/other.txt', flat('@     F'));
  const { table, press, wait } = sitDown();
  playLevel(table, 'other.txt');
  wait(30);
  press('q');
  expect(savedCheckpoint('1-1')).toMatchObject({ tick: 600 });
});

test('a ghost is the fastest run, replays to the flag, and goes when the level changes', () => {
  const path = writeLevel('levels/dash.txt', flat('@   c   p        F'));
  const { table, press, wait, text } = sitDown({ releases: true, ascii: true });
  const run = (idleTicks: number) => {
    wait(idleTicks);
    press('x');
    wait(70);
    press('right');
    wait(260);
    return readGhost('dash.txt', loadLevel(path))!;
  };
  playLevel(table, 'dash.txt');
  const first = run(30);
  press('g');
  expect(run(60)).toEqual(first);
  expect(text()).toContain('Your ghost took');
  press('g');
  wait(135);
  expect(text()).toContain('(::)');
  const level = loadLevel(path);
  expect(replay(level, createWorld(level), first.route, 9999)).toMatchObject({
    status: 'won',
    tick: first.ticks,
  });
  writeFileSync(path, flat('@   c   p         F'));
  expect(readGhost('dash.txt', loadLevel(path))).toBeUndefined();
});

test('own levels lie beside the campaign, and a broken one says what is wrong', () => {
  writeLevel('mine/a.txt', `; name: Tiny {bold}Town\n${flat('@ F')}`);
  writeLevel('mine/b.TXT', flat('@ Z F'));
  sitDown().stage.preferences.change({ levelsFolder: join(home(), 'mine') });
  const { press, text } = openMap();
  press('left');
  expect(text()).toContain('Tiny {bold}Town');
  press('left');
  press('enter');
  expect(text()).toContain('b.TXT:1:3: Unknown character');
});

test('a seeded level can be saved as a file, and never over another', () => {
  const { table, press, wait, text } = sitDown();
  table.play({ mode: GENERATED, seed: '../mint tea' });
  wait(0);
  // Each frame does at least one slice of the search, so this is enough on any machine.
  for (let frame = 0; frame < 5000 && !text().includes('score 0'); frame++) wait(1);
  press('p');
  press('v');
  const path = join(levelsFolder(), 'mint-tea.txt');
  const saved = readFileSync(path, 'utf8');
  expect(text()).toContain(loadLevel(path).name);
  expect(saveOwnLevel('mint tea', saved)).toBe(path);
  saveOwnLevel('mint tea', flat('@ F'));
  expect(readdirSync(levelsFolder()).sort()).toEqual(['mint-tea-2.txt', 'mint-tea.txt']);
  expect(readFileSync(path, 'utf8')).toBe(saved);
});
