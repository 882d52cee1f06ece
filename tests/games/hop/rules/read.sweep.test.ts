import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOSSES } from '../../../../src/games/hop/rules/entities/bosses.js';
import { ENEMIES } from '../../../../src/games/hop/rules/entities/enemies.js';
import { ITEMS } from '../../../../src/games/hop/rules/entities/items.js';
import { Tile, tileAt } from '../../../../src/games/hop/rules/level.js';
import { CORPUS_LEGEND, LEGEND } from '../../../../src/games/hop/rules/levels/legend.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { splitLines } from '../../../../src/arcade/rules/level-text.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';
import { finished } from '../../../../src/core/sliced.js';
import { check, levelOf, play } from './support.js';
import { runs } from '../../../support/soak.js';

const mistakes = (...rows: string[]) =>
  readLevel(rows.join('\n')).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);

test('reads headers, and leaves comments out of the map', () => {
  const level = levelOf(';Name:  Tea - for two ', '; WORLD: 3', '', '@  F', '  ; a note', '####');
  expect(level).toMatchObject({ name: 'Tea - for two', world: 3, width: 4, height: 2 });
});

test('a tab is four cells wherever it stands', () => {
  expect(levelOf('@ \tF', '#######').flag.x).toBe(6.5);
});

test('line ends, a BOM, trailing spaces and outer blank lines change nothing', () => {
  const rows = ['  c', '', ' @   p  F', 'xxxX ####'];
  const clean = { ...levelOf(...rows), rows: [] };
  for (const text of [
    rows.join('\r\n'),
    rows.join('\r'),
    `\uFEFF${rows.join('\n')}`,
    `\n \n${rows.join(' \t\n')}\n\t\n`,
  ])
    expect({ ...readLevel(text).level, rows: [] }).toEqual(clean);
});

test('no two things share a character, and none uses the dash', () => {
  for (const [kind, { character }] of [ENEMIES, ITEMS, BOSSES].flatMap((table) => Object.entries(table)))
    expect(LEGEND[character].kind).toBe(kind);
  expect(LEGEND).not.toHaveProperty('-');
});

describe('without @, the start is the leftmost safe place', () => {
  test.each([
    ['past a pit', ['       F', '   #####'], 3.5],
    ['past spikes', ['^^^     F', '#########'], 4.5],
    ['away from an enemy', [' p       F', '##########'], 5.5],
    ['not on what crumbles', ['       F', '%%%%####'], 4.5],
    ['not on the roof', ['########', '#      #', '#     F#', '########'], 2],
  ])('%s', (_, rows, x) => {
    expect(levelOf(...rows).start).toEqual({ x, y: rows.length - 1 });
  });
});

describe('mistakes', () => {
  test('are all listed, in order, by line and character', () => {
    expect(mistakes('; world: 5', '', '\t@ zz 🍵 @', 'xxx xxX - =')).toEqual([
      '1:10 The world must be 1, 2, 3 or 4.',
      '3:4 Unknown character "z".',
      '3:7 Unknown character "🍵".',
      '3:9 This is a second start. A level can have only one.',
      '4:3 This platform has no X at its end.',
      '4:9 Unknown character "-". An empty cell is a plain space.',
      '4:11 This moving platform has no track: put . beside it, or : above or below it.',
      '4:12 There is no flag. Put an F where the level ends.',
    ]);
  });

  test.each([
    [[''], 'no map'],
    [['F'], 'no safe place'],
    [['#@# F', '#####'], 'no room'],
    [['@ F F', '#####'], 'second flag'],
    [['@ g F', '#####'], 'Did you mean "G"'],
    [['@\u00a0F', '###'], 'U+00A0'],
    [['@ 1 F', '#####'], 'needs a gate'],
    [['@ | 1 | F', '#########'], '12 to 24'],
    [['@ : F', '#.==#'], 'both'],
    [['@F', '#'.repeat(10_001)], '10,000 columns'],
    [['@F', `${'\t'.repeat(2500)}#`], '10,000 columns'],
    [['@F', ...Array(200).fill('##')], '200 rows'],
  ])('%#: names the cause', (rows, cause) => {
    expect(mistakes(...rows)).toEqual([expect.stringContaining(cause)]);
  });

  test('a level at the limits is read', () => {
    expect(levelOf('@ F', '#'.repeat(10_000), ...Array(198).fill('#'))).toMatchObject({
      width: 10_000,
      height: 200,
    });
  });
});

describe('the corpus legend', () => {
  const ROWS = [
    '--------------------------',
    'S--SSSSSSSS---------E-----',
    'S-------------------------',
    'S----Q?S------o-----------',
    'S-----------<>------------',
    'S-----------[]--------B---',
    'S--------E--[]--------b---',
    'XXXXXXXXXXXXXXXX---XXXXXXX',
  ];

  test('is read at twice the scale, from a start under the ceiling to the right end', () => {
    const level = levelOf(...ROWS);
    expect(level).toMatchObject({ scale: 2, width: 52, start: { x: 3, y: 14 }, flag: { x: 50.5 } });
    expect([tileAt(level, 15, 7), tileAt(level, 24, 8)]).toEqual([Tile.brick, Tile.pipe]);
    expect(level.enemies.all.map(({ kind }) => kind)).toEqual(['flyer', 'cannon', 'slime']);
    expect(check(ROWS, { alive: true }).verdict).toBe('finishable');
  });

  test('a brick breaks whole, a block gives, and a cannon fires', () => {
    const under = (tile: string) => play(`${tile}---`, '----', '----', 'XXXX').press('jump').wait(40);
    expect([under('S').count('brick'), under('Q').count('coin'), under('?').count('item')]).toEqual([
      1, 1, 1,
    ]);
    expect(under('S').press('jump').rise()).toBeGreaterThan(8);
    expect(play('--------', '-----B--', 'XXXXXXXX').untilEvent('hurt').count('fire')).toBe(1);
  });
});

describe('any text gives a level or mistakes that point into it', () => {
  const from = (characters: string[]) =>
    fc.stringOf(fc.constantFrom(...characters), { maxLength: 200, size: 'max' });
  const pieces = [
    ...Object.keys(LEGEND).filter((key) => !/[@F123=x]/.test(key)),
    ...'      \n\n\n\t',
    '####',
    '=..',
  ];

  test.each([
    ['Unicode', fc.fullUnicodeString({ size: 'medium' })],
    ['broken UTF-16', fc.string16bits({ size: 'medium' })],
    ['our characters', from([...Object.keys(LEGEND), ...'\n\n\r\t;-', '; world:', '; name:'])],
    ['nearly right levels', from(pieces).map((text) => `${text}\n  F\n####`)],
    ['the corpus legend', from([...Object.keys(CORPUS_LEGEND), ...'------\n\n'])],
  ])('%s', (_, texts) => {
    fc.assert(
      fc.property(texts, (text) => {
        const { level, problems } = readLevel(text);
        expect(problems.length === 0).toBe(level !== null);
        const lines = splitLines(text);
        expect(
          problems.filter(({ line, column }) => column < 1 || column > lines[line - 1].length + 1),
        ).toEqual([]);
        if (level) finished(checkLevel(level, { alive: true, budget: 100 }));
      }),
      { numRuns: runs(200) },
    );
  });
});
