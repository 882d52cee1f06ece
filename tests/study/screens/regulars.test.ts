import { expect, test, vi } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { drawCompanion } from '../../../src/study/art/companion.js';
import { drawPortrait } from '../../../src/study/art/portrait.js';
import { withTricks } from '../../../src/study/art/walk.js';
import { REGULARS, TRICKS } from '../../../src/study/cafe/rules/regulars.js';
import { breakPoseAt, focusPoseAt, seatedOf } from '../../../src/study/cafe/rules/seating.js';
import { home } from '../../support/command.js';
import { showCanvas } from '../../support/picture.js';
import { writeHours } from '../../support/record.js';
import { testClock } from '../../support/stage.js';
import { MINUTE, writeSettings } from '../support.js';
import { offlineStudy } from './offline-study.js';

const IDS = REGULARS.map(({ id }) => id);
const NAMES = REGULARS.map(({ name }) => name.split(' ')[0]);
const MEDIA = [
  ['plain characters', undefined, true],
  ['blocks', undefined, false],
  ['pixels', { width: 6, height: 12 }, false],
] as const;

function focusAfter(hours: number, options = {}) {
  writeHours(home(), hours, offlineStudy().clock.now());
  return offlineStudy({ durationMs: MINUTE, ascii: true, ...options });
}

const namesIn = (text: string) => NAMES.filter((name) => text.includes(name));

async function pictureOf(cell, plain: boolean, draw: (canvas: Canvas) => void) {
  const canvas = Object.assign(new Canvas(30, 10, cell), { plain });
  draw(canvas);
  return plain ? (await showCanvas(canvas)).text() : canvas.bitmap.pixels.join();
}

test.each([
  [0, 80, 24, 0],
  [3, 80, 24, 1],
  [20, 80, 24, 2],
  [300, 36, 45, 1],
  [300, 80, 24, 2],
  [300, 160, 40, 6],
])('after %d hours, a focus at %d×%d names %d regulars', async (hours, cols, rows, count) => {
  expect(namesIn(await focusAfter(hours, { cols, rows }).text())).toHaveLength(count);
});

test('those who studied stretch when the break comes, and then have tea', async () => {
  const { text, wait, data, stage } = focusAfter(300, { cols: 160, rows: 40 });
  const count = async (part: string) => (await text()).split(part).length - 1;
  expect([await count('( . . )'), await count('( - - )')]).toEqual([2, 0]);
  wait(MINUTE + 1000);
  stage.top.model.poll();
  expect(data.timer.status().phase).not.toBe('focus');
  expect([await count('( . . )'), await count('( - - )')]).toEqual([0, 2]);
  wait(20_000);
  expect(await count('( ^ ^ )')).toBe(2);
});

test('where seats are short, the newest has one and the others take turns', () => {
  const sittings = Array.from({ length: 40 }, (_, day) => seatedOf(IDS, 2, String(day)));
  expect(sittings.every((seated) => seated.length === 2 && seated[0] === 'capybara')).toBe(true);
  expect(new Set(sittings.flat()).size).toBe(6);
  expect(seatedOf(IDS, 0, '')).toEqual([]);
});

test('in a focus one moves at a time, for 6 seconds in a minute, and in a break all stretch at once', () => {
  const seats = IDS.map((_, seat) => seat);
  const moving = Array.from({ length: 60 }, (_, s) =>
    seats.filter((seat) => focusPoseAt(s * 1000, seat, 6) !== 'study'),
  );
  expect(moving.map(({ length }) => length).filter(Boolean)).toEqual(Array(6).fill(1));
  expect(seats.map((seat) => breakPoseAt(0, seat))).toEqual(Array(6).fill('stretch'));
});

test('the companion walks on from where it stopped for a trick', () => {
  expect([8000, 12_500, 18_000, 19_000, 72_000].map((ms) => withTricks(ms).freeMs)).toEqual([
    8000, 8000, 8000, 9000, 62_000,
  ]);
});

test.each(MEDIA)('it does its tricks in turn, but not with reduced motion, in %s', async (_, cell, plain) => {
  const ids = TRICKS.map(({ id }) => id);
  const area = { col: 0, row: 5, cols: 30, rows: 5 };
  const at = (ms: number, tricks, reducedMotion = false) =>
    pictureOf(cell, plain, (canvas) =>
      drawCompanion(Object.assign(canvas, { reducedMotion }), area, ms, tricks),
    );
  for (const [turn, id] of ids.entries()) {
    const ms = turn * 72_000 + 9000;
    const [shown, ...alone] = await Promise.all(
      [ids, ...ids.map((one) => [one])].map((tricks) => at(ms, tricks)),
    );
    expect(ids.filter((_, index) => alone[index] === shown)).toEqual([id]);
  }
  expect(await at(9000, ids, true)).toBe(await at(0, [], true));
});

test.each(MEDIA)('each regular and each trick has a portrait of its own in %s', async (_, cell, plain) => {
  const portraits = [...REGULARS, ...TRICKS].map(({ id }) =>
    pictureOf(cell, plain, (canvas) => drawPortrait(canvas, canvas.area, id)),
  );
  expect(new Set(await Promise.all(portraits)).size).toBe(9);
});

test('the window follows the seasons setting, and the screen is drawn again when its view changes', () => {
  writeSettings({ seasons: 'south' });
  const { stage, clock } = offlineStudy({ clock: testClock(new Date(2026, 0, 15, 11, 58).getTime()) });
  const { model } = stage.top;
  expect(model.outdoors).toEqual({ season: 'summer', timeOfDay: 'morning' });
  const refresh = vi.spyOn(stage, 'refresh');
  const refreshes = [MINUTE, 3 * MINUTE].map(
    (ms) => ((clock.ms = ms), model.poll(), refresh.mock.calls.length),
  );
  expect(refreshes).toEqual([0, 1]);
});
