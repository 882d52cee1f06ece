import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { challenge, watch } from '../../src/arcade/replay/friend.js';
import { readRound, roundCode } from '../../src/arcade/replay/round-code.js';
import { sharedRules } from '../../src/games/dots/game.js';
import { info as dots } from '../../src/games/dots/info.js';
import { actionsFor } from '../../src/games/dots/rules/play.js';
import { info as letters } from '../../src/games/letters/info.js';
import { GAMES } from '../../src/games/list.js';
import { longestChain } from '../games/dots/players.js';
import { openApp } from '../support/app.js';
import { home, PROGRAM, teabreak, teabreakJson } from '../support/command.js';
import { offlineGame } from '../support/offline-game.js';
import { hasTmux, inTmux } from '../support/tmux.js';
import { findLetters, missInBridgeAndCopy, playDots, waitForEndScreen } from './rounds.js';

function friendsRound() {
  const setup = { mode: 'moves', seed: 'mint-1', bank: { dots: 500 } };
  const match = playDots(sharedRules(setup), setup);
  return readRound(roundCode('dots', 'Robin', match.rules, match.recording(setup)), GAMES);
}

test('a code is copied at the end, kept for the exit, and carried to a second home', async () => {
  const first = await openApp(['letters', '--mode', 'typing', '--seed', 'sent', '--player', 'Robin']);
  first.clickOn('Start');
  first.type('abcdefghijklmnopqrstuvwxyz');
  waitForEndScreen(first);
  first.press('c');
  expect(first.text()).toContain('Copied');
  const [{ replay, score }] = await teabreakJson('scores');
  expect([...first.stage.atExit.lines]).toEqual([replay]);

  const env = { TEABREAK_HOME: join(home(), 'second') };
  const quoted = `> Beat this: \`${replay.replace(/.{30}/g, '$&\r\n> ')}\``;
  writeFileSync(join(home(), 'chat.txt'), quoted);
  for (const given of [[quoted], ['chat.txt'], replay.match(/.{1,50}/g)]) {
    const { stdout } = await teabreak(['replay', ...given, '--check', '--json'], { env });
    expect(JSON.parse(stdout)).toMatchObject({
      game: 'letters',
      mode: 'typing',
      seed: 'sent',
      score,
      player: 'Robin',
    });
  }
  const second = await openApp(['replay', quoted], { env });
  expect(second.text()).toContain('Robin played Letters');
  second.clickOn('Watch  ');
  waitForEndScreen(second);
  second.clickOn('Your turn');
  second.wait(0);
  second.wait(1000);
  expect(second.text()).toContain('Robin 26 ✓');
  second.stage.close();
  expect((await teabreak(['scores', '--json'], { env })).stdout).toBe('[]\n');
});

test.skipIf(!hasTmux)(
  'inside tmux, as it is set by default, the code reaches the outer terminal',
  async () => {
    const { client, tmux } = await inTmux(80, 25);
    tmux(
      'send-keys',
      `TEABREAK_HOME=${home()} ${process.execPath} ${PROGRAM} bridge --mode classic --mute`,
      'Enter',
    );
    await client.clickOn('Start');
    await missInBridgeAndCopy(client);
    expect(await client.until(() => client.clipboard)).toBe((await teabreakJson('scores'))[0].replay);
  },
);

test.each([
  [['tearound1eNqL', '--check'], 1, 'is cut short'],
  [['nowhere.txt', '--check'], 1, 'neither a file nor a whole code'],
  [['.', '--check'], 1, 'it is a folder'],
  [['tearound1eNqL', '--json'], 2, '--json needs --check'],
])('replay %j is refused', async (args, status, cause) =>
  expect(await teabreak(['replay', ...args])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  }),
);

test('a replay can be paused, slowed and hurried', async () => {
  const game = await offlineGame(dots);
  watch(game.host, await friendsRound());
  game.wait(0);
  const after = (...keys) => {
    const from = game.host.round!.time;
    game.press(...keys);
    game.wait(1000);
    return game.host.round!.time - from;
  };
  expect([after(), after('space'), after('space', 'right', 'right'), after('left', 'left', 'left')]).toEqual([
    1000, 0, 4000, 500,
  ]);
  expect(game.text()).toMatch(/0:05 \/ 0:\d\d/);
});

test("a challenge has the friend's game, bank and score after as many moves, and stores only the tally and the last game", async () => {
  const [game, replay] = [await offlineGame(dots), await friendsRound()];
  challenge(game.host, replay);
  const round = game.host.round!;
  game.wait(0);
  game.wait(10_000);
  expect(round.state.bank).toBe(500);
  expect(game.text()).toContain('Robin 0 · you +0');
  const longest = longestChain(round.state.board);
  actionsFor(longest.slice(0, 2)).forEach((action) => round.act(action));
  game.wait(100);
  const theirs = playDots(replay.rules, replay.recording.setup, 3000, 1).state.score;
  expect(theirs).toBeGreaterThan(2);
  expect(game.text()).toContain(`Robin ${theirs} · you −${theirs - 2}`);
  while (!round.match.isOver)
    actionsFor(longestChain(round.state.board).slice(0, 2)).forEach((action) => round.act(action));
  for (let frame = 0; frame < 10; frame++) game.wait(2000);
  expect(game.text()).toContain('Robin wins');
  expect(game.text()).toContain(`Robin made ${replay.outcome.score}`);
  game.press('c');
  const answer = await readRound([...game.stage.atExit.lines][0], GAMES);
  expect(answer.outcome.score).toBe(round.state.score);
  game.stage.close();
  expect(readdirSync(home())).toEqual(['played.json', 'rivals.json']);
  const { played } = game.gameData;
  expect([played.lastGame(), played.games()]).toEqual(['dots', []]);
});

test.each([false, true])('a challenge and its code are marked only after watching: %s', async (watches) => {
  const game = await offlineGame(letters);
  game.host.play({ mode: 'lower', seed: 'kept' });
  findLetters(game);
  const replay = await readRound(game.gameData.scores.of(letters)[0].replay!, GAMES);
  if (watches) watch(game.host, replay);
  game.host.leaveRound();
  challenge(game.host, replay);
  findLetters(game);
  game.wait(5000);
  game.wait(1000);
  expect(game.text().includes('with help')).toBe(watches);
  game.press('c');
  const answer = await readRound([...game.stage.atExit.lines].at(-1)!, GAMES);
  expect(answer.outcome.assisted ?? false).toBe(watches);
});

test('the score table watches a round, and deals its seed again', async () => {
  const game = await offlineGame(letters);
  game.host.play({ mode: 'lower', seed: 'kept' });
  game.wait(0);
  findLetters(game);
  game.host.leaveRound();
  game.host.showScores('lower');
  game.press('w');
  await vi.dynamicImportSettled();
  game.wait(0);
  game.wait(10_500);
  expect(game.host.round!.match.log).toHaveLength(10);
  game.press('q', 'd');
  expect(game.host.round).toMatchObject({ setup: { mode: 'lower', seed: 'kept' }, isWatched: false });
  expect(game.gameData.scores.of(letters)).toHaveLength(1);
});
