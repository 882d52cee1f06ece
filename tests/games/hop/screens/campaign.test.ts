import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameData } from '../../../../src/arcade/stores/game-data.js';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { GENERATED } from '../../../../src/games/hop/levels.js';
import { loadLevel } from '../../../../src/games/hop/level-file.js';
import { saveOwnLevel } from '../../../../src/games/hop/own-levels.js';
import { replay } from '../../../../src/games/hop/rules/rules.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { home } from '../../../support/command.js';
import { testStorage } from '../../../support/storage.js';
import { flat, searched, sitDown, storedProgress, writeLevel } from './support.js';

/** Leaves a save just short of a level's flag, with its boss beaten. */
function saveNearFlag(mode: string) {
  const level = loadCampaignLevel(mode);
  const { checkpoint } = createWorld(level, { at: { x: level.flag.x - 2, y: level.flag.y } });
  const state = {
    checkpoint: {
      ...checkpoint,
      fingerprint: level.fingerprint,
      tick: 600,
      spent: [level.arena?.boss.id ?? level.chaser?.id ?? []].flat(),
    },
  };
  const setup = { mode, seed: '', snapshot: { time: 0, state } };
  new GameData(testStorage())
    .saves('hop')
    .write({ rulesVersion: 1, setup, log: [], time: 0, hasBegun: true });
}

function openMap() {
  const seat = sitDown();
  seat.host.game.begin!();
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
  expect(storedProgress().unlockedCount()).toBe(2);
  expect(storedProgress().ghost('1-1', loadCampaignLevel('1-1'))).toBeUndefined();
  press('q');
  wait(300);
  expect(text()).toContain(loadCampaignLevel('1-2').name);
  press('left');
  expect(text()).toMatch(/best score \d+ +best time 0:10\.\d/);
});

test('the last flag leads to the ending', () => {
  saveNearFlag('4-4');
  const { press, wait, text } = sitDown();
  press('c');
  press('right');
  wait(200);
  press('enter');
  expect(text()).toContain('Pip puts the kettle on');
});

test('each best is kept apart, and stars add up', () => {
  storedProgress().addFinish('1-1', { score: 900, ticks: 5000, stars: [2] });
  storedProgress().addFinish('1-1', { score: 700, ticks: 4000, stars: [0] });
  expect(storedProgress().bests()['1-1']).toEqual({ score: 900, ticks: 4000, stars: [0, 2] });
});

test('running out of lives records nothing, and offers the level again', () => {
  writeLevel('levels/pit.txt', '@       F\n##     ###\n');
  const { playLevel, press, wait, text } = sitDown();
  playLevel('pit.txt');
  for (let life = 0; life < 3; life++) {
    press('right');
    wait(160);
  }
  expect(text()).toContain('Out of lives');
  expect(storedProgress().bests()).toEqual({});
  press('enter');
  expect(text()).toContain('♥♥♥');
});

test('Continue comes back at the checkpoint with what the hero had there', () => {
  writeLevel('levels/walk.txt', flat(`@ c c H W O C    c c c${' '.repeat(60)}F`));
  const before = sitDown();
  before.playLevel('walk.txt');
  before.press('right');
  before.wait(160);
  expect(before.text()).toContain('● 5');
  before.press('q');
  before.press('y');

  const { press, text } = sitDown();
  press('c');
  expect(text()).toMatch(/♥♥♥♥ +● 2 .*Petals ×12 +Shield/);
});

test('q asks first, and q again does not answer', () => {
  const { playLevel, press, text, host } = sitDown();
  playLevel('1-1');
  for (const key of 'qqqnpqq') press(key);
  expect(text()).toContain('Leave this level?');
  press('enter');
  expect([text().includes('score 0'), host.round.match.isOver]).toEqual([true, false]);
});

test('each level keeps its own checkpoint', () => {
  saveNearFlag('1-1');
  writeLevel('levels/other.txt', flat(`@  C${' '.repeat(60)}F`));
  const { host, playLevel, press, wait } = sitDown();
  playLevel('other.txt');
  press('right');
  wait(60);
  host.leaveRound();
  expect(['1-1', 'other.txt'].map((mode) => host.saved(mode)?.setup.mode)).toEqual(['1-1', 'other.txt']);
});

test('quitting at the very flag keeps the score, the progress and the ghost', () => {
  const path = writeLevel('levels/dash.txt', flat('@   F'));
  const { stage, host, gameData, playLevel, press, wait } = sitDown();
  playLevel('dash.txt');
  press('right');
  while (!host.round.match.isOver) wait(1);
  stage.close();
  const { score, tick } = host.round.state.world;
  expect(gameData.scores.of(host.info)).toMatchObject([{ score }]);
  expect(Object.values(storedProgress().bests())).toMatchObject([{ score }]);
  expect(storedProgress().ghost('dash.txt', loadLevel(path))?.time).toBe(tick);
});

test('Continue, Start again, a lantern, and a finish from the map leave no checkpoint', () => {
  const path = writeLevel('levels/walk.txt', flat(`@  C${' '.repeat(20)}F`));
  const { host, playLevel, press, wait, text } = sitDown();
  const pressAll = (...keys) => keys.forEach((key) => press(key));
  const leaveAfterLantern = () => [press('right'), wait(60), pressAll('q', 'y')];
  playLevel('walk.txt');
  leaveAfterLantern();
  pressAll('c', 'p', 'down', 'enter');
  leaveAfterLantern();
  expect(text()).toContain('continue from the checkpoint');
  pressAll('enter', 'right');
  wait(300);
  expect(text()).toContain('Level clear!');
  expect(host.saves.latest()).toBeUndefined();
  const level = loadLevel(path);
  const { log, time } = storedProgress().ghost('walk.txt', level)!;
  expect(replay(level, createWorld(level), log, time).status).toBe('won');
});

test('a ghost is the fastest run, replays to the flag, and goes when the level changes', () => {
  const path = writeLevel('levels/dash.txt', flat('@   c   p        F'));
  const { playLevel, press, wait, text } = sitDown({ releases: true, ascii: true });
  const run = (idleTicks: number) => {
    wait(idleTicks);
    press('x');
    wait(70);
    press('right');
    wait(260);
    return storedProgress().ghost('dash.txt', loadLevel(path))!;
  };
  playLevel('dash.txt');
  const first = run(30);
  press('r');
  expect(run(60)).toEqual(first);
  expect(text()).toContain('Your ghost took');
  press('g');
  press('x');
  wait(135);
  expect(text()).toContain('(::)');
  const level = loadLevel(path);
  expect(replay(level, createWorld(level), first.log, 9999)).toMatchObject({
    status: 'won',
    tick: first.time,
  });
  writeFileSync(path, flat('@   c   p         F'));
  expect(storedProgress().ghost('dash.txt', loadLevel(path))).toBeUndefined();
});

test('own levels lie beside the campaign, and a broken one says what is wrong', () => {
  writeLevel('mine/a.txt', `; name: Tiny {bold}Town\n${flat('@ F')}`);
  writeLevel('mine/b.TXT', flat('@ Z F'));
  sitDown().stage.preferences.change({ levelsFolder: join(home(), 'mine') });
  const { press, text } = openMap();
  press('left');
  expect(text()).toContain('Line 1: Unknown character');
  press('left');
  expect(text()).toContain('Tiny {bold}Town');
});

test('a seeded level can be saved as a file, and never over another', async () => {
  const { host, press, text } = sitDown();
  host.play({ mode: GENERATED, seed: '../mint tea' });
  await searched();
  const folder = join(home(), 'levels');
  press('p');
  press('v');
  const path = join(folder, 'mint-tea.txt');
  const saved = readFileSync(path, 'utf8');
  expect(text()).toContain(loadLevel(path).name);
  expect(saveOwnLevel(folder, 'mint tea', saved)).toBe(path);
  saveOwnLevel(folder, 'mint tea', flat('@ F'));
  expect(readdirSync(folder).sort()).toEqual(['mint-tea-2.txt', 'mint-tea.txt']);
  expect(readFileSync(path, 'utf8')).toBe(saved);
});
