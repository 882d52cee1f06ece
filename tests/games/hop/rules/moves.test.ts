import { describe, expect, test } from 'vitest';
import { nextInt, seedRandom } from '../../../../src/core/random.js';
import { WALL } from '../../../../src/games/hop/rules/feel.js';
import { ACTIONS } from '../../../../src/games/hop/rules/state.js';
import { fits } from '../../../../src/games/hop/rules/terrain.js';
import { check, play } from './support.js';

const floor = '#'.repeat(50);
const sky = (rows, row = '') => Array(rows).fill(row);
const on = (moves, row) => play(`; moves: ${moves}`, `${row.padEnd(48)}F`, floor);

test('without the header, the keys of the moves change nothing', () => {
  const rows = ['  @', ' xxxX', '', '                 F', floor];
  const [pressed, idle] = [play(...rows), play(...rows)];
  for (const move of ['dash', 'pound', 'drop'] as const) pressed.press(move).wait(9);
  expect(pressed.world).toEqual(idle.wait(30).world);
});

describe('the dash', () => {
  test('goes five cells the way the hero faces, and a turn does not bend it', () => {
    const game = on('dash', '  @').press('dash').wait(40);
    expect(game.hero.x).toBeCloseTo(2.5 + 4.8);
    expect(game.press('dash').wait(2).press('holdLeft').wait(8).hero.x).toBeCloseTo(2.5 + 9.6);
  });

  test('holds its height, and is given back only by a landing or a gem', () => {
    const dashes = (above) => {
      const game = play('; moves: dash', above, '  @', ...sky(30), `${' '.repeat(48)}F`, floor);
      const { y } = game.hero;
      expect(game.press('dash').wait(11).hero.y).toBe(y);
      return game.wait(15).press('dash').wait(2).count('dash');
    };
    expect([dashes('c'), dashes('      +')]).toEqual([1, 2]);
  });

  test('breaks bricks and fells a slime, but not a spiky one', () => {
    const bricks = play('; moves: dash', '    B', '  @ B      F', floor).press('dash').wait(20);
    expect([bricks.count('brick'), bricks.hero.x > 6]).toEqual([2, true]);
    const meet = (enemy) => on('dash', `  @   ${enemy}`).press('dash').wait(12);
    expect([meet('p').count('defeat'), meet('p').world.lives, meet('G').world.lives]).toEqual([1, 3, 2]);
  });
});

describe('the ground pound', () => {
  test('goes through a stack of bricks from a standstill, with one key', () => {
    const game = play('; moves: pound', '  @', ...sky(3, '#BBB#'), '', '        F', floor).press('pound');
    expect(game.untilEvent('poundLand').hero.y).toBe(6);
  });

  test('ends a latched run, but not a held one', () => {
    const after = (run) => on('pound', '@').press(run).press('jump').wait(15).press('pound').wait(60).hero.vx;
    expect([after('right'), after('holdRight')]).toEqual([0, 10]);
  });

  test('fells a spiky enemy beside it, and spares one further off', () => {
    const game = on('pound', '     @   G        G').wait(25).press('pound').untilEvent('poundLand');
    expect([game.count('defeat'), game.world.lives]).toEqual([1, 3]);
  });

  test('goes higher off a spring', () => {
    const game = play('; moves: pound', '  @', '', '', '  S      F', floor)
      .press('pound')
      .untilEvent('spring');
    expect(4 - game.hero.y + game.rise()).toBeCloseTo(17.6, 0);
  });
});

test.each([' xxxX', ' %%%%', ' ====\n  :\n  :\n  :'])(
  'the hero drops through "%s", but not through ground',
  (ledge) => {
    const game = play('; moves: drop', '  @', ledge, '', '', '        F', floor).wait(20);
    const ground = game.level.height - 1;
    expect(game.press('drop').wait(40).hero.y).toBe(ground);
    expect([game.press('drop').wait(20).hero.y, game.count('drop')]).toEqual([ground, 1]);
  },
);

describe('the wall jump', () => {
  const shaft = (wall) => [
    '; moves: wall',
    ...sky(5, wall),
    `${wall}            F`,
    ...sky(19, `${wall}     ${wall.repeat(9)}`),
    `${wall} @   ${wall.repeat(9)}`,
    floor,
  ];

  test.each([26, 32, 40, 50])('Jump alone, every %i ticks, climbs a shaft without releases', (beat) => {
    const game = play(...shaft('#')).press('right');
    for (let jumps = 0; jumps < 12 && game.hero.x < 7; jumps++) game.press('jump').wait(beat - 1);
    expect(game.wait(120).world.status).toBe('won');
  });

  test('with releases, a tap kicks as high as a hold, and the held key steers again afterwards', () => {
    const game = play(...shaft('#')).press('holdRight');
    game.press('jump').until(() => game.hero.sliding);
    game.press('jump').press('releaseJump');
    expect(game.rise()).toBeGreaterThan(4);
    expect(game.wait(15).hero.vx).toBeGreaterThan(0);
  });

  test('the hero slides slowly, and one wall gives one jump', () => {
    const game = play('; moves: wall', '        @#', ...sky(30, '         #'), 'F        #', floor);
    expect(game.press('holdRight').wait(30).hero.vy).toBe(WALL.slideSpeed);
    game.press('jump').wait(70).press('jump').wait(5);
    expect(game.count('wallJump')).toBe(1);
  });

  test('the checker climbs rock, but not ice', () => {
    expect([check(shaft('#')).verdict, check(shaft('~')).verdict]).toEqual(['finishable', 'unfinishable']);
  });
});

test.each([
  ['dash', ['@                     F', '#####            ######']],
  ['pound', ['  @', '#BBB####', '#      #', '#     F#', '########']],
  ['drop', ['  @', '#xxX####', '#      #', '#     F#', '########']],
])('the checker uses the %s where the header allows it', (move, rows) => {
  expect([check(rows).verdict, check([`; moves: ${move}`, ...rows]).verdict]).toEqual([
    'unfinishable',
    'finishable',
  ]);
});

test('no mix of keys puts the hero inside a wall', () => {
  const random = seedRandom('moves');
  const game = play(
    '; moves: drop pound dash wall',
    '#######################',
    '#    A    +   BB     ##',
    '#    A        BB  N  ##',
    '# xxxX   ====...  N  ##',
    '#                    ##',
    '#   BBB  AA   j   J  ##',
    '# @  /  S   /  N  J  ## F',
    '#########################',
  );
  for (let turn = 0; turn < 6000; turn++) {
    game.press(ACTIONS[nextInt(random, 0, ACTIONS.length - 1)]).wait(nextInt(random, 0, 5));
    if (!fits(game, game.hero, 0, 0)) expect.fail(`Stuck at ${game.hero.x}, ${game.hero.y} in turn ${turn}`);
  }
  for (const type of ['dash', 'poundLand', 'wallJump', 'drop', 'switch'] as const)
    expect(game.count(type), type).toBeGreaterThan(0);
});
