// Eight hours in the session screen on a simulated clock. Prints the live memory after five minutes and at the end.
import assert from 'node:assert/strict';
import { offlineStudy } from '../../study/screens/offline-study.js';

const STEP_MS = 500;
const { stage, clock, data, press } = offlineStudy();
let phases = 0;

function liveAfter(minutes: number) {
  for (; clock.ms < minutes * 60_000; clock.ms += STEP_MS) {
    stage.frame();
    if (data.timer.status().state === 'finished') press('space', 'a', ...`task${phases++}`, 'enter', 'x');
  }
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

press('enter', 'enter', 'enter');
const live = [liveAfter(5), liveAfter(8 * 60)];
assert(phases >= 12, `Only ${phases} phases ended.`);
console.log(JSON.stringify(live));
