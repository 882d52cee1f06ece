import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PLACES } from '../../../src/study/cafe/places.js';
import { order } from '../../../src/study/timer/rules/actions.js';
import { inHome, MINUTE, writeSettings } from '../support.js';
import { offlineStudy } from './offline-study.js';
import { cases } from '../../support/soak.js';

const PIXELS = { width: 6, height: 13 };
const WINDOWS = [
  { cols: 80, rows: 24 },
  { cols: 80, rows: 24, cellPixels: PIXELS },
  { cols: 36, rows: 30, cellPixels: PIXELS },
  { cols: 22, rows: 12 },
  { cols: 130, rows: 40, cellPixels: { width: 4, height: 8 } },
  { cols: 130, rows: 40 },
];

test.each(
  [true, false].flatMap((reducedMotion) => cases(WINDOWS, 2).map((window) => ({ ...window, reducedMotion }))),
)(
  'a session that repaints only what time changes shows what a whole painting would: %j',
  ({ reducedMotion, ...window }) => {
    writeSettings({ reducedMotion, mute: true, overtime: true, notifyCommand: 'true' });
    writeFileSync(inHome('todo.txt'), 'Read 茶 due:2020-01-01\n');
    const { stage, display, clock, data, press } = offlineStudy(window);
    data.usual.remember({
      place: PLACES[window.cols % PLACES.length],
      drink: { id: 'tea' },
      lengthMs: MINUTE,
    });
    data.timer.act(order(2 * MINUTE));
    press('tab', 'tab');
    const layOut = vi.spyOn(stage.screen, 'layOut');
    const snapshot = () => {
      stage.frame();
      const { glyph, fg, bg, picture } = display.cells!;
      return [glyph, fg, bg, picture?.pixels ?? bg].map((numbers) => numbers.slice());
    };
    let partial = 0;
    for (let step = 0; step < 32; step++) {
      if (step === 4) stage.toast('Gone soon.');
      if (step === 12) press('tab');
      clock.ms += step < 12 ? 500 : 8000;
      layOut.mockClear();
      const seen = snapshot();
      if (layOut.mock.calls.length === 0) partial++;
      stage.refresh();
      const firstWrong = snapshot().map((whole, part) =>
        whole.findIndex((value, at) => value !== seen[part][at]),
      );
      expect(firstWrong, `step ${step}`).toEqual([-1, -1, -1, -1]);
    }
    expect(partial).toBeGreaterThan(16);
  },
);
