import { existsSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { paintWindowView, plainWindow } from '../../../src/study/art/window-view.js';
import { localHemisphere } from '../../../src/study/cafe/hemisphere.js';
import { outdoorsAt, outdoorsText, SEASONS } from '../../../src/study/cafe/outdoors.js';

const ZONE_TABLE = '/usr/share/zoneinfo/zone.tab';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['Europe/Berlin', '2026-01-15T09:00', 'auto', 'a winter morning'],
  ['Europe/Berlin', '2026-12-01T19:00', 'auto', 'a winter night'],
  ['Europe/Berlin', '2026-06-01T20:00', 'auto', 'a summer evening'],
  ['US/Eastern', '2026-11-30T13:00', 'auto', 'an autumn afternoon'],
  ['Asia/Tokyo', '2026-03-01T06:00', 'auto', 'a spring dawn'],
  ['Australia/Sydney', '2026-01-15T09:00', 'auto', 'a summer morning'],
  ['America/Argentina/Buenos_Aires', '2026-07-15T09:00', 'auto', 'a winter morning'],
  ['Asia/Singapore', '2026-01-15T09:00', 'auto', 'a morning'],
  ['UTC', '2026-01-15T18:00', 'auto', 'an evening'],
  ['UTC', '2026-01-15T09:00', 'south', 'a summer morning'],
  ['Australia/Sydney', '2026-01-15T09:00', 'north', 'a winter morning'],
  ['Europe/Berlin', '2026-01-15T09:00', 'none', 'a morning'],
])('in %s at %s, with the seasons %s, it is %s', (zone, time, seasons, text) => {
  vi.stubEnv('TZ', zone);
  expect(outdoorsText(outdoorsAt(new Date(time).getTime(), seasons))).toBe(text);
});

test.skipIf(!existsSync(ZONE_TABLE))(
  'no zone gets the wrong hemisphere, and all outside the tropics get one',
  () => {
    const known = [...readFileSync(ZONE_TABLE, 'utf8').matchAll(/^\w\w\t([+-]\d{4})\S+\t(\S+)/gm)].filter(
      ([, , zone]) => {
        vi.stubEnv('TZ', zone);
        // The system's table may be newer than Node's.
        return new Intl.DateTimeFormat().resolvedOptions().timeZone;
      },
    );
    const wrong = known.filter(([, latitude, zone]) => {
      vi.stubEnv('TZ', zone);
      const found = localHemisphere();
      return found ? found !== (+latitude < 0 ? 'south' : 'north') : Math.abs(+latitude) > 2326;
    });
    expect(known.length).toBeGreaterThan(400);
    expect(wrong.map(([, , zone]) => zone)).toEqual([]);
  },
);

const viewsAt = (...times) => SEASONS.flatMap((season) => times.map((timeOfDay) => ({ season, timeOfDay })));

test.each([undefined, { width: 6, height: 12 }])(
  'each view is its own, and fills just its box: %o',
  (cell) => {
    const pictures = viewsAt('dawn', 'morning', 'afternoon', 'evening', 'night').map((outdoors) => {
      const canvas = new Canvas(20, 12, cell);
      paintWindowView(canvas, { x: 4, y: 4, width: 26, height: 38 }, outdoors);
      expect(canvas.bitmap.pixels.filter(Boolean).length).toBe(26 * 38 * canvas.detail ** 2);
      return canvas.bitmap.pixels.join();
    });
    expect(new Set(pictures).size).toBe(20);
  },
);

test('plain characters tell the seasons, and day from evening and night', () => {
  const windows = viewsAt('morning', 'evening', 'night').map((outdoors) =>
    plainWindow(outdoors).lines.join(),
  );
  expect(new Set(windows).size).toBe(12);
});
