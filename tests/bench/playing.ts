import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { keyBytes } from '../support/pty.js';
import { testStorage } from '../support/storage.js';
import { percentile, type Figure } from './measure.js';
import { level, MEADOW } from './parts/meadow.js';
import { Wire } from './parts/wire.js';

const FRAME_MS = 1000 / 60;

async function open(args: string[], bytesPerSecond?: number) {
  const wire = new Wire(args, 200, 50, bytesPerSecond);
  await wire.frame(1);
  await sleep(1500);
  return wire;
}

async function latency(what: string, args: string[], keys: string[], restMs: number): Promise<Figure> {
  const wire = await open(args);
  const times: number[] = [];
  for (let press = 0; press < 60; press++) {
    // Any frame after the press is then its answer. The odd wait spreads presses over the frame's beat.
    while (performance.now() - wire.frames.at(-1)!.shownAt < restMs) await sleep(7 + (press % 13));
    times.push(await wire.answerMs(keyBytes(keys[press % keys.length])));
  }
  await wire.stop();
  const slow = percentile(times, 0.95);
  return {
    what: `key to frame, 95th percentile: ${what}`,
    measured: `${slow.toFixed(1)} ms`,
    target: '≤ 16.7 ms',
    holds: slow <= FRAME_MS,
  };
}

async function runToFlag(bytesPerSecond?: number) {
  const wire = await open(['hop', level(MEADOW, 8)], bytesPerSecond);
  const [first, startedAt] = [wire.frames.length, performance.now()];
  wire.child.write(keyBytes('right'));
  const end = await wire.frame(first, (text) => text.includes('again'));
  await wire.stop();
  return { seconds: (end.writtenAt - startedAt) / 1000, startedAt, frames: wire.frames.slice(first) };
}

async function speedFigures(): Promise<Figure[]> {
  const [fast, slow] = [await runToFlag(), await runToFlag(100_000)];
  const count = fast.frames.filter(
    ({ writtenAt }) => writtenAt - fast.startedAt >= 500 && writtenAt - fast.startedAt < 10_500,
  ).length;
  const lags = slow.frames.map(({ writtenAt, shownAt }) => (shownAt - writtenAt) / 1000);
  const worst = Math.max(...lags);
  return [
    { what: 'frames in 10 s of Hop', measured: `${count}`, target: '≥ 590', holds: count >= 590 },
    {
      what: 'at 100 kB/s: the same run takes',
      measured: `${slow.seconds.toFixed(2)} s against ${fast.seconds.toFixed(2)} s`,
      target: 'within 2%',
      holds: Math.abs(slow.seconds / fast.seconds - 1) <= 0.02,
    },
    {
      what: 'at 100 kB/s: the picture is behind by',
      measured: `${worst.toFixed(2)} s at worst, ${percentile(lags, 0.5).toFixed(2)} s usually`,
      target: '≤ 0.25 s',
      holds: worst <= 0.25,
    },
  ];
}

async function atRest(what: string, args: string[], keys: string): Promise<Figure> {
  const wire = await open(args);
  const status = `/proc/${wire.child.pid}/status`;
  const wakings = () =>
    existsSync(status)
      ? Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(readFileSync(status, 'utf8'))![1])
      : NaN;
  wire.child.write(keys);
  await sleep(1000);
  const [frames, woken] = [wire.frames.length, wakings()];
  await sleep(4000);
  const [sent, perSecond] = [wire.frames.length - frames, (wakings() - woken) / 4];
  await wire.stop();
  return {
    what: `at rest: ${what}`,
    measured: `${sent} frames, ${perSecond} wakings a second`,
    target: 'no frames, no frame timer',
    holds: sent === 0 && !(perSecond > 10),
  };
}

export async function measure() {
  const figures = [
    ...(await speedFigures()),
    await atRest('the menu', [], ''),
    await atRest('paused Hop', ['hop', level(MEADOW, 2)], 'p'),
  ];
  // With nothing else moving, the first frame after a key is the one that shows it.
  testStorage().settings.change({ reducedMotion: true });
  figures.push(await latency('the menu', [], ['right', 'left'], 40));
  figures.push(await latency("Hop's jump", ['hop', level([' '.repeat(40)], 1)], ['space'], 120));
  return figures;
}
