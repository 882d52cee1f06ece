import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finished } from '../../../../src/core/sliced.js';
import { BRUSHES } from '../../../../src/games/hop/editor/rules/brushes.js';
import { paint } from '../../../../src/games/hop/editor/rules/edits.js';
import { arcsFrom, ledgeAt, trailOf } from '../../../../src/games/hop/editor/rules/trajectories.js';
import {
  headersOf,
  setHeaders,
  documentOf,
  textOf,
} from '../../../../src/games/hop/editor/rules/document.js';
import { Reach, DraftCheck } from '../../../../src/games/hop/editor/rules/draft-check.js';
import { TOOLS, EditorModel } from '../../../../src/games/hop/editor/rules/editor-model.js';

import { runs } from '../../../support/soak.js';

const TEXT =
  '; name: Cave  \n; sign: one\n;sign:  two\n\n\tc  \n; between rows\n @ i  xxX i  F\n##############\n\n; the end';
const FILES = {
  unix: `${TEXT}\n`,
  windows: TEXT.replaceAll('\n', '\r\n'),
  mixed: `; café\r${TEXT}`,
  empty: '',
};

const modelOf = (text) => new EditorModel(documentOf(text));

function drag(model, brush, tool, [x1, y1], [x2, y2] = [x1, y1]) {
  if (brush) model.take(BRUSHES.find(({ name }) => name === brush));
  if (tool) model.use(tool);
  model.moveTo({ x: x1, y: y1 });
  model.press();
  model.moveTo({ x: x2, y: y2 });
  model.release();
  return textOf(model.doc);
}

const cell = fc.tuple(fc.integer({ min: -1, max: 18 }), fc.integer({ min: -3, max: 6 }));
const edit = fc.oneof(
  fc.tuple(fc.constantFrom(...BRUSHES), fc.constantFrom(...TOOLS), cell, cell).map(
    ([{ name }, tool, from, to]) =>
      (model) =>
        drag(model, name, tool, from, to),
  ),
  fc.tuple(fc.constantFrom('copy', 'paste', 'pickUp', 'erase', 'insertColumns', 'deleteColumns'), cell).map(
    ([command, [x, y]]) =>
      (model) => (model[command](), model.moveTo({ x, y }), model.release()),
  ),
  fc
    .tuple(fc.constantFrom('name', 'moves', 'sign'), fc.array(fc.constantFrom('dash', 'é'), { maxLength: 2 }))
    .map(
      ([name, values]) =>
        (model) =>
          model.change(setHeaders(model.doc, name, values)),
    ),
  fc.constantFrom(-1, 1).map((by) => (model) => model.step(by)),
);

test('any edits, undone, give the same text, and redone give the edited ones', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(FILES)),
      fc.array(edit, { maxLength: 12 }),
      (text, edits) => {
        const model = new EditorModel(documentOf(text));
        for (const run of edits) run(model);
        const edited = textOf(model.doc);

        if (text.length > 0) expect(textOf(model.doc)).toMatch(/; between rows[^]*; the end/);
        let steps = 0;
        while (model.step(-1)) steps++;
        expect(textOf(model.doc)).toEqual(text);
        while (steps-- > 0) model.step(1);
        expect(textOf(model.doc)).toEqual(edited);
      },
    ),
    { seed: 17, numRuns: runs(300) },
  );
});

test.each(['unix', 'windows', 'mixed'])('one cell changes one character of a %s file', (kind) => {
  const edited = textOf(paint(documentOf(FILES[kind]), [{ x: 4, y: 2, character: '~' }]));
  expect(edited).toHaveLength(FILES[kind].length);
  expect([...edited].filter((character, at) => character !== FILES[kind][at])).toEqual(['~']);
});

test("rows above and below take the file's line ends, and go when they are emptied", () => {
  const model = modelOf('; a\r\n@F\r\n##');
  drag(model, 'coin', 'draw', [1, -2]);
  expect(drag(model, 'ground', 'draw', [0, 2])).toBe('; a\r\n c\r\n\r\n@F\r\n##\r\n#');
  drag(model, 'eraser', 'draw', [1, -2]);
  expect(drag(model, 'eraser', 'draw', [0, 2])).toBe('; a\r\n@F\r\n##');
});

test('lines, boxes and fills', () => {
  const model = modelOf('#   #\n#   #\n#####\n');
  expect(drag(model, 'ice', 'fill', [2, 0])).toBe('#~~~#\n#~~~#\n#####\n');
  expect(drag(model, 'coin', 'line', [1, 0], [3, 2])).toBe('#c~~#\n#~c~#\n###c#\n');
  expect(drag(model, 'brick', 'box', [4, 1], [3, 0])).toBe('#c~BB\n#~cBB\n###c#\n');
});

test('a platform always has its end, and a level one flag', () => {
  const model = modelOf('F\n');
  expect(drag(model, 'platform', 'draw', [2, 0], [4, 0])).toBe('F xxX\n');
  expect(drag(model, 'platform', 'draw', [5, 0], [6, 0])).toBe('F xxxxX\n');
  expect(drag(model, 'flag', 'box', [4, 0])).toBe('  xXFxX\n');
});

test('lifts, ferries and arenas are placed whole', () => {
  const model = modelOf(`@${' '.repeat(60)}F\n${'#'.repeat(62)}\n`);
  drag(model, 'lift', 'draw', [4, 0], [4, -5]);
  drag(model, 'ferry', 'draw', [20, -2], [12, -2]);
  drag(model, BRUSHES.find(({ character }) => character === '1').name, 'draw', [30, 0], [33, 0]);
  const { level, mistakes } = model.draft;
  expect(mistakes).toEqual([]);
  expect(level.warnings).toEqual([]);
  expect(level.platforms.all.map(({ travel }) => travel)).toEqual(
    expect.arrayContaining([
      { x: 0, y: 5 },
      { x: 8, y: 0 },
    ]),
  );
  expect(level.arena).toMatchObject({ left: 31, right: 43 });
});

test('signs keep their words when one is added, moved, copied or deleted', () => {
  const model = modelOf('; sign: one\n; sign: two\n  i i\n');
  const words = () => headersOf(model.doc, 'sign');
  drag(model, 'sign', 'draw', [0, 0]);
  expect(words()).toEqual(['', 'one', 'two']);
  drag(model, undefined, 'select', [1, 0], [2, 0]);
  model.copy();
  drag(model, undefined, undefined, [2, 0], [6, 0]);
  expect(words()).toEqual(['', 'two', 'one']);
  model.moveTo({ x: 3, y: 0 });
  model.paste();
  model.release();
  expect(words()).toEqual(['', 'one', 'two', 'one']);
  model.cancel();
  model.moveTo({ x: 0, y: 0 });
  model.deleteColumns();
  expect(textOf(model.doc)).toBe('; sign: one\n; sign: two\n; sign: one\n  ii i\n');
});

test('a new column stretches land and tracks, and doubles no thing', () => {
  const model = modelOf('xxXc\n==..\n @pF\n####\n#\n');
  model.moveTo({ x: 2, y: 0 });
  model.insertColumns();
  expect(textOf(model.doc)).toBe('xxxXc\n==...\n @ pF\n#####\n#\n');
  drag(model, undefined, 'select', [2, 0], [3, 0]);
  model.deleteColumns();
  expect(textOf(model.doc)).toBe('xXc\n==.\n @F\n###\n#\n');
});

test('the survey shades what is reached, and marks problems where they lie', () => {
  const model = modelOf(`; name: High\n\t*\n${'\n'.repeat(10)}  @    F\n########\n`);
  const draftCheck = new DraftCheck(model.draft);
  finished(draftCheck.work);
  expect(draftCheck.verdict).toBe('finishable');
  expect(draftCheck.marks).toEqual([{ at: { x: 4, y: 0 }, message: 'This star is out of reach.' }]);
  expect([1, 8, 11].map((y) => draftCheck.reachAt(4, y))).toEqual([Reach.unknown, Reach.passed, Reach.stood]);
});

test('an arc is as long as the manual says, and a trail marks a fall', () => {
  const { level } = modelOf(
    `; moves: dash\n${' '.repeat(20)}@${' '.repeat(20)}F\n   ${'#'.repeat(40)}\n`,
  ).draft;
  const ledge = ledgeAt(level, { x: 20, y: -4 });
  expect(ledge).toEqual({ x: 20.5, y: 1 });
  expect(arcsFrom(level, { x: 20, y: -4 }).map((arc) => Math.round(arc.at(-1).x - ledge.x))).toEqual([
    9, -9, 14, -14,
  ]);
  expect(ledgeAt(level, { x: 1, y: 0 })).toBeUndefined();
  const trail = trailOf(level, ledge, { setup: { mode: 'trial', seed: '' }, log: [[0, 'left']], time: 200 });
  expect(trail.filter(({ isHurt }) => isHurt).map(({ x }) => x < 3)).toEqual([true]);
});

test('every brush has a name of its own, and a shipped level opens without a mistake', () => {
  expect(new Set(BRUSHES.map(({ name }) => name)).size).toBe(BRUSHES.length);
  expect(modelOf(readFileSync('levels/4-3.txt', 'utf8')).draft.mistakes).toEqual([]);
});

test('a stroke may run any way past the end, though the cursor alone may not', () => {
  const model = modelOf(' @ F\n####\n');
  model.moveTo({ x: 200, y: 1 });
  expect(model.cursor.x).toBe(64);
  model.use('line');
  model.moveTo({ x: 4, y: 1 });
  model.press();
  for (let x = 10; x <= 200; x += 10) model.moveTo({ x, y: 1 });
  model.release();
  expect(textOf(model.doc)).toBe(` @ F\n${'#'.repeat(201)}\n`);
});
