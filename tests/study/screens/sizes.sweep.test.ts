import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { studyCard } from '../../../src/study/card.js';
import { expectSameLayout } from '../../support/density.js';
import { cases, runs } from '../../support/soak.js';
import { testStorage } from '../../support/storage.js';
import { inHome, offlineStudyData, skipWaitsForOtherWriters } from '../support.js';
import { key, offlineStudy } from './offline-study.js';

skipWaitsForOtherWriters();

// Through every screen and dialog, and back to an idle timer.
const TOUR =
  '? escape t ? escape 3 1 enter enter escape l escape a escape ? escape escape escape l ? escape a b enter escape o ? escape down enter ? escape 5 enter enter ? escape m n escape c escape l e escape d escape * tab tab tab @ escape right escape z escape / b escape v escape a @ escape l ] ] ] p p s right enter g escape ctrl+x right enter'.split(
    ' ',
  );

test.each(
  cases(
    [
      [1, 1],
      [12, 1],
      [80, 3],
      [19, 12],
      [20, 11],
      [30, 40],
      [36, 24],
      [72, 20],
      [200, 50],
    ],
    3,
  ),
)('at %i×%i every screen draws, and --ascii writes plain bytes only', (cols, rows) => {
  writeFileSync(inHome('todo.txt'), `${'(A) a long task +p @c k:v '.repeat(4)}\nx done\n`.repeat(20));
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 9e5, Date.now()]], finished: true, task: 'done' },
  ]);
  for (const ascii of [false, true]) {
    const { stage, display, press } = offlineStudy({ cols, rows, ascii });
    const seen = new Set();
    for (const name of TOUR) {
      press(name);
      seen.add(stage.top!.help().title);
      if (ascii) expect(display.bytes.toString()).not.toMatch(/[^\0-\x7f]/);
    }
    expect([...seen]).toEqual([
      'Study',
      'Stats',
      'Timeline',
      'To do',
      'Places',
      'Drinks',
      'At your table',
      'Sound',
      'Album',
      'Due date',
    ]);
    expect(stage.top!.help().title).toBe('Study');
    stage.close();
  }
});

test.each([
  ['home', []],
  ['places', ['o']],
  ['drinks', ['o', 'enter']],
  ['a break', ['o', 'enter', 'enter', 's', 'right', 'enter']],
  ['the list', ['l']],
  ['stats', ['t']],
  ['the timeline', ['t', 'enter']],
])('%s has the same layout at 8×16 pixels to a cell', (_, keys) => {
  writeFileSync(inHome('todo.txt'), 'Essay +english\n');
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 9e5, Date.now()]], finished: true, task: 'Essay' },
  ]);
  const { stage, press } = offlineStudy();
  press('f5', ...keys);
  expectSameLayout((cellPixels) => {
    const canvas = new Canvas(stage.view.cols, stage.view.rows, cellPixels);
    stage.top!.paintOn(canvas);
    return canvas;
  });
  stage.close();
});

test('no input or resize breaks a screen', () => {
  const names = [
    ...'aaxxdeu<>jkltosfpmg?5/*#(zvr]+1',
    'delete',
    'ctrl+x',
    'right',
    'enter',
    'enter',
    'escape',
    'space',
    'up',
    'down',
    'left',
    'tab',
    'end',
    'page-down',
  ];
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...names).map(key) },
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('mouse'),
        action: fc.constantFrom('press', 'drag', 'release', 'hover', 'wheel-down'),
        col: fc.nat(80),
        row: fc.nat(24),
      }),
    },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('paste'), text: fc.fullUnicodeString() }) },
    {
      weight: 1,
      arbitrary: fc.record({ cols: fc.integer({ min: 1, max: 110 }), rows: fc.integer({ min: 1, max: 40 }) }),
    },
  );
  const { stage, display, send } = offlineStudy();
  for (const event of fc.sample(step, runs(600))) {
    if ('cols' in event) Object.assign(display, event);
    send('cols' in event ? key('f5') : event);
    stage.frame();
    expect(display.cells).toMatchObject({ cols: display.cols, rows: display.rows });
  }
  stage.close();
});

test("the menu's card has a picture", async () => {
  const canvas = new Canvas(24, 8);
  studyCard(testStorage())(canvas, canvas.area);
  expect(canvas.bitmap.pixels).not.toContain(0);
});
