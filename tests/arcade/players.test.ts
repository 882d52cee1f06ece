import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { achievementsOf } from '../../src/games/hop/achievements.js';
import { info as dots } from '../../src/games/dots/info.js';
import { info as hop } from '../../src/games/hop/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { home, teabreak, teabreakJson } from '../support/command.js';
import { openApp } from '../support/app.js';
import { installSamples, offlineGame } from '../support/offline-game.js';
import { findLetters, waitForEndScreen } from './rounds.js';
import { notices, testStorage } from '../support/storage.js';

const as = (name?: string) => new GameData(testStorage(), name);
const setPlayer = (player) => testStorage().settings.change({ player });
const score = (player, score, assisted = false) =>
  as().scores.add(dots, {
    game: 'dots',
    mode: 'moves',
    score,
    player,
    at: new Date(0).toISOString(),
    seed: 's',
    assisted,
  });
const holdings = (gameData) => ({
  bank: gameData.bank('dots').read(),
  save: gameData.saves('dots').latest(),
  dailies: ['letters', 'dots', 'bridge', 'hop'].flatMap((game) => gameData.played.dailies(game)),
  stars: achievementsOf({ store: (format) => gameData.open(format) }).counts[0].have,
});
const NOTHING = { bank: {}, save: undefined, dailies: [], stars: 0 };

function installRelease(player) {
  installSamples('dots-bank', 'save-dots', 'save-hop', 'played', 'hop-progress', 'hop-keys', 'scores');
  setPlayer(player);
}

test('what the release stored goes to the current player, whoever plays first, and scores keep their names', async () => {
  installRelease('Ana');
  const scores = await teabreakJson('scores');
  expect(holdings(as('Bo'))).toEqual(NOTHING);
  const anas = holdings(as());
  for (const key in NOTHING) expect(anas[key]).not.toEqual(NOTHING[key]);
  setPlayer('Cy');
  expect(holdings(as())).toEqual(NOTHING);
  expect(holdings(as(' ANA '))).toEqual(anas);
  expect(await teabreakJson('scores')).toEqual(scores);
});

test('someone who plays alone needs no name, and loses nothing by setting one', async () => {
  const game = await offlineGame(letters);
  game.host.play({ mode: 'capitals', seed: 's' });
  findLetters(game);
  expect(game.gameData.scores.of(letters)).toMatchObject([{ player: '' }]);
  expect(existsSync(join(home(), 'players.json'))).toBe(false);
  setPlayer('Ana');
  expect(as().played.lastMode('letters')).toBe('capitals');
});

test.each(['../../out', '/tmp/x', '.', 'con', '__proto__', '{bold}\x1b[2J', '山 🍅'])(
  'the name %j is only text',
  (name) => {
    as(name)
      .bank('dots')
      .update(() => ({ dots: 5 }));
    expect(readdirSync(home(), { recursive: true }).toSorted()).toEqual(
      ['players', 'players.json', 'players/2', 'players/2/dots-bank.json', 'players/list.json'].map((path) =>
        join(path),
      ),
    );
    expect([as(name).player.name, as(name).bank('dots').read()]).toEqual([name, { dots: 5 }]);
  },
);

test('renaming keeps everything, and never takes the name of another', () => {
  installRelease('Ana');
  score('Ana', 999);
  const [before, gameData] = [holdings(as()), as()];
  expect(as('Bo').player.name).toBe('Bo');
  expect(() => gameData.rename('bo')).toThrow('Bo plays here already');
  gameData.rename('Anna');
  expect([as().player.name, holdings(as())]).toEqual(['Anna', before]);
  expect(gameData.scores.of(dots)[0]).toMatchObject({ player: 'Anna', score: 999 });
});

test('removing a player deletes what is theirs and nothing else, and nobody inherits it', () => {
  installRelease('Ana');
  writeFileSync(join(home(), 'my-notes.json'), '{}');
  for (const name of ['Bo', 'Cy'])
    as(name)
      .bank('dots')
      .update(() => ({ dots: 5 }));
  ['Ana', 'Bo', 'Cy'].forEach((name) => score(name, 999));
  as('Cy').remove();
  expect(as().player.name).toBe('Ana');
  as().remove();
  expect([as().player.name, as().bank('dots').read()]).toEqual(['Bo', { dots: 5 }]);
  expect(
    as()
      .scores.of(dots)
      .filter(({ score }) => score === 999),
  ).toMatchObject([{ player: 'Bo' }]);
  expect(readdirSync(home()).toSorted()).toEqual([
    'hop-keys.json',
    'my-notes.json',
    'players',
    'players.json',
    'scores.json',
    'settings.json',
  ]);
  for (const name of ['Ana', 'Cy']) expect(holdings(as(name))).toEqual(NOTHING);
});

function anaAndBo() {
  setPlayer('Ana');
  ['Ana', 'Bo'].forEach((name, index) =>
    as(name)
      .bank('dots')
      .update(() => ({ dots: index + 1 })),
  );
  setPlayer('Bo');
}

test.each([
  ['cut short', '{"version":1,"players":[{"id":1,'],
  ['spoilt in each entry', '{"version":1,"players":[{"id":1},{"name":"Bo"}]}'],
  ['spoilt in one entry', '{"version":1,"players":[{"id":1,"name":"Ana","picture":0},{}]}'],
  ['from a newer release', '{"version":2}'],
])('everyone keeps their own files when the list of players is %s', (_, text) => {
  anaAndBo();
  writeFileSync(join(home(), 'players.json'), text);
  expect([as(), as('Ana')].map((gameData) => gameData.bank('dots').read())).toEqual([
    { dots: 2 },
    { dots: 1 },
  ]);
});

test('with the list and its copy both damaged, nobody gets the files of another', () => {
  anaAndBo();
  for (const name of ['players.json', 'players/list.json']) writeFileSync(join(home(), name), '{');
  expect(
    as()
      .bank('dots')
      .update((bank) => ({ dots: (bank.dots ?? 0) + 7 })),
  ).toEqual({ dots: 7 });
  expect(notices.join()).toContain('players.json was damaged');
  const kept = ['dots-bank.json', 'players/2/dots-bank.json'].map((name) =>
    readFileSync(join(home(), name), 'utf8'),
  );
  expect(kept.map((text) => JSON.parse(text).dots)).toEqual([1, 2]);
});

test('a round is stored for whoever began it, though another pane changes the player', async () => {
  setPlayer('Ana');
  const game = await offlineGame(letters);
  game.host.play({ mode: 'capitals', seed: 's' });
  setPlayer('Bo');
  findLetters(game);
  expect(game.gameData.scores.of(letters)).toMatchObject([{ player: 'Ana' }]);
});

test('the picker asks before it removes, and reaches every one of many players', async () => {
  for (let number = 1; number <= 12; number++) expect(as(`Kid ${number}`).player.id).toBe(number + 1);
  const game = await offlineGame(dots, { cols: 72, rows: 20 });
  game.press('n');
  game.wait(0);
  expect(game.text()).toContain('More');
  game.press('delete', 'enter');
  expect(game.gameData.players.all()).toHaveLength(13);
  game.press('down', 'right', 'right', 'right', 'right', 'enter');
  game.wait(0);
  expect(game.text()).toMatch(/Kid 12[^]*New player/);
});

test('clean scores rank above those with help, a best shows its mark, and a run of 0 is not listed', async () => {
  score('Helped', 90, true);
  score('Nought', 0);
  const game = await offlineGame(dots, { open: { mode: 'moves' } });
  game.wait(0);
  expect(game.text()).toContain('best 90*');
  score('Clean', 40);
  game.press('s');
  game.wait(0);
  expect(game.text()).toMatch(/40 +Clean[^]*90\* +Helped/);
  expect(game.text()).not.toContain('Nought');
  expect((await teabreakJson('scores')).map(({ score }) => score)).toEqual([90, 40, 0]);
});

test("a sibling's score does not deal a level that the player has not reached", async () => {
  const game = await offlineGame(dots);
  const entry = {
    game: 'dots',
    mode: 'far',
    score: 9,
    at: new Date(0).toISOString(),
    seed: 's',
    assisted: false,
  };
  for (const player of ['Bo', '']) {
    game.gameData.scores.add(dots, { ...entry, player });
    game.host.showScores('far');
    game.wait(0);
    expect(game.text().includes('Deal again')).toBe(player === '');
  }
});

test('a name that is too long is wrong usage', async () =>
  expect(await teabreak(['dots', '--player', 'x'.repeat(17)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('at most 16'),
  }));

test('two players take turns, and each finds their own progress after a restart', async () => {
  const typing = ['letters', '--mode', 'typing'];
  const first = await openApp([...typing, '--player', 'Ana']);
  first.clickOn('Start');
  expect(first.text()).toContain('pause');
  first.type('abcdefghijklmnopqrstuvwxyz');
  waitForEndScreen(first);
  first.press('q');
  expect(first.text()).toContain('Ana is playing');
  first.clickOn('More');
  first.clickOn('Players');
  first.clickOn('New player');
  expect(first.text()).toContain('A new player');
  first.paste('Bo');
  first.press('enter');
  first.clickOn('✓ Bo');
  first.clickOn('Start');
  expect(first.text()).toContain('pause');
  first.type('ab');
  first.stage.close();

  const second = await openApp([]);
  second.clickOn('Bo’s page');
  await second.loaded();
  expect(second.text()).toContain('Streak');
  expect(second.text()).not.toContain('Typing');
  second.clickOn('Change player');
  second.clickOn('Ana');
  expect(second.text()).toMatch(/Typing +\d:\d\d\.\d/);
  expect(as('Bo').saves('letters').latest()?.log).toHaveLength(2);
  expect(as().saves('letters').latest()).toBeUndefined();
});

test.each(['Bo', 'Cy'])('a game that outlives its player leaves nothing to the newcomer %s', async (name) => {
  setPlayer('Ana');
  as().choose(as('Bo').player);
  const game = await offlineGame(letters);
  game.host.play({ mode: 'typing', seed: 's' });
  game.press('a');
  as().remove();
  const newcomer = as(name);
  expect(newcomer.player.id).toBe(3);
  game.host.leaveRound();
  game.host.play({ mode: 'capitals', seed: 's' });
  findLetters(game);
  expect([newcomer.saves('letters').latest(), newcomer.scores.of(letters)]).toEqual([undefined, []]);
  expect(readdirSync(join(home(), 'players')).toSorted()).toEqual(['2.removed', 'list.json']);
  expect(notices.join()).toContain('This player has been removed.');
});

test('picture, Rename and Remove change the highlighted player, and not the one who is playing', async () => {
  anaAndBo();
  const game = await offlineGame(dots);
  const players = () => as().players.all();
  game.press('n');
  game.wait(0);
  game.press('left', 'p', 'r');
  game.press('end');
  game.send('s', { text: 's' });
  game.press('enter');
  expect(players()).toMatchObject([
    { name: 'Anas', picture: 1 },
    { name: 'Bo', picture: 1 },
  ]);
  game.press('down');
  game.wait(0);
  expect(game.text()).toContain('Remove Anas');
  game.press('delete', 'right', 'enter');
  expect([players().length, as().player.name, as().bank('dots').read()]).toEqual([1, 'Bo', { dots: 2 }]);
});

test('removing the player whom the setting names, while another plays, does not bring them back', () => {
  anaAndBo();
  const gameData = as('Ana');
  gameData.remove(gameData.players.named('Bo'));
  expect([as().player.name, as().players.all().length]).toEqual(['Ana', 1]);
});

test('the name in Settings leads to Players, where correcting it makes no second player', async () => {
  setPlayer('Ann');
  as()
    .bank('dots')
    .update(() => ({ dots: 5 }));
  const app = await openApp(['settings'], { cols: 80, rows: 70 });
  app.clickOn('Ann');
  expect(app.text()).toContain('Rename Ann');
  app.press('r');
  app.type('Anna');
  app.press('enter', 'escape');
  expect(app.text()).toMatch(/Player +Anna/);
  expect([as().players.all().length, as().bank('dots').read()]).toEqual([1, { dots: 5 }]);
});

test.each([
  [72, 20],
  [80, 24],
  [120, 40],
])("at %d×%d the player's page cuts no label, shows no id, and counts stickers once", async (cols, rows) => {
  installSamples('hop-progress', 'letters-learning', 'dots-journey');
  const entry = { player: '', at: new Date(0).toISOString(), seed: 's', assisted: true, score: 12345 };
  for (const [game, mode] of [
    [dots, 'level-1'],
    [hop, 'generated'],
    [hop, '/home/ana/cave.txt'],
    [letters, 'hard'],
  ] as const)
    as().scores.add(game, { ...entry, game: game.id, mode });
  const app = await openApp([], { cols, rows });
  app.press('p');
  await app.loaded();
  for (const label of ['Level 1', 'Gold medals', 'Topsy-turvy', 'Daily and'])
    expect(app.text()).toContain(label);
  expect(app.text()).not.toMatch(/…|level-1|cave/);
  expect(app.text().match(/Stickers/g)).toHaveLength(1);
});
