import { expect, test } from 'vitest';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';
import { findings } from '../../../../src/games/hop/rules/routes/findings.js';
import { replay } from '../../../../src/games/hop/rules/rules.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { check, levelOf } from './support.js';

const across = (middle: string) => [` @${' '.repeat(middle.length + 6)}F`, `######${middle}###`];
const wall = (height: number, before = ' ') => [
  ...Array(height - 1).fill('        #'),
  ` @   ${before}  #  F`,
  '############',
];

test.each([
  ['a gap of 10', across(' '.repeat(10)), 'finishable'],
  ['a gap of 13', across(' '.repeat(13)), 'unfinishable'],
  ['a wall of 5', wall(5), 'finishable'],
  ['a wall of 7', wall(7), 'unfinishable'],
  ['a wall of 7 with a pogo stick, which is left out', wall(7, 'P'), 'unfinishable'],
  ['a wall of 11 with a spring', wall(11, 'S'), 'finishable'],
  ['a ferry that must be waited for', across(`${'.'.repeat(32)}====`), 'finishable'],
  ['a ferry that stops short', across(`====......${' '.repeat(18)}`), 'unfinishable'],
  ['a gap of 13 with a gust behind', ['>'.repeat(22), ...across(' '.repeat(13))], 'finishable'],
  ['spikes too long to jump', [` @   ${'^'.repeat(14)} F`, '#'.repeat(21)], 'unfinishable'],
  [
    'an enemy that fills the way, which is left out',
    ['#########', '', ' @  G   F', '#########'],
    'finishable',
  ],
  ['a brick roof to break', ['       F', '#BBBB###', '#    #', '#    #', '# @  #', '######'], 'finishable'],
  [
    'a way that starts backwards',
    ['      F', '    ###########', 'xxxX', '', '', '            @', '#'.repeat(15)],
    'finishable',
  ],
  [
    'a floor that must be let fall',
    ['  @', '##%%%%#', '#     #', '#     #', '#  F  #', '#######'],
    'finishable',
  ],
])('%s', (_, rows, verdict) => {
  const found = check(rows);
  const level = levelOf(...rows);
  const world = replay(level, createWorld(level, { bare: true }), found.route, found.ticks);
  expect([found.verdict, world.status, world.lives]).toEqual([
    verdict,
    verdict === 'finishable' ? 'won' : 'playing',
    3,
  ]);
});

test('a route that fails ends at the last ledge', () => {
  const { end } = check(across(' '.repeat(13)));
  expect([Math.floor(end.x), end.y]).toEqual([6, 1]);
});

test('running out of budget is undecided, whichever the truth', () => {
  for (const gap of [8, 13]) expect(check(across(' '.repeat(gap)), { budget: 20 }).verdict).toBe('undecided');
});

test('lists the coins and stars out of reach, and no others', () => {
  const rows = ['  *', '', '', '     c', '', '', '', '', '', '', 'c    @    F', '###########', '#c#'];
  const { missed, exhausted } = check(rows, { treasure: true });
  expect([missed.map(({ kind, x }) => `${kind} ${x}`), exhausted]).toEqual([['star 2.5', 'coin 1.5'], true]);
});

test('a long search comes in slices', () => {
  const shares = [...checkLevel(levelOf(...across(' '.repeat(13))))];
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect(shares.every((share, i) => share >= (shares[i - 1] ?? 0) && share <= 1)).toBe(true);
});

test('no slice plays as much as the whole route', () => {
  const level = loadCampaignLevel('1-1');
  let ticks = 0;
  // The physics asks for this once a tick.
  const feel = {
    ...level.feel,
    get fastestFall() {
      ticks++;
      return level.feel.fastestFall;
    },
  };
  const work = checkLevel({ ...level, feel }, { treasure: true });
  let [slice, longest] = [work.next(), 0];
  for (; !slice.done; slice = work.next()) [longest, ticks] = [Math.max(longest, ticks), 0];
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(slice.value.ticks);
});

test.each(['2-1', '2-3'])('%s with a chasm before its flag is rejected on a small budget', (id) => {
  const { rows, flag } = loadCampaignLevel(id);
  const edge = flag.x - 3.5;
  const broken = rows.map(({ text }) => text.slice(0, edge).padEnd(edge + 40) + text.slice(edge));
  expect(check(broken, { budget: 30_000 }).verdict).toBe('unfinishable');
});

test('coins too high for any jump are ruled out without a search, and only a thousand are listed', () => {
  const rows = [...Array(30).fill('c'.repeat(60)), ...Array(9).fill(''), '@        F', '#'.repeat(60)];
  const found = check(rows, { treasure: true, budget: 10_000 });
  const problems = findings(levelOf(...rows), found);
  expect(problems).toHaveLength(1000);
  expect(problems.at(-1)!.message).toBe('This coin is out of reach. So are 800 more.');
});

test('a long way round, over updrafts, is still found after the short way has failed', () => {
  const at = (column: number, text: string) => ' '.repeat(column) + text;
  const rows = [
    at(112, 'F'),
    at(8, 'x'.repeat(110)) + 'X',
    ...Array(9).fill(''),
    '!!!',
    ...Array(10).fill(''),
    at(100, '@'),
    at(70, '#'.repeat(50)),
    `${' '.repeat(4)}${'!!!'.padEnd(8).repeat(8)}`,
  ];
  expect(check(rows).verdict).toBe('finishable');
});
