import { expect, test } from 'vitest';
import { loadCampaignLevel, ROAD } from '../../../../src/games/hop/campaign.js';
import { achievementsOf } from '../../../../src/games/hop/achievements.js';
import { createHero } from '../../../../src/games/hop/rules/world.js';
import { flat, playText, sitDown, storedKeys, storedProgress, writeLevel } from './support.js';

function finishUpTo(last: string, starsEach: number[] = []) {
  for (const id of ROAD.slice(0, ROAD.indexOf(last) + 1))
    storedProgress().addFinish(id, { score: 1, ticks: 9000, stars: starsEach });
}

function seatAtLevel(mode: string, window?) {
  const seat = sitDown(window);
  seat.playLevel(mode);
  seat.wait(2);
  const world = () => seat.host.round.state.world;
  return {
    ...seat,
    world,
    moveTo(place) {
      world().hero = createHero(place);
      seat.wait(120);
    },
    choose(label: string) {
      for (let rows = 0; rows < 12 && !seat.text().includes(`▸ ${label}`); rows++) seat.press('down');
      expect(seat.text()).toContain(`▸ ${label}`);
      seat.press('enter');
    },
  };
}

function openMap() {
  const seat = sitDown();
  seat.host.game.begin!();
  seat.wait(0);
  return seat;
}

test('a secret exit opens the side road and the next level, and sets no time', () => {
  finishUpTo('1-1');
  const { moveTo, text, press } = seatAtLevel('1-2');
  moveTo(loadCampaignLevel('1-2').secret);
  expect(text()).toMatch(/A secret exit![^]*Bonus level/);
  expect(storedProgress().bests()['1-2']).toEqual({ score: expect.any(Number), stars: [], secret: true });
  expect([storedProgress().unlockedCount(), storedProgress().hasGhost('1-2')]).toEqual([3, false]);
  press('enter');
  expect(text()).toContain('1-B');
});

test('the map goes up a side road only once it is open', () => {
  finishUpTo('1-1');
  const before = openMap();
  before.press('up');
  expect(before.text()).not.toContain('1-B');
  storedProgress().addFinish('1-2', { score: 1, stars: [], secret: true });
  const { press, wait, text, host } = openMap();
  for (const key of ['left', 'up']) press(key);
  wait(90);
  expect(text()).toContain('1-B Down the Burrow');
  press('enter');
  expect(host.round.setup.mode).toBe('1-B');
});

test('the last world takes eighteen stars', () => {
  finishUpTo('3-4', [0]);
  const { press, text } = openMap();
  press('right');
  expect(text()).toContain('Find 6 more stars');
  finishUpTo('2-1', [1]);
  expect(storedProgress().unlockedCount()).toBe(12);
  finishUpTo('2-2', [1]);
  expect(openMap().text()).toContain('4-1 Chimney Sweep');
});

test('the page of a player counts stars and gold medals, and has the bosses that were beaten', () => {
  finishUpTo('2-1', [0, 2]);
  storedProgress().addFinish('1-2', { score: 1, ticks: 60, stars: [] });
  const { counts, stickers } = achievementsOf(sitDown().host);
  expect(counts.map(({ have, of }) => `${have}/${of}`)).toEqual(['10/69', '1/23']);
  expect(stickers.map(({ name }) => name)).toEqual(['Queen Jelly']);
});

test('a finish tells of its medal, and of the move that it earns', () => {
  const { moveTo, text } = seatAtLevel('1-1');
  moveTo(loadCampaignLevel('1-1').flag);
  expect(text()).toMatch(/Gold medal[^]*New move: dropping through/);
});

test('a sign names the keys of the player, stays to be read, and is only text', () => {
  storedKeys().bind('dash', 'e');
  const { text, press, wait } = playText(`; sign: {dash} {bold}go\x1b[2J\n${flat(`@ i${' '.repeat(90)}F`)}`);
  press('right');
  wait(100);
  expect(text()).toContain('[e] {bold}go');
  wait(200);
  expect(text()).not.toContain('{bold}');
});

test('the keys of the moves work, and are listed only where a level has them', () => {
  expect(playText(flat('@         F')).text()).not.toContain('dash');
  const { text, press, wait, hero } = playText(`; moves: dash\n${flat('@         F')}`);
  expect(text()).toContain('dash');
  press('c');
  wait(30);
  expect(hero.x).toBeGreaterThan(5);
});

test('Back to checkpoint returns there in the smallest window, and the clock runs on', () => {
  writeLevel('levels/walk.txt', flat(`@  C${' '.repeat(60)}F`));
  const { press, wait, choose, world } = seatAtLevel('walk.txt', { cols: 72, rows: 20 });
  press('right');
  wait(120);
  press('p');
  choose('Back to checkpoint');
  wait(5);
  expect([world().hero.x, world().tick > 120]).toEqual([3.5, true]);
});

test('assists slow the game and spare lives, and the run is marked and untimed even once they are off', () => {
  writeLevel('levels/pit.txt', '@       F\n##     ###\n');
  const { press, wait, choose, world, moveTo, text, gameData, host } = seatAtLevel('pit.txt');
  const toggle = () => [press('p'), choose('Slower speed'), choose('Endless lives'), press('p')];
  toggle();
  press('right');
  const from = world().tick;
  wait(200);
  expect(Math.abs(world().tick - from - 140)).toBeLessThan(3);
  expect([world().lives, world().hero.safe > 0]).toEqual([3, true]);
  toggle();
  moveTo({ x: 8.5, y: 1 });
  expect(text()).toContain('with help');
  expect(gameData.scores.of(host.info)).toMatchObject([{ assisted: true }]);
  expect(Object.values(storedProgress().bests())).toEqual([{ score: 0, stars: [] }]);
});

test.each(['1-4', '4-4'])('losing to the boss of %s starts again at the boss, with what was found', (id) => {
  const { arena, checkpoints } = loadCampaignLevel(id);
  const place = arena ? { x: arena.left + 4, y: arena.bottom } : checkpoints.all[0];
  const { moveTo, wait, press, text, world } = seatAtLevel(id);
  Object.assign(world(), { lives: 1, coins: 7 });
  moveTo(place);
  for (let seconds = 0; seconds < 20 && world().status !== 'lost'; seconds++) wait(60);
  wait(120);
  expect(text()).toMatch(/Out of lives[^]*Back to the boss/);
  press('enter');
  expect(text()).toMatch(/♥♥♥ +● 7/);
  expect(Math.abs(world().hero.x - place.x)).toBeLessThan(4);
});
