import { describe, expect, test } from 'vitest';
import { challenge } from '../../../../src/arcade/replay/friend.js';
import { readRound } from '../../../../src/arcade/replay/round-code.js';
import { OUTFITS } from '../../../../src/games/hop/art/outfits.js';
import { CAMPAIGN, loadCampaignLevel, ROAD, WORLDS } from '../../../../src/games/hop/campaign.js';
import { info } from '../../../../src/games/hop/info.js';
import { CAMPAIGN_STARS } from '../../../../src/games/hop/map/stops.js';
import { teabreak } from '../../../support/command.js';
import { storedRoute } from '../rules/support.js';
import { flat, followRoute, openHop, sitDown, storedKeys, storedProgress, writeLevel } from './support.js';

function finish(ids: readonly string[], ticks?: number, stars: number[] = []) {
  for (const id of ids) storedProgress().addFinish(id, { score: 1, ticks, stars });
}

function openMap() {
  const seat = sitDown({ ascii: true });
  seat.host.game.begin!();
  seat.wait(0);
  seat.press('home');
  for (let second = 0; second < 3; second++) seat.wait(60);
  return seat;
}

test.each([
  ['Time trial', 'The four bosses'],
  ['Outfits', 'Sailor'],
])("the map's %s can be clicked in the narrowest window", async (button, shown) => {
  finish(WORLDS[0].levels, 1);
  const app = await openHop(['hop', '--ascii'], { cols: 72, rows: 20 });
  app.keys('enter', 'home');
  app.clickOn(button);
  expect(app.text()).toContain(shown);
});

describe('a time trial', () => {
  function startTrial() {
    writeLevel('levels/walk.txt', flat(`@${' '.repeat(10)}C${' '.repeat(20)}F`));
    const seat = sitDown();
    seat.playLevel('time/walk.txt');
    const run = (idleTicks: number, ticks = 290) => {
      seat.press('x');
      seat.wait(idleTicks);
      seat.press('right');
      seat.wait(ticks);
    };
    return { ...seat, run };
  }

  test('starts at the first key, and one key starts it again, even at the flag', () => {
    const { host, press, wait, text, run } = startTrial();
    wait(120);
    expect(text()).toMatch(/0:00\.0[^]*starts at your first key/);
    run(0, 60);
    expect(text()).toContain('0:01.0');
    press('r');
    wait(60);
    expect(host.round!.time).toBe(0);
    run(0, 190);
    expect(host.round!.match.isOver).toBe(true);
    press('r');
    expect(text()).toMatch(/0:00\.0[^]*To beat: 0:03\.1/);
  });

  test('restarts by Backspace where r is a control', () => {
    storedKeys().bind('jump', 'r');
    const { host, press, text } = startTrial();
    press('r');
    expect([host.round!.time, text()]).toEqual([1, expect.stringContaining('backspace restart')]);
    press('backspace');
    expect(host.round!.time).toBe(0);
  });

  test('shows splits against the best, and its table holds times, fastest first', async () => {
    const { press, wait, text, run, gameData } = startTrial();
    run(30);
    press('r');
    run(60, 70);
    expect(text()).toContain('0.50 s behind');
    wait(220);
    expect(text()).toContain('0.50 s slower than your ghost');
    press('r');
    run(1, 70);
    expect(text()).toContain('0.48 s ahead');
    wait(220);
    expect(text()).toMatch(/Your fastest yet![^]*A new best/);
    press('s');
    expect(text()).toMatch(/0:03\.1[^]*0:03\.5[^]*0:04\.0/);
    expect((await teabreak(['scores'])).stdout).toMatch(/0:03\.1[^]*0:03\.5[^]*0:04\.0/);
    const replay = await readRound(gameData.scores.shown(info, 'time/walk.txt')[0].replay!, [info]);
    expect([replay.outcome.score, replay.info.scoring]).toEqual([3.1, 'seconds']);
  });

  test('of a daily level follows its finish, with its own table, and leaves the day as it was', () => {
    const { host, press, wait, text, gameData } = sitDown();
    const seed = `daily-${host.today}`;
    host.play({ mode: 'generated', seed, daily: host.today, twist: 'keys', level: flat('@     F') });
    for (const key of ['right', 'g', 'right', 'r', 'right']) {
      press(key);
      wait(140);
    }
    expect(text()).toContain('A dead heat with your ghost');
    const tables = gameData.scores.of(info).map(({ mode, seed }) => `${mode} ${seed}`);
    expect(tables.sort()).toEqual([`daily ${seed}`, `time/daily ${seed}`, `time/daily ${seed}`]);
  });

  test("from a friend's code is won by the faster time", async () => {
    const { host, text, run, gameData } = startTrial();
    run(30);
    challenge(host, await readRound(gameData.scores.shown(info, 'time/walk.txt')[0].replay!, [info]));
    run(0, 500);
    expect(text()).toContain('You win!');
  });

  test('is offered only at a finished level, and a run only once its levels are finished', () => {
    finish(['1-1']);
    const { press, text } = openMap();
    press('right');
    expect(text()).not.toContain('Time trial');
    for (const key of ['left', 't', 'down', 'enter']) press(key);
    expect(text()).toContain('Finish 1-2 to open this run');
  });

  test('through a world can be left and continued, and leaves a time and a ghost', () => {
    const { levels } = WORLDS[0];
    finish(levels);
    const seat = openMap();
    const choose = () => ['t', 'down', 'enter'].forEach((key) => seat.press(key));
    choose();
    for (const [leg, id] of levels.entries()) {
      const { match } = seat.host.round!;
      while (match.state.leg < leg) match.advance(match.time + 1);
      match.act('stop');
      followRoute(match, storedRoute(id));
      if (leg !== 1) continue;
      seat.press('q');
      choose();
      expect(seat.host.round!.time).toBe(match.time);
      seat.press('x');
    }
    seat.wait(100);
    expect(seat.text()).toMatch(/Finished![^]*1-1 0:38\.\d +1-2 [^]*All of Blossom Meadow/);
    seat.press('r');
    expect(seat.text()).toMatch(/To beat: 2:\d\d\.\d/);
    expect(seat.host.round!.view.ghost).toBeDefined();
  });
});

describe('a B-side', () => {
  test('opens with the fourth gold medal of its world, which says so', () => {
    finish(['1-2', '1-3', '1-4'], 60);
    finish(['1-1'], 9000);
    const { host, press, wait, text } = openMap();
    press('up');
    expect(text()).toMatch(/3\/4 golds[^]*Morning Meadow/);
    press('enter');
    followRoute(host.round!.match, storedRoute('1-1'));
    wait(100);
    expect(text()).toContain('The B-side above 1-1 is open');
    for (const key of ['q', 'home', 'up', 'enter']) press(key);
    expect(host.round!.setup.mode).toBe('b-side-1');
  });

  test('is not shown to a newcomer', () => {
    expect(openMap().text()).not.toMatch(/gold|B-side/);
  });
});

describe('an outfit', () => {
  test('is opened by stars, and worn on the map and in play', () => {
    finish(ROAD.slice(0, 2), undefined, [0, 1, 2]);
    const { press, text } = openMap();
    for (const key of ['o', 'right', 'right', 'enter']) press(key);
    expect(text()).toContain('Find 15 more stars');
    for (const key of ['left', 'enter']) press(key);
    expect(text()).toMatch(/Blossom Meadow[^]*=##=/);
    press('enter');
    expect(text()).toMatch(/lives 3[^]*=##=/);
  });

  test('the last takes every star', () => {
    expect(OUTFITS.at(-1)!.stars).toBe(CAMPAIGN.length * CAMPAIGN_STARS);
  });
});

test('a lost daily game has a score, a streak and a line to paste, and its code the same score', async () => {
  const { host, press, wait, text, gameData } = sitDown();
  const level = '@ c c            F\n######       ######\n';
  host.play({ mode: 'generated', seed: `daily-${host.today}`, daily: host.today, twist: 'keys', level });
  for (let life = 0; life < 3; life++) {
    press('right');
    wait(170);
  }
  wait(30);
  expect(text()).toMatch(/Out of lives[^]*% of the way[^]*teabreak Hop [\d-]+: 20, streak 1/);
  const [{ replay }] = gameData.scores.shown(info, 'daily');
  expect((await readRound(replay!, [info])).outcome.score).toBe(20);
});

test('leaving a level that was continued from the title leads to the map', () => {
  const { host, press, text, playLevel } = sitDown();
  playLevel('1-1');
  followRoute(host.round!.match, { ...storedRoute('1-1'), ticks: 1500 });
  for (const key of 'qycqy') press(key);
  expect(text()).toMatch(/Blossom Meadow[^]*continue from the checkpoint/);
  for (const key of ['enter', 'q', 'y', 'escape']) press(key);
  expect(text()).toContain('Start');
});

test.each([
  [true, 'letting go stops'],
  [false, '[↓] stops'],
])('with key releases %s, the first sign says that %s', (releases, words) => {
  const { playLevel, press, wait, text } = sitDown({ releases });
  playLevel('1-1');
  press('right');
  wait(20);
  expect(text()).toContain(words);
});

test("a sign's words move to the bottom rather than cover spikes, as in 4-1", () => {
  const { playLevel, press, wait, text } = sitDown();
  const rowOfSign = () =>
    text()
      .split('\n')
      .findIndex((line) => line.includes('Big Shiver taught'));
  expect(loadCampaignLevel('4-1').signs.all[0].text).toContain('Big Shiver taught');
  playLevel('4-1');
  press('right');
  wait(40);
  expect(rowOfSign()).toBe(1);
  wait(140);
  expect(rowOfSign()).toBe(21);
});
