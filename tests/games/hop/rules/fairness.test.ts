import { describe, expect, test } from 'vitest';
import { RESCUE_TICKS } from '../../../../src/games/hop/rules/feel.js';
import { Tile, tileAt } from '../../../../src/games/hop/rules/level.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { findings } from '../../../../src/games/hop/rules/routes/findings.js';
import { check, levelOf, play } from './support.js';

function warnings(...rows: string[]) {
  const found = check(rows, { fair: true });
  expect(found.verdict).toBe('finishable');
  return findings(levelOf(...rows), found).map(({ line, column, message }) => `${line}:${column} ${message}`);
}
const starting = (...starts: string[]) => starts.map((start) => expect.stringMatching(`^${start}`));
const times = (count: number, row: string) => Array<string>(count).fill(row);

describe('a checkpoint', () => {
  const over = (gap: string) => [' @      C         F', `######${gap}#########`];

  test.each([
    ['a pit', over('     ')],
    ['a crumbling platform', over('%%%%%')],
    ['spikes', [...over('^^^^^'), '#'.repeat(20)]],
  ])('over %s is a warning', (_, rows) => {
    expect(warnings(...rows)).toEqual(starting('1:9 This checkpoint is over'));
  });

  test('high over safe ground is none', () => {
    expect(warnings('     C', '', ' @       F', '##########')).toEqual([]);
  });

  test('over a pit costs one life, not all', () => {
    const { world } = play(...over('     '))
      .press('right')
      .untilEvent('fall')
      .wait(600);
    expect([world.checkpoint.x, world.lives, world.hero.grounded]).toEqual([8.5, 2, true]);
  });
});

describe('a ditch', () => {
  const ditch = (depth: number, foot = '    ', top = ' @  C              F') => [
    top,
    ...times(depth - 1, '########    #########'),
    `########${foot}#########`,
    '#'.repeat(21),
  ];
  const fallIn = (rows: string[]) =>
    play(...rows)
      .press('right')
      .wait(70)
      .press('stop')
      .wait(2 * RESCUE_TICKS);

  test('too deep to leave is a warning, and the hero is fetched out at no cost', () => {
    expect(warnings(...ditch(7))).toEqual(starting('9:\\d+ A hero who gets in here'));
    const game = fallIn(ditch(7));
    expect([game.count('rescue'), game.world.lives, game.hero.x, game.hero.y]).toEqual([1, 3, 4.5, 1]);
  });

  test('does not keep a checkpoint that lies in it', () => {
    expect(fallIn(ditch(7, '  C ')).hero).toMatchObject({ x: 4.5, y: 1 });
  });

  test.each([
    ['that can be jumped out of', ditch(6)],
    ['with a spring', ditch(9, 'S   ')],
    ['with spikes to die on', ditch(9, '^   ')],
    ['with walls to jump between', ['; moves: wall', ...ditch(12)]],
  ])('%s is left alone', (_, rows) => {
    expect(warnings(...rows)).toEqual([]);
    expect(fallIn(rows).count('rescue')).toBe(0);
  });

  test('that is sealed off is no warning', () => {
    expect(warnings(' @     F', '########', '#      #', '#      #', '########')).toEqual([]);
  });
});

describe('gates', () => {
  const gates = '      |               |';
  const arena = (height: number) => [
    ...times(height - 1, gates),
    ' @    |            1  |   F',
    '#'.repeat(28),
  ];

  test('that are low are warnings, unless they meet a roof', () => {
    expect(warnings(...arena(4))).toEqual(starting('1:7 This gate', '1:23 This gate'));
    expect(warnings(...arena(11))).toEqual([]);
    expect(warnings(`      ${'#'.repeat(17)}`, ...arena(8))).toEqual([]);
  });

  test('that are low still hold the hero', () => {
    const game = play(...arena(2))
      .press('right')
      .untilEvent('bossStart')
      .press('stop')
      .press('left');
    for (let jumps = 0; jumps < 3; jumps++) game.press('jump').wait(50);
    expect(game.hero.x).toBeCloseTo(7.7);
  });
});

describe('a drop', () => {
  const cliff = (depth: number, foot: string, floor = '#'.repeat(24)) => [
    '   @',
    ...times(depth - 1, '##########'),
    `##########${foot.padEnd(22)}F`,
    `##########${floor}`,
  ];

  test('onto spikes or into a pit that is out of view is a warning', () => {
    expect(warnings(...cliff(11, '    ^^^^^^'))).toEqual(starting('2:10 Running off here ends in spikes'));
    expect(warnings(...cliff(11, '', '###        #############'))).toEqual(starting('2:10 .* ends in a pit'));
  });

  test('that is safe, or short enough to see down, is none', () => {
    expect([warnings(...cliff(11, '')), warnings(...cliff(3, '   ^^^^'))]).toEqual([[], []]);
  });
});

describe('a jump', () => {
  const gap = (width: number) => [
    `  @${' '.repeat(width + 14)}F`,
    `${'#'.repeat(12)}${' '.repeat(width)}########`,
  ];

  test('under 200 ms is a warning', () => {
    expect(warnings(...gap(10))).toEqual(starting('2:12 The jump from here must be timed to 1?\\d0 ms'));
    expect(warnings(...gap(8))).toEqual([]);
  });

  test('that an easier way leads round is none', () => {
    expect(warnings(...gap(10), '', '', `${' '.repeat(12)}##########`)).toEqual([]);
  });
});

describe('the way to a star', () => {
  function starWarnings(...rows: string[]) {
    const found = check(rows, { treasure: true });
    expect([found.verdict, found.missed]).toEqual(['finishable', []]);
    return findings(levelOf(...rows), found).map(({ line, message }) => `${line} ${message}`);
  }
  const beyondGap = (width: number) => [
    `F      @${' '.repeat(width + 8)}*`,
    `${'#'.repeat(12)}${' '.repeat(width)}########`,
  ];

  test('is timed, though the flag is a walk away', () => {
    expect(starWarnings(...beyondGap(10))).toEqual(starting('2 On the way to a star, .* timed to 1\\d0 ms'));
    expect(starWarnings(...beyondGap(8))).toEqual([]);
  });

  test('must end on a floor', () => {
    const overPit = (farSide: string) => [
      `${' '.repeat(18)}*`,
      '',
      '',
      'F      @',
      `${'#'.repeat(12)}${farSide}`,
    ];
    expect(starWarnings(...overPit(`${' '.repeat(20)}#`))).toEqual(starting('5 .* no safe landing'));
    expect(starWarnings(...overPit(`${' '.repeat(6)}########`))).toEqual([]);
  });

  test('is timed in mid-air too, as in a turn out of an updraft', () => {
    const ledge = (platform: string) => [
      '    *',
      '',
      '',
      `   ${platform}`,
      ...times(11, ''),
      ' F   @         !!!!!!',
      '#'.repeat(21),
    ];
    expect(starWarnings(...ledge('xxxxxxX'))).toEqual(starting('17 On the way to a star'));
    expect(starWarnings(...ledge('xxxxxxxxxX'))).toEqual([]);
  });
});

test.each([
  ['; wolrd: 2', 'world'],
  [';Nmae: Cave', 'name'],
  ['; move: dash', 'moves'],
  ['; medalls: 1 2 3', 'medals'],
  ['; backdrip: cave', 'backdrop'],
  ['; note: a plain comment', undefined],
  ['; game: hop', undefined],
])('the header %s', (header, meant) => {
  expect(warnings(header, '@  F', '####')).toEqual(meant ? starting(`1:[23] .*"; ${meant}:"`) : []);
});

describe("the framework's legend", () => {
  const ROWS = [
    '--------1-2------------K------',
    '---UL-C!@-BB------%%----------',
    '-------------TT---||--*-------',
    '--M--r--y----TT---||--*--F----',
    'XXXXXXXXXXXDD##XXXXXXXXXXXXXXX',
  ];

  test('gives a start, a finish, blocks, platforms and enemies', () => {
    const level = levelOf(...ROWS);
    expect([level.start, level.flag.x]).toEqual([{ x: 5, y: 8 }, 50.5]);
    expect(level.enemies.all.map(({ kind, y }) => `${kind} ${y}`).sort()).toEqual([
      'archer 4',
      'cannon 6',
      'flyer 2',
      'slime 8',
      'spiky 8',
    ]);
    expect(level.pickups.all.map(({ kind }) => kind)).toEqual(['heart', 'coin']);
    expect([tileAt(level, 20, 2), tileAt(level, 36, 2), tileAt(level, 36, 4)]).toEqual([
      Tile.brick,
      Tile.platform,
      Tile.empty,
    ]);
    expect(check(ROWS).verdict).toBe('finishable');
  });

  test('is not mistaken for a stray dash in a level of our own', () => {
    expect(readLevel('@-F\n###').problems).toMatchObject([{ line: 1, column: 2 }]);
  });
});
