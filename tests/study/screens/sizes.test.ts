import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { drawStudyCard, studySummary } from '../../../src/study/card.js';
import { openStudy } from '../../../src/study/index.js';
import { keyEvent } from '../../../src/terminal/events.js';
import { offlineStage } from '../../support/stage.js';
import { inHome, offlineStudyData } from '../support.js';

const games = {
  list: ['Letters', 'Dots', 'Bridge', 'Hop'].map((title) => ({ id: title, title })),
  lastPlayed: () => 'Dots',
  open() {},
};
const key = (name: string) => keyEvent(name.toLowerCase(), { text: name.length === 1 ? name : '' });

function cafe(options) {
  const { stage, display } = offlineStage(options);
  openStudy(stage, { data: offlineStudyData(), games });
  // Presses that come faster than a person's would be taken for a held key.
  let now = performance.now();
  const send = (event) => (stage.handle(event, (now += 300)), stage.frame(now));
  return { stage, display, send };
}

// Through every screen and dialog, and back to an idle timer.
const TOUR =
  '? escape t ? escape escape l ? escape a b enter escape o ? escape down enter ? escape 5 enter enter ? escape m l e escape l p p s s X y'.split(
    ' ',
  );

test.each([
  [1, 1],
  [12, 1],
  [80, 3],
  [19, 12],
  [20, 11],
  [30, 40],
  [36, 24],
  [72, 20],
  [200, 50],
])('at %i×%i every screen draws, and --ascii writes plain bytes only', (cols, rows) => {
  writeFileSync(inHome('todo.txt'), `${'(A) a long task +p @c k:v '.repeat(4)}\nx done\n`.repeat(20));
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 9e5, Date.now()]], finished: true, task: 'done' },
  ]);
  for (const ascii of [false, true]) {
    const { stage, display, send } = cafe({ cols, rows, ascii });
    const depths = new Set();
    for (const name of TOUR) {
      send(key(name));
      depths.add(stage.depth);
      if (ascii) expect(display.bytes.toString()).not.toMatch(/[^\0-\x7f]/);
    }
    expect([...depths, stage.depth]).toEqual([1, 2, 3, 1]);
    stage.popTo(0);
  }
});

test('no input or resize breaks a screen', () => {
  const names = [
    ...'aaxxdeuJKjkltosfpmgX?y5',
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
  const { stage, display, send } = cafe({});
  for (const event of fc.sample(step, 600)) {
    if ('cols' in event) Object.assign(display, event);
    send('cols' in event ? key('f5') : event);
    expect(display.cells).toMatchObject({ cols: display.cols, rows: display.rows });
  }
  stage.popTo(0);
});

test('the music button steps round to off; it plays on at home, and ending the session stops it', () => {
  const { stage, send } = cafe({});
  const playMusic = vi.spyOn(stage.sound, 'playMusic');
  const after = (...names) => (names.map(key).forEach(send), playMusic.mock.lastCall![0][0]?.score);
  after('enter', 'enter', 'enter');
  expect([after('m'), after('m'), after('m'), after('m'), after('m')]).toEqual([
    'noise',
    'harbour',
    'clover',
    'lanterns',
    undefined,
  ]);
  expect([after('m'), after('escape'), after('enter'), after('X', 'y')]).toEqual([
    'noise',
    'noise',
    'noise',
    undefined,
  ]);
  stage.popTo(0);
});

test("the menu's card has a picture and today's total", () => {
  vi.setSystemTime(new Date(2026, 0, 5, 12));
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 75 * 60_000, Date.now()]], finished: true, task: null },
  ]);
  const summary = studySummary(offlineStudyData());
  vi.useRealTimers();
  const canvas = new Canvas(24, 8);
  drawStudyCard(canvas, canvas.area, offlineStudyData().usual);
  expect([summary, canvas.bitmap.pixels.includes(0)]).toEqual(['today 1 h 15', false]);
});
