import { expect, test } from 'vitest';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { tallyText } from '../../src/arcade/stores/rivals.js';
import { testStorage } from '../support/storage.js';

const at = '2026-12-25T10:00:00.000Z';

function twoPlayers() {
  const data = new GameData(testStorage(), 'Ada');
  return { data, rivals: data.rivals, ada: data.player, bo: data.players.admit('Bo') };
}

test('a result counts for both players, by game, and once however often it is recorded', () => {
  const { rivals, ada, bo } = twoPlayers();
  rivals.record({ id: 'a', game: 'dots', at, between: [ada, bo], winner: 0 });
  rivals.record({ id: 'a', game: 'dots', at, between: [bo, ada], winner: 0 });
  rivals.record({ id: 'b', game: 'hop', at, between: [bo, ada], winner: 1 });
  rivals.record({ id: 'c', game: 'hop', at, between: [bo, ada] });
  const restarted = new GameData(testStorage()).rivals;
  expect(tallyText(restarted.tally(ada, bo))).toBe('2–0, 1 tied');
  expect(tallyText(restarted.tally(bo, ada, 'dots'))).toBe('0–1');
});

test('a friend is known by name in any case, and is not the player of that name', () => {
  const { rivals, ada, bo } = twoPlayers();
  rivals.record({ id: 'a', game: 'dots', at, between: [ada, { friend: 'Bo' }], winner: 1 });
  rivals.record({ id: 'a', game: 'dots', at, between: [bo, { friend: 'Bo' }], winner: 0 });
  expect(tallyText(rivals.tally(ada, { friend: 'bo' }))).toBe('0–1');
  expect(tallyText(rivals.tally(bo, { friend: 'BO' }))).toBe('1–0');
  expect(rivals.opponentsOf(ada)).toEqual([{ friend: 'Bo' }]);
});

test('a tally outlasts a new name, and goes with a player who is removed', () => {
  const { data, rivals, ada, bo } = twoPlayers();
  rivals.record({ id: 'a', game: 'dots', at, between: [ada, bo], winner: 0 });
  data.rename('Adele');
  expect(rivals.tally(data.player, bo).won).toBe(1);
  data.remove();
  expect(rivals.opponentsOf(bo)).toEqual([]);
});
