import { describe, expect, test } from 'vitest';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { signAt } from '../../../../src/games/hop/rules/levels/signs.js';
import { medalFor, nextMedal } from '../../../../src/games/hop/rules/medals.js';
import { check, levelOf, onFloor, play } from './support.js';

/** A corridor whose doors and blocks reach its roof. */
const corridor = (row) => {
  const walls = row.replace(/[^JAN]/g, ' ');
  return ['#'.repeat(row.length), walls, walls, walls, walls, row, '#'.repeat(row.length)];
};

test('a key opens one whole door, without stopping a run', () => {
  const game = play(...corridor('@  j    JJ     J   F')).press('right');
  expect(game.untilEvent('door').wait(10).hero.vx).toBe(10);
  expect([game.wait(200).hero.x, game.world.keys]).toEqual([14.3, 0]);
});

test('a switch flips once for each visit, and swaps the blocks', () => {
  const game = play(...corridor('@  /    A      N   F'));
  expect([game.press('right').wait(200).hero.x, game.count('switch')]).toEqual([14.3, 1]);
  expect(game.press('stop').press('left').wait(200).world.flipped).toBe(false);
});

test('after a fall the switch is as it was at the checkpoint, and the key is kept', () => {
  const game = play('@ C  /  j               F', '###########           ####').press('right');
  expect(game.untilEvent('respawn').world).toMatchObject({ flipped: false, keys: 1 });
});

test.each([
  ['j                @    J  F', 'finishable'],
  ['j   @    J   J  F', 'unfinishable'],
  ['/            @    A  F', 'finishable'],
  ['/   @    A   N  F', 'unfinishable'],
  ['/   @    A   /   N  F', 'finishable'],
])('the checker finds "%s" %s', (row, verdict) => {
  expect(check(corridor(row)).verdict).toBe(verdict);
});

test('a secret exit wins the level, but the checker wants the flag too, and misses one out of reach', () => {
  expect(onFloor('@   &').press('right').untilEvent('won').world.bySecret).toBe(true);
  expect(check(corridor('@  &   J  F')).verdict).toBe('unfinishable');
  const missed = (row) => check(corridor(row), { treasure: true }).missed.map(({ kind }) => kind);
  expect([missed('&   @   F'), missed('&  J  @   F')]).toEqual([[], ['secret exit']]);
});

describe('headers', () => {
  const map = ['          i', '@  i               F', '#'.repeat(20)];

  test('signs take their lines from left to right, and leave the fingerprint alone', () => {
    const level = levelOf('; sign: One', ' ;SIGN : Two', ...map);
    expect([3, 10, 17].map((x) => signAt(level, { x, y: 2 })?.text)).toEqual(['One', 'Two', undefined]);
    expect(levelOf('@  i  F i', '#########').fingerprint).toBe(levelOf('@     F', '#########').fingerprint);
    expect(levelOf('; moves: dash', ...map).fingerprint).not.toBe(level.fingerprint);
  });

  test('moves and medals are read as people write them', () => {
    const level = levelOf('; Moves: Wall\u00a0jump, DASH', '; medals: 45.5s, 1:00 90', ...map);
    expect([level.moves, level.medals]).toEqual([
      ['dash', 'wall'],
      [2730, 3600, 5400],
    ]);
    expect([2730, 2731, 5401].map((ticks) => medalFor(level, ticks))).toEqual(['gold', 'silver', undefined]);
    expect([2730, 2731, undefined].map((ticks) => nextMedal(level, ticks)?.medal)).toEqual([
      undefined,
      'gold',
      'bronze',
    ]);
  });

  test.each([
    ['; moves: run, then jump', 'the moves are drop, pound, dash, wall'],
    ['; medals: 60 45 90', 'rising times'],
    ['; medals: soon', 'rising times'],
    ['; sign: Hello', 'No sign shows this line'],
  ])('"%s" is a warning, and the level still plays', (header, message) => {
    expect(readLevel(`${header}\n@ F\n###`).level?.warnings).toMatchObject([
      { line: 1, message: expect.stringContaining(message) },
    ]);
  });
});

describe('the chase', () => {
  const road = (row) => play(`${row.padEnd(300)}F`, '#'.repeat(302));

  test('he sleeps until he is passed, keeps in sight of a runner, and runs out of steam before the flag', () => {
    const game = road('@    4').wait(300);
    expect(game.world.chaser).toBeNull();
    game.press('right').untilEvent('bossStart').wait(600);
    expect(game.hero.x - game.world.chaser!.x).toBeLessThanOrEqual(7);
    game.untilEvent('won');
    expect([game.count('bossPhase'), game.count('bossDefeat'), game.world.lives]).toEqual([2, 1, 3]);
  });

  test.each([200, 900, 1500])('a hero who stops after %i ticks has a second, and is then caught', (ticks) => {
    const game = road('@    4').press('right').wait(ticks).press('stop');
    expect(game.wait(60).world.lives).toBe(3);
    expect(game.untilEvent('hurt').wait(1).world.chaser!.mode).toBe('rest');
  });

  test('after a fall he starts again behind the checkpoint, dazed', () => {
    const game = play(
      `@  4${' '.repeat(30)}C${' '.repeat(60)}F`,
      `${'#'.repeat(50)}${' '.repeat(20)}${'#'.repeat(30)}`,
    );
    game.press('right').untilEvent('respawn').wait(1);
    expect(game.world.chaser).toMatchObject({ mode: 'rest', x: game.hero.x - 7 });
  });
});
