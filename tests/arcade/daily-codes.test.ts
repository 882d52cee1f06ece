import { expect, test, vi } from 'vitest';
import { dailySetup } from '../../src/arcade/daily.js';
import { dailyTable } from '../../src/arcade/replay/results.js';
import { roundCode } from '../../src/arcade/replay/round-code.js';
import { Match } from '../../src/arcade/rules/match.js';
import { CATALOGUE } from '../../src/cli/catalogue.js';
import { GeneratedLevels } from '../../src/games/dots/generated-levels.js';
import { sharedRules as dotsRules } from '../../src/games/dots/game.js';
import { info as dots } from '../../src/games/dots/info.js';
import { searcher } from '../../src/games/dots/rules/journey/strategies.js';
import { finished } from '../../src/core/sliced.js';
import { sharedRules as hopRules } from '../../src/games/hop/game.js';
import { info as hop } from '../../src/games/hop/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { playOut } from '../games/dots/players.js';
import { teabreak } from '../support/command.js';
import { offlineGame } from '../support/offline-game.js';
import { testClock } from '../support/stage.js';
import { playDots } from './rounds.js';

/** Made by commit 7ef32c1, whose setups have no choices. */
const RELEASED_DAILY =
  'tearound1eNqLVkrJLylW0lHyz0lR0lHKyi8tykutVNJRSknMzKnUNTIwMtM1NNI1NlTSiTbUMTI3NDKzMDExs4zVqVYqKc8sLlGyUkrLLEpVqo3lYmMQ4lB6wyMhFCBt4SApKsirLqmk6iKmO5NDWe2CjpLJz05GYZ0kpGpI2OzkMpKYZ1m6IkoT31LqOMyWsFMYHZ0DayMAGzBJbQ';

const dotsCode = (name, setup) =>
  roundCode('dots', name, dotsRules(setup), playDots(dotsRules(setup), setup).recording(setup));

test("a released code of Dots' daily game is in the day's table and in the tally", async () => {
  const game = await offlineGame(dots, { clock: testClock(Date.parse('2026-12-31T12:00')) });
  game.press('d');
  playOut(game, searcher);
  game.host.leaveRound();
  game.host.openCode(RELEASED_DAILY);
  await vi.dynamicImportSettled();
  const { gameData } = game;
  expect(dailyTable(gameData, dots, '2026-12-31').map(({ name }) => name)).toEqual(['Old', 'You']);
  expect(gameData.rivals.tally(gameData.player, { friend: 'Old' })).toEqual({ won: 0, lost: 1, tied: 0 });
});

test('a friend in another alphabet is left out of the table before the first try, too', async () => {
  const { gameData } = await offlineGame(letters);
  const round = {
    game: 'letters',
    at: '2026-12-31T12:00:00Z',
    mode: 'capitals',
    daily: '2026-12-31',
    score: 30,
  };
  gameData.rivals.noteRound({ ...round, id: 'a', by: { friend: 'Robin' } });
  gameData.rivals.noteRound({ ...round, id: 'b', by: { friend: 'Vera' }, variant: 'other' });
  expect(dailyTable(gameData, letters, '2026-12-31').map(({ name }) => name)).toEqual(['Robin']);
});

test.each([dailySetup(dots, '2027-01-04'), { mode: 'level-49', seed: 'plum' }])(
  'a code cannot pass off another level of Dots as %j',
  async (setup) => {
    const level = '; game: dots\n; moves: 9\n; goal: 2 red\nr r r r\n. . . .\n. . . .';
    expect(await teabreak(['replay', dotsCode('Sly', { ...setup, level }), '--check'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not the one that it names'),
    });
  },
);

test("a chat's codes of one day are checked against a level that is generated once", async () => {
  const daily = dailySetup(dots, '2027-01-04');
  const level = finished(new GeneratedLevels().generate(daily));
  let runs = 0;
  const { generate } = GeneratedLevels.prototype;
  vi.spyOn(GeneratedLevels.prototype, 'generate').mockImplementation(function* (setup) {
    runs++;
    return yield* generate.call(new GeneratedLevels(), setup);
  });
  const levels = { Robin: level, Sly: level.replace(/moves: \d+/, 'moves: 99'), Sam: level };
  const chat = Object.entries(levels).map(([name, level]) => dotsCode(name, { ...daily, level }));
  const { codes, problem } = await CATALOGUE.readCodes(chat.join(' and '));
  const { gameData } = await offlineGame(letters);
  expect(codes.map(({ label }) => label(gameData).split(' ')[0])).toEqual(['Robin', 'Sam']);
  expect(problem).toContain('not the one that it names');
  expect(runs).toBe(1);
});

test("a code cannot pass off another level as Hop's daily one", async () => {
  const setup = { ...dailySetup(hop, '2026-12-31'), level: '\n\n\n @   F \n#######' };
  const rules = hopRules(setup);
  const match = new Match(rules, rules.start(setup));
  match.act('right');
  match.advance(600);
  const code = roundCode('hop', 'Sly', rules, match.recording(setup));
  await expect(CATALOGUE.readCodes(code)).rejects.toThrow('not the one that it names');
});
