import { expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../../src/core/random.js';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { info } from '../../../src/games/letters/info.js';
import { REWARD_MS } from '../../../src/games/letters/rules/lesson.js';
import { planTracing } from '../../../src/games/letters/rules/planner.js';
import { Tracing } from '../../../src/games/letters/rules/tracing.js';
import { pageOf } from '../../../src/games/letters/view/layout.js';
import { onSheet, sheetOf } from '../../../src/games/letters/view/tracing.js';
import { cellCentre, contains } from '../../../src/graphics/geometry.js';
import { smoothPaths } from '../../../src/graphics/stroke-font.js';
import { offlineGame } from '../../support/offline-game.js';
import { ENGLISH, finishLesson } from './support.js';

const LETTERS = [
  ...new Set(
    shippedCodes().flatMap((code) =>
      shippedAlphabet(code).letters.flatMap(({ capital, small }) => [capital, small]),
    ),
  ),
];
const tracingOf = (letter: string) => new Tracing(smoothPaths(letter));

function traced(letter: string, strokes = tracingOf(letter).strokes) {
  const tracing = tracingOf(letter);
  for (const stroke of strokes) stroke.forEach((point, index) => tracing.moveTo(point, index === 0));
  return tracing;
}

test('a shaky hand, up to a seventh of the height astray, can trace every letter', () => {
  const random = seedRandom('shaky');
  const astray = (at: number) => at + (nextFloat(random) - 0.5) * 2.8;
  const failed = LETTERS.filter(
    (letter) =>
      !traced(
        letter,
        tracingOf(letter).strokes.map((stroke) => stroke.map(([x, y]) => [astray(x), astray(y)])),
      ).isDone,
  );
  expect(failed).toEqual([]);
});

test('a stroke drawn backwards, out of order or across a curve does not finish a letter', () => {
  const [stem, bowl] = tracingOf('P').strokes;
  expect(traced('L', [tracingOf('L').strokes[0].toReversed()]).isDone).toBe(false);
  expect(traced('P', [bowl, stem]).isDone).toBe(false);
  expect(traced('C', [[tracingOf('C').ahead[0], tracingOf('C').ahead.at(-1)!]]).isDone).toBe(false);
  expect(traced('O', [tracingOf('O').strokes[0].toReversed()]).isDone).toBe(false);
  expect(traced('P', [stem, bowl]).isDone).toBe(true);
});

test('a quick hand, reported only at the corners, traces too', () => {
  expect(
    traced(
      'W',
      smoothPaths('W').map((path) => [...path]),
    ).isDone,
  ).toBe(true);
});

test('no Latin capital begins at the bottom, and an O goes round to the left', () => {
  expect([...ENGLISH.capitals].filter((capital) => smoothPaths(capital)[0][0][1] > 3)).toEqual([]);
  for (const letter of 'OQoadgq') {
    const { ahead } = tracingOf(letter);
    expect(ahead[4][0]).toBeLessThan(ahead[0][0]);
  }
});

test("rounds go through the alphabet three letters at a time, or round this week's", () => {
  const lettersOf = (chosen: string, round: number) =>
    planTracing(ENGLISH, chosen, round)
      .map(({ wanted }) => wanted)
      .join('');
  expect([lettersOf('', 0), lettersOf('', 1), lettersOf('KX', 5)]).toEqual(['AaSsMm', 'TtOoBb', 'KkXx']);
});

async function tracing(level: string, options = {}) {
  const game = await offlineGame(info, options);
  game.host.play({ mode: 'trace', seed: 'a', level });
  game.wait(0);
  return game;
}

/** The cells that a mouse passes on its way along a letter, in a window of this size. */
function cellsAlong(letter: string, cols: number, rows: number) {
  const model = tracingOf(letter);
  const sheet = sheetOf(pageOf({ cols, rows: rows - 1 }), model);
  const { origin, scale } = sheet;
  const cells = model.strokes.flat().map(([x, y]) => ({
    col: Math.floor((origin[0] + x * scale) / 2),
    row: Math.floor((origin[1] + y * scale) / 4),
  }));
  return { sheet, cells };
}

test.each([
  [72, 20],
  [80, 24],
  [200, 50],
])(
  'at %i×%i every letter lies on its sheet, and is traced by a mouse that reports whole cells',
  (cols, rows) => {
    const failed = LETTERS.filter((letter) => {
      const { sheet, cells } = cellsAlong(letter, cols, rows);
      const tracing = traced(letter, [cells.map((cell) => onSheet(sheet, cellCentre(cell)))]);
      return !tracing.isDone || !cells.every((cell) => contains(sheet.rect, cell));
    });
    expect(failed).toEqual([]);
  },
);

test.each(['drag', 'hover'])('the pen follows a %s', async (action) => {
  const game = await tracing('wAA');
  for (const cell of cellsAlong('A', 80, 24).cells) game.mouse(action, cell);
  expect(game.heard).toEqual(['pop', 'pop', 'fanfare']);
});

test('the arrows move the pen only the way that the stroke goes, and typing the letter does nothing', async () => {
  const game = await tracing('wLL', { speech: true });
  game.press('l', ...Array(20).fill('up'), ...Array(20).fill('right'), ...Array(20).fill('down'));
  expect(game.host.round!.match.isDecided).toBe(false);
  game.press(...Array(20).fill('right'));
  game.wait(REWARD_MS);
  expect(game.said[0]).toBe('Trace the letter L.');
  expect(game.text()).toContain('Play again');
});

test('Play again goes on to the next letters', async () => {
  const game = await offlineGame(info, { open: { mode: 'trace' } });
  game.press('enter');
  game.wait(0);
  expect(finishLesson(game)).toBe('AaSsMm');
  game.press('enter');
  expect(game.host.round!.setup.level).toMatch(/^wTT/);
});
