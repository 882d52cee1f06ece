// Eight hours in the session screen on a simulated clock. Prints the live memory after five minutes and at the end.
import { openStudyData } from '../../../src/cli/study-data.js';
import { openStudy } from '../../../src/study/index.js';
import { keyEvent } from '../../../src/terminal/events.js';
import { offlineStage } from '../../support/stage.js';

const STEP_MS = 500;
const start = Date.now();
let elapsed = 0;
const due = new Set<{ run(): void; unref(): unknown }>();
Date.now = () => start + elapsed;
Object.assign(globalThis, {
  clearTimeout: (timer) => due.delete(timer),
  setTimeout(run) {
    const timer = { run, unref: () => timer };
    due.add(timer);
    return timer;
  },
});

// A real watcher would go by the real clock.
const data = openStudyData(undefined, undefined, {
  observe: (now) => ({ now, boot: { host: 'bench', at: 0 }, sign: { at: now, watcher: 'alive' } }),
  canStart: () => false,
  start() {},
});

const { stage } = offlineStage();
const press = (...keys: string[]) =>
  keys.forEach((key) => stage.handle(keyEvent(key, { text: key.length === 1 ? key : '' }), elapsed));

function liveAfter(minutes: number) {
  for (; elapsed < minutes * 60_000; elapsed += STEP_MS) {
    for (const timer of [...due]) if (due.delete(timer)) timer.run();
    if (elapsed % 60_000 === 0 && data.timer.status().state === 'finished')
      press('x', 'a', ...`task ${elapsed}`, 'enter', 'enter', 'space');
    stage.frame(elapsed);
  }
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

openStudy(stage, {
  data,
  durationMs: 25 * 60_000,
  games: { list: [], lastPlayed: () => undefined, async open() {} },
});
console.log(JSON.stringify([liveAfter(5), liveAfter(8 * 60)]));
