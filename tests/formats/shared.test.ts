import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { info as letters } from '../../src/games/letters/info.js';
import { continueFromSamples } from '../support/offline-game.js';
import { home, teabreak, teabreakJson } from '../support/command.js';
import { openApp } from '../support/app.js';
import { testStorage } from '../support/storage.js';

const SAMPLES = new URL('samples/', import.meta.url);

function install(sample: string, share = 1) {
  const bytes = readFileSync(new URL(sample, SAMPLES));
  const kept = bytes.subarray(0, bytes.length * share);
  writeFileSync(join(home(), sample.replace(/-\d+\./, '.')), kept);
  return kept;
}

test('settings, format 1', () => {
  const { version, ...written } = JSON.parse(install('settings-1.json').toString());
  expect(version).toBe(1);
  expect(testStorage().settings.read()).toMatchObject(written);
});

test('scores, format 1', async () => {
  const { scores } = JSON.parse(install('scores-1.json').toString());
  expect(scores).toHaveLength(2);
  expect(await teabreakJson('scores')).toEqual(scores);
});

test('scores from a newer release are a failure, not an empty table', async () => {
  writeFileSync(join(home(), 'scores.json'), '{"version":2}');
  expect(await teabreak(['scores', '--json'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('newer teabreak'),
  });
});

test('what was played, format 1', () => {
  install('played-1.json');
  const { played } = new GameData(testStorage());
  expect([played.lastGame(), played.lastMode('letters'), played.dailies('bridge')]).toEqual([
    'bridge',
    'typing',
    ['2026-12-25'],
  ]);
});

test('players, format 1', () => {
  install('players-1.json');
  const gameData = new GameData(testStorage(), 'Bo');
  expect(gameData.player).toEqual({ id: 3, name: 'Bo', picture: 5 });
  expect(gameData.bank('dots').path).toBe(join(home(), 'players', '3', 'dots-bank.json'));
});

test('players, format 2, with settings of their own', () => {
  install('players-2.json');
  expect(new GameData(testStorage(), 'Mia').ownSettings).toEqual({ childLock: true });
  expect(new GameData(testStorage(), 'Bo').ownSettings).toBeUndefined();
});

test('rivals, format 1', () => {
  install('rivals-1.json');
  const { rivals } = new GameData(testStorage());
  expect(rivals.tally({ id: 1 }, { friend: 'Robin' })).toEqual({ won: 0, lost: 1, tied: 0 });
  expect(rivals.tally({ id: 1 }, { id: 2 })).toEqual({ won: 0, lost: 0, tied: 1 });
  expect(rivals.friendsRounds('bridge')).toMatchObject([
    { by: { friend: 'Robin' }, daily: '2026-12-25', reach: 9 },
  ]);
});

test('codes, format 1', async () => {
  for (const line of install('codes-1.jsonl').toString().trim().split('\n')) {
    const { code, ...round } = JSON.parse(line);
    expect(await teabreakJson('replay', code, '--check')).toMatchObject({ ...round, player: 'Robin' });
  }
});

test('a Letters save, format 1', async () => {
  const game = await continueFromSamples(letters, 'save-letters');
  expect((await game.screen()).text()).toContain('Letters found  A B C ·');
});

test('a Letters save, format 2', async () => {
  const game = await continueFromSamples(letters, 'save-letters-2');
  expect((await game.screen()).text()).toContain('Letters found  A B C ·');
});

/** A command and keys that read each file. */
const READERS: [RegExp, string[], string[]][] = [
  [/letters-learning/, ['letters'], ['b']],
  [/letters/, ['letters'], []],
  [/dots-journey/, ['dots'], ['j']],
  [/dots-(shapes|boards)/, ['dots'], ['l']],
  [/dots/, ['dots', '--mode', 'moves'], ['enter']],
  [/bridge-(bank|heroes)/, ['bridge'], ['h']],
  [/bridge|played|players|scores/, ['bridge'], []],
  [/hop/, ['hop'], ['enter', 'enter']],
  [/cafe|timer|list-view|sound-mix/, ['study'], ['l']],
];

const isReadByAScreen = (sample: string) =>
  /-1\.json$/.test(sample) && READERS.some(([pattern]) => pattern.test(sample));

test.each(readdirSync(SAMPLES).filter(isReadByAScreen))(
  '%s cut short is named in a message, and its bytes are kept',
  async (sample) => {
    const kept = install(sample, 0.5);
    const [, args, keys] = READERS.find(([pattern]) => pattern.test(sample))!;
    const app = await openApp(args, { cols: 200 });
    for (const key of keys) {
      app.press(key);
      await app.loaded();
      app.wait(300);
    }
    expect(app.text()).toMatch(/damaged|has a mistake/);
    expect(app.text()).toContain(sample.replace(/-\d+\./, '.'));
    app.stage.close();
    const files = readdirSync(home(), { withFileTypes: true, recursive: true }).filter((entry) =>
      entry.isFile(),
    );
    expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)))).toContainEqual(kept);
  },
);
