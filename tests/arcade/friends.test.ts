import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { dailySetup } from '../../src/arcade/daily.js';
import { challenge, watch } from '../../src/arcade/replay/friend.js';
import { dailyTable, sentFinishOf, winnerOf } from '../../src/arcade/replay/results.js';
import { readRound, roundCode } from '../../src/arcade/replay/round-code.js';
import { stripOf } from '../../src/arcade/replay/timeline.js';
import { Match } from '../../src/arcade/rules/match.js';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { tallyText } from '../../src/arcade/stores/rivals.js';
import { readCode } from '../../src/core/code.js';
import { sharedRules as bridgeRules } from '../../src/games/bridge/game.js';
import { sharedRules as dotsRules } from '../../src/games/dots/game.js';
import { info as dots } from '../../src/games/dots/info.js';
import { actionsFor } from '../../src/games/dots/rules/play.js';
import { sharedRules as hopRules } from '../../src/games/hop/game.js';
import { info as hop } from '../../src/games/hop/info.js';
import { sharedRules as lettersRules } from '../../src/games/letters/game.js';
import { info as letters } from '../../src/games/letters/info.js';
import { target } from '../../src/games/letters/rules/round.js';
import { GAMES } from '../../src/games/list.js';
import { longestChain } from '../games/dots/players.js';
import { openApp } from '../support/app.js';
import { home, PROGRAM, teabreak } from '../support/command.js';
import { offlineGame } from '../support/offline-game.js';
import { testStorage } from '../support/storage.js';
import { hasTmux, inTmux } from '../support/tmux.js';
import { findLetters, missInBridge, playBridge, playDots, waitForEndScreen } from './rounds.js';

/** The code of a friend's round of Letters, with so long for each letter. */
function lettersCode(name, msEach, setup: object = { mode: 'capitals', seed: 'plum-1' }, tag?: string) {
  const rules = lettersRules(setup);
  const match = new Match(rules, rules.start(setup));
  while (!match.isDecided) {
    match.advance(match.time + msEach);
    match.act(target(match.state).index);
  }
  return roundCode('letters', name, rules, match.recording(setup), { tag });
}

function bridgeCode(name) {
  const setup = { mode: 'classic', seed: 'plum-2' };
  return roundCode(
    'bridge',
    name,
    bridgeRules(setup),
    playBridge(bridgeRules(setup), setup, 2).recording(setup),
  );
}

async function settled(app) {
  await vi.dynamicImportSettled();
  app.wait(0);
}

async function paste(app, text) {
  app.stage.handle({ type: 'paste', text });
  await settled(app);
}

/** Finishes a round of Letters' Typing, and leaves with its code. */
function playAndCopy(app, msEach) {
  for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
    app.wait(msEach);
    app.type(letter);
  }
  waitForEndScreen(app);
  app.press('c');
  const [code] = app.stage.atExit.lines;
  app.stage.close();
  return code;
}

const tallyWith = ({ gameData }, friend) => tallyText(gameData.rivals.tally(gameData.player, { friend }));

test.each([
  [{ score: 61 }, { score: 61 }, undefined],
  [{ score: 61 }, { score: 61, assisted: true }, 0],
  [{ score: 61 }, { score: 70, assisted: true }, undefined],
  [{ score: 61, assisted: true }, { score: 70, assisted: true }, 1],
  [{ score: 61, assisted: true }, { score: 70 }, 1],
  [{}, { score: 0, assisted: true }, 1],
  [{ ticks: 1 }, { ticks: 2 }, undefined],
  [{ score: 61, ticks: 430 }, { score: 61, ticks: 450 }, 0],
  [{ score: 61, ticks: 430, assisted: true }, { score: 61, ticks: 450 }, 1],
])('%j against %j is won by side %s', (a, b, winner) => {
  expect(winnerOf(dots, a, b)).toBe(winner);
  expect(winnerOf(dots, b, a)).toBe(winner === undefined ? undefined : 1 - winner);
});

test("a daily game's code brings no time to break a tie", () => {
  const finished = { rules: { tickMs: 10, timeOf: () => 430 } };
  const finishes = [undefined, '2027-01-05'].map((daily) =>
    sentFinishOf({ outcome: { score: 61 }, finished, daily }),
  );
  expect(finishes).toEqual([{ score: 61, ticks: 430 }, { score: 61 }]);
});

test('a run through a world is worth continuing from its first moment', () => {
  const setup = { mode: 'time/world-1', seed: '' };
  const rules = hopRules(setup);
  const match = new Match(rules, rules.start(setup));
  expect(rules.hasBegun(match.state)).toBe(false);
  match.advance(60);
  expect(rules.hasBegun(match.state)).toBe(true);
});

test('a strip has a bar for each gain up to ten, and shows speed in a game against the clock', () => {
  const points = (...tallies) => [0, ...tallies].map((tally, progress) => ({ tally, progress }));
  expect(stripOf(points(1, 2, 2, 4, 5, 9), 'points')).toBe('▁▁▃▁▇');
  expect(stripOf(points(...Array.from({ length: 25 }, (_, gain) => gain + 1)), 'points')).toBe(
    '▃'.repeat(10),
  );
  const times = [0, 1000, 5000, 6000].map((progress, tally) => ({ tally, progress }));
  expect(stripOf(times, 'seconds')).toBe('▇▁▇');
});

test.each([[[]], [['letters']], [['dots']]])(
  'a paste amid a chat opens on %j, and leads back',
  async (args) => {
    const app = await openApp(args);
    const wrapped = lettersCode('Robin', 1000).replace(/.{40}/g, '$&\n> ');
    await paste(app, `Tea round 2 at mine? My tea level 3 exam is over.\n> ${wrapped} beat that!`);
    expect(app.text()).toContain('Robin played Letters');
    app.press('q');
    expect(app.text()).toContain(args.length > 0 ? 'q leave' : 'Daily games');
    await paste(app, 'just some words');
    expect(app.text()).toContain('There is no code in that');
  },
);

test('"Open a code" names what is wrong, and takes a code that is typed over several lines', async () => {
  const app = await openApp([]);
  const code = bridgeCode('Robin');
  app.clickOn('Open a code');
  app.type(code.slice(0, 40));
  app.press('enter');
  await paste(app, '');
  expect(app.text()).toContain('cut short');
  app.type(code.slice(40));
  app.press('enter');
  await paste(app, '');
  expect(app.text()).toContain('Robin played Bridge');
});

test('of several codes one is chosen, a quoted one is listed once, and a broken one is reported', async () => {
  const [first, second] = [lettersCode('Robin', 1000), bridgeCode('Sam')];
  const app = await openApp([first, 'and', second, `"${first}"`, second.slice(0, 30)]);
  expect(app.text().match(/\w+ played \w+/g)).toEqual(['Robin played Letters', 'Sam played Bridge']);
  expect(app.text()).toContain('Another code was left out');
  app.clickOn('Sam played');
  await app.loaded();
  expect(app.text()).toMatch(/Sam played Bridge[^]*Challenge/);
});

test('teabreak CODE opens a code, refuses a broken one, and still names a mistyped command', async () => {
  const code = bridgeCode('Robin');
  expect((await openApp(['Try', ...code.match(/.{1,50}/g)])).text()).toContain('Robin played Bridge');
  expect(await teabreak([code.slice(0, 40)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cut short'),
  });
  expect(await teabreak([Array(13).fill(code).join(' ')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('up to 12'),
  });
  expect(await teabreak(['dotz'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown command 'dotz'"),
  });
});

test('--player on the menu lasts into a game, and leaves the setting alone', async () => {
  const app = await openApp(['--player', 'Bo']);
  expect(app.text()).toContain('Bo’s page');
  app.clickOn('Bridge');
  await app.loaded();
  expect(app.text()).toContain('Bo is playing');
  app.stage.close();
  expect((await openApp([])).text()).toContain('Your page');
});

test('only the first finished try at a code counts, and Friends shows it after a restart', async () => {
  const [game, code] = [await offlineGame(letters), lettersCode('Robin', 1500)];
  for (const [msEach, said] of [
    [2000, /Robin made 0:39\.0[^]* {2}Tally with Robin: 0–1/],
    [1000, /Practice\. Tally with Robin: 0–1/],
  ]) {
    await paste(game, code);
    game.press('c');
    findLetters(game, msEach);
    waitForEndScreen(game);
    expect(game.text()).toMatch(said);
    game.press('q', 'q');
  }
  game.stage.close();
  const menu = await openApp([]);
  menu.press('f');
  expect(menu.text()).toMatch(/Robin · by codes[^]*Robin leads[^]*Letters 0–1/);
  menu.press('delete');
  menu.press('right', 'enter');
  expect(menu.text()).toContain('Nobody yet');
});

test('an answer gives its sender the same result with no play, once', async () => {
  const env = { TEABREAK_HOME: join(home(), 'sam') };
  const robin = await openApp(['letters', '--mode', 'typing', '--player', 'Robin']);
  robin.clickOn('Start');
  const sam = await openApp([playAndCopy(robin, 200), '--player', 'Sam'], { env });
  sam.press('enter');
  const answer = playAndCopy(sam, 100);
  for (let time = 0; time < 2; time++) {
    const opened = await openApp([answer, '--player', 'Robin']);
    expect(opened.text()).toMatch(/You made 0:0\d\.\d[^]*Sam wins[^]*Your tally: 0–1 /);
    opened.stage.close();
  }
  const again = await openApp([answer, '--player', 'Sam'], { env });
  expect(again.text()).toMatch(/You played Letters[^]*This is your own round/);
  again.stage.close();
  const menu = await openApp(['--player', 'Sam'], { env });
  menu.press('f');
  expect(menu.text()).toMatch(/Robin[^]*You lead[^]*Letters 1–0/);
});

test.skipIf(!hasTmux)(
  'a paste through tmux opens, and its challenge is in the tally after a restart',
  async () => {
    const { client, tmux } = await inTmux(80, 25);
    tmux('send-keys', `TEABREAK_HOME=${home()} ${process.execPath} ${PROGRAM} --mute`, 'Enter');
    await client.waitFor('Open a code');
    tmux('set-buffer', `quit dawdling:\n${bridgeCode('Robin').replace(/.{60}/g, '$&\n')}\nsee you`);
    tmux('paste-buffer', '-p');
    await client.clickOn('Challenge');
    await missInBridge(client);
    const menu = await openApp([]);
    menu.press('f');
    expect(menu.text()).toMatch(/Robin leads[^]*Bridge 0–1/);
  },
);

test('having watched a round is remembered when its code is opened again', async () => {
  const [game, code] = [await offlineGame(letters), lettersCode('Robin', 1500)];
  watch(game.host, await readRound(code, GAMES));
  game.host.leaveRound();
  challenge(game.host, await readRound(code, GAMES));
  findLetters(game);
  waitForEndScreen(game);
  expect(game.text()).toContain('With help, a better score ties');
  expect(tallyWith(game, 'Robin')).toBe('0–0, 1 tied');
});

test("a day's table and tally take each friend's first try once, whoever played first", async () => {
  const game = await offlineGame(letters);
  const { today } = game.host;
  const daily = dailySetup(letters, today);
  const robin = lettersCode('Robin', 500, daily);
  await paste(game, robin);
  expect(game.text()).toContain('This will be your daily game');
  game.press('c');
  findLetters(game);
  waitForEndScreen(game);
  game.press('l');
  expect([...game.stage.atExit.lines]).toEqual([
    expect.stringMatching(/^teabreak Letters .*streak 1 [▁▂▃▅▇]{10}$/),
  ]);
  game.press('q', 'q');
  const others = [
    robin,
    lettersCode('Sam', 2000, daily),
    lettersCode('Sam', 100, daily),
    lettersCode('Kim', 100, { ...daily, isPractice: true }),
    lettersCode('Lou', 100, { ...daily, twist: undefined }),
    lettersCode('Max', 100, { ...daily, choices: { language: 'en' } }),
  ];
  await paste(game, others.join('\n'));
  game.press('escape');
  expect(dailyTable(game.gameData, letters, today).map(({ name }) => name)).toEqual(['Robin', 'You', 'Sam']);
  expect(['Robin', 'Sam', 'Kim', 'Lou', 'Max'].map((name) => tallyWith(game, name))).toEqual([
    '0–1',
    '1–0',
    '0–0',
    '0–0',
    '0–0',
  ]);
  game.press('a');
  game.wait(0);
  expect(game.text()).toMatch(/1 Robin +0:13\.0[^]*2 You +0:26\.0[^]*3 Sam +0:52\.0/);
});

test('friends of one name, or of none, are kept apart, and a tally follows a change of name', async () => {
  const game = await offlineGame(letters);
  const { today } = game.host;
  const daily = dailySetup(letters, today);
  game.host.playDaily(today);
  game.wait(0);
  findLetters(game);
  waitForEndScreen(game);
  game.press('q');
  const table = () => dailyTable(game.gameData, letters, today).map(({ name }) => name);
  const senders = [
    ['', 100, 'aaaa'],
    ['', 2000, 'bbbb'],
    ['Sam', 3000, 'cccc'],
    ['sam', 200, 'dddd'],
  ];
  await paste(game, senders.map(([name, msEach, tag]) => lettersCode(name, msEach, daily, tag)).join('\n'));
  expect(game.text()).toMatch(/Sam played[^]*sam \(2\) played/);
  game.press('escape');
  expect(table()).toEqual(['A friend', 'sam (2)', 'You', 'A friend (2)', 'Sam']);

  await paste(game, lettersCode('Sam', 100, undefined, 'dddd'));
  expect(game.text()).toContain('Sam (2) played Letters');
  game.press('c');
  game.wait(0);
  expect(game.text()).toContain('Sam (2) 0 · you +0');
  findLetters(game);
  waitForEndScreen(game);
  expect(game.text()).toContain('Sam (2) made');
  game.press('q', 'q');

  await paste(game, lettersCode('Kim', 100, undefined, 'aaaa'));
  expect(table()).toEqual(['Kim', 'Sam (2)', 'You', 'A friend', 'Sam']);
  expect(game.text()).toMatch(/Kim played Letters[^]*Your tally: 0–1/);
});

test("a code's tag is its player's own, also after a restart, and no other home has it", async () => {
  const tagFrom = async (player, folder = '.') => {
    const env = { TEABREAK_HOME: join(home(), folder) };
    const app = await openApp(['letters', '--mode', 'typing', '--player', player], { env });
    app.clickOn('Start');
    return (await readRound(playAndCopy(app, 100), GAMES)).tag;
  };
  const robin = await tagFrom('Robin');
  expect(await tagFrom('Robin')).toBe(robin);
  expect(new Set([robin, await tagFrom('Sam'), await tagFrom('Robin', 'elsewhere')]).size).toBe(3);
});

test("watching a friend's daily game marks your own", async () => {
  const game = await offlineGame(letters);
  const { today } = game.host;
  watch(game.host, await readRound(lettersCode('Robin', 500, dailySetup(letters, today)), GAMES));
  game.host.leaveRound();
  game.host.playDaily(today);
  findLetters(game);
  expect(game.gameData.played.day('letters', today).result.assisted).toBe(true);
});

test('so does watching it in the middle of your own, which a challenge then continues beside it', async () => {
  const game = await offlineGame(letters);
  const { today } = game.host;
  const robin = await readRound(lettersCode('Robin', 500, dailySetup(letters, today)), GAMES);
  game.host.playDaily(today);
  game.host.round!.act(target(game.host.round!.state).index);
  watch(game.host, robin);
  game.host.leaveRound();
  challenge(game.host, robin);
  game.wait(0);
  expect(game.host.round!.state.foundAt).toHaveLength(1);
  findLetters(game);
  waitForEndScreen(game);
  expect(game.gameData.played.day('letters', today).result.assisted).toBe(true);
  expect(game.text()).toContain('Tally with Robin: 0–1');
});

test('a daily game counts between two players of one home', async () => {
  const game = await offlineGame(letters);
  const { gameData, host } = game;
  const players = ['Ann', 'Bob'].map((name) => gameData.players.admit(name));
  for (const [place, player] of players.entries()) {
    gameData.choose(player);
    host.changePlayer();
    host.playDaily(host.today);
    game.wait(0);
    findLetters(game, 1000 + 1000 * place);
    host.leaveRound();
  }
  expect(tallyText(gameData.rivals.tally(...players))).toBe('1–0');
});

test('a challenge is saved when the break ends, and the next break takes it up and counts it', async () => {
  let state = 'running';
  const timer = { status: () => ({ state, phase: 'break', remainingMs: 60_000 }), sync() {} };
  const first = await offlineGame(letters, { timer });
  challenge(first.host, await readRound(lettersCode('Robin', 500), GAMES));
  first.wait(0);
  first.skip(2000);
  first.host.round.act(target(first.host.round.state).index);
  state = 'finished';
  first.wait(300);
  expect(first.text()).toMatch(/The break is over[^]*Your game is saved/);

  const game = await offlineGame(letters, { open: { resume: true } });
  await settled(game);
  expect(game.text()).toMatch(/Robin played Letters[^]*Your try is saved[^]*Continue/);
  game.press('enter');
  game.wait(0);
  expect(game.text()).toContain('Robin 4 · you −3');
  findLetters(game);
  waitForEndScreen(game);
  expect(game.text()).toContain('Tally with Robin: 0–1');
  expect([game.host.saves.latest(), game.gameData.scores.of(letters)]).toEqual([undefined, []]);
});

test("a saved challenge leaves the player's own save and bank alone, and its answer still replays", async () => {
  const setup = { mode: 'moves', seed: 'plum-3', bank: { dots: 700 } };
  const rules = dotsRules(setup);
  const theirs = playDots(rules, setup).recording(setup);
  const game = await offlineGame(dots, { open: { mode: 'moves' } });
  const move = () =>
    actionsFor(longestChain(game.host.round.state.board, true)).forEach((action) =>
      game.host.round.act(action),
    );
  game.host.play(game.host.newSetup('moves'));
  move();
  game.host.leaveRound();
  const own = [game.host.saved('moves'), game.gameData.bank('dots').read()];

  await paste(game, roundCode('dots', 'Robin', rules, theirs));
  game.press('c');
  move();
  const left = structuredClone(rules.bankOf(game.host.round.state));
  game.press('q', 'c');
  expect([game.host.round.state.movesMade, rules.bankOf(game.host.round.state)]).toEqual([1, left]);
  while (!game.host.round.match.isDecided) {
    game.skip(2000);
    move();
  }
  waitForEndScreen(game);
  game.press('c');
  const answer = await readRound([...game.stage.atExit.lines].join(), GAMES);
  expect(answer.outcome).toEqual(rules.outcome(game.host.round.state));
  expect([answer.answers !== undefined, answer.recording.setup.challenge]).toEqual([true, undefined]);
  expect([game.host.saved('moves'), game.gameData.bank('dots').read()]).toEqual(own);
});

test('the title continues a challenge, which gets a * if it was watched in between', async () => {
  const game = await offlineGame(letters, { open: { mode: 'capitals' } });
  await paste(game, lettersCode('Robin', 500));
  game.press('c');
  game.host.round.act(target(game.host.round.state).index);
  game.host.leaveRound();
  game.press('w', 'q', 'q');
  game.wait(0);
  expect(game.text()).toContain('Continue vs Robin');
  game.press('c');
  await settled(game);
  game.press('c');
  expect([game.host.round.state.foundAt.length, game.host.round.setup.assisted]).toEqual([1, true]);
});

test('a saved challenge of format 2 goes on', async () => {
  copyFileSync('tests/formats/samples/save-letters-2-challenge.json', join(home(), 'save-letters.json'));
  const game = await offlineGame(letters, { open: { resume: true } });
  await settled(game);
  game.press('c');
  game.wait(0);
  expect(game.text()).toContain('Robin 4 · you −3');
});

test('a saved challenge goes on, in one save, if another zlib compressed its code', async () => {
  const code = lettersCode('Robin', 500);
  const body = deflateSync(readCode('round', code), { level: 0 }).toString('base64url');
  const other = `tearound1${body.replace(/[Z_-]/g, (mark) => `Z${'Z-_'.indexOf(mark)}`)}`;
  const game = await offlineGame(letters);
  await paste(game, code);
  game.press('c');
  game.host.round.act(target(game.host.round.state).index);
  game.host.leaveRound();
  const { saves } = game.host;
  const save = saves.latest();
  saves.clear(save.setup);
  saves.write({ ...save, setup: { ...save.setup, challenge: { code: other, friend: 'Robin' } } });

  game.press('c');
  expect(game.host.round.state.foundAt.length).toBe(1);
  findLetters(game);
  expect(saves.latest()).toBeUndefined();
});

test("several codes on the command line are offered over the menu's pictures", async () => {
  const app = await openApp([lettersCode('Robin', 500), bridgeCode('Sam')], { cols: 120, rows: 40 });
  expect(app.text()).toContain('Which code?');
  const bridgeCard = app
    .text()
    .split('\n')
    .slice(-9, -6)
    .map((row) => row.slice(42, 78));
  expect(bridgeCard.join('').replaceAll(' ', '').length).toBeGreaterThan(20);
});

test('the latest four challenges are kept, and push out no other save', async () => {
  const { saves } = (await offlineGame(letters)).host;
  const save = (rest) =>
    saves.write({
      rulesVersion: 1,
      setup: { mode: 'capitals', seed: 'x', ...rest },
      log: [],
      time: 0,
      hasBegun: true,
    });
  save({ daily: '2027-01-05' });
  const codes = [...'abcde'];
  for (const code of codes) save({ challenge: { code, friend: 'Robin' } });
  expect(codes.filter((code) => saves.latest(({ challenge }) => challenge?.code === code))).toEqual([
    ...'bcde',
  ]);
  expect(saves.latest(({ daily }) => daily)).toBeDefined();
});

test('the open game of a removed player leaves no round behind', async () => {
  const game = await offlineGame(letters);
  game.gameData.choose(game.gameData.players.admit('Tom'));
  const elsewhere = new GameData(testStorage());
  elsewhere.remove(elsewhere.players.named('Tom'));
  await paste(game, lettersCode('Robin', 500));
  expect(elsewhere.rivals.friends()).toEqual([]);
});

test('forgetting a friend takes an adult, where the child lock is on', async () => {
  const game = await offlineGame(letters, { open: { mode: 'typing' } });
  await paste(game, lettersCode('Robin', 500));
  game.stage.preferences.change({ childLock: true });
  game.press('q', 'f');
  game.wait(0);
  game.press('delete');
  game.wait(0);
  expect(game.text()).toContain('grown-up');
});

test("a friend's time trial waits for the first key, as theirs did", async () => {
  const setup = { mode: 'time/1-1', seed: '' };
  const { route, ticks } = JSON.parse(readFileSync('tests/games/hop/routes/1-1.json', 'utf8'));
  const rules = hopRules(setup);
  const theirs = new Match(rules, rules.start(setup), { log: route, time: ticks });
  theirs.advance(ticks);
  const game = await offlineGame(hop);
  challenge(game.host, await readRound(roundCode('hop', 'Robin', rules, theirs.recording(setup)), GAMES));
  const { round } = game.host;
  for (let frame = 0; frame < 20; frame++) game.wait(250);
  expect([round.time, round.extras.ghost.time]).toEqual([0, 0]);
  game.press('right');
  game.wait(250);
  expect([round.time > 0, round.extras.ghost.time]).toEqual([true, round.time]);
});

test('a race in Hop counts down before the ghost or the clock moves, and ends with both times', async () => {
  const setup = { mode: 'flat', seed: '', level: ' @' + ' '.repeat(20) + 'F\n' + '#'.repeat(24) + '\n' };
  const rules = hopRules(setup);
  const theirs = new Match(rules, rules.start(setup), { log: [[60, 'right']], time: 1000 });
  while (!theirs.isDecided) theirs.advance(theirs.time + 1);
  const game = await offlineGame(hop);
  challenge(game.host, await readRound(roundCode('hop', 'Robin', rules, theirs.recording(setup)), GAMES));
  const { round } = game.host;
  game.wait(0);
  game.wait(2000);
  expect([round.time, round.extras.ghost.time]).toEqual([0, 0]);
  game.wait(400);
  game.press('right');
  for (let frame = 0; frame < 40; frame++) game.wait(250);
  const [, theirTime, ownTime] = /Robin made \d+ in 0:(\S+) · your time 0:(\S+)/.exec(game.text());
  expect(theirTime - ownTime).toBeCloseTo(1, 0);
  expect(Number(theirTime)).toBe(Math.floor(rules.timeOf(theirs.state) / 6) / 10);
});

test.each(
  GAMES.flatMap((info) =>
    [
      [72, 20],
      [80, 24],
      [120, 40],
    ].map(([cols, rows]) => ({ info, id: info.id, cols, rows })),
  ),
)(
  'the title of $id at $cols×$rows has at most six buttons with a save, and none that touch',
  async ({ info, cols, rows }) => {
    const game = await offlineGame(info, { cols, rows, open: { mode: info.modes[0].id } });
    game.host.saves.write({
      rulesVersion: 1,
      setup: { mode: info.modes[0].id, seed: 'x' },
      log: [],
      time: 0,
      hasBegun: true,
    });
    game.press('s', 'escape');
    game.wait(0);
    const buttons = game.stage.top.focusables;
    expect(buttons[0].command.label).toMatch(/^Continue/);
    expect(buttons.length).toBeLessThanOrEqual(6);
    const rects = buttons.map(({ rect }) => rect);
    rects
      .slice(1)
      .forEach((rect, above) =>
        expect(rect.row - rects[above].row).toBeGreaterThanOrEqual(Math.max(2, rects[above].rows)),
      );
    expect(rects.at(-1).row + rects.at(-1).rows).toBeLessThan(rows - 1);
    expect(game.text().match(/Journey/g)?.length ?? 0).toBeLessThanOrEqual(1);
  },
);
