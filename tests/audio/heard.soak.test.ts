import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { effectPath } from '../../src/audio/playback.js';
import { home, spawnTeabreak, teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';
import { until } from './fake-programs.js';
import { hasPulseAudio, listenToNullSink } from './null-sink.js';

const chime = readFileSync(effectPath('chime'));
const RATE = chime.readUInt32LE(24);
const peakOf = (samples: Int16Array) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Whether the piece is in the recording, sample for sample, at this gain. */
const holds = (recording: Int16Array, piece: Int16Array, gain: number) =>
  recording.some((_, at) => piece.every((sample, i) => Math.abs(recording[at + i] - sample * gain) < 20));

// It counts samples and not seconds, and looks for short pieces, so a busy machine's gaps do not matter.
test.skipIf(!hasPulseAudio)('a real sound server hears the chime, and music that stops on quit', async () => {
  const { env, heard, streams } = await listenToNullSink(RATE);
  writeFileSync(join(home(), 'settings.json'), JSON.stringify({ version: 1, volume: 50 }));

  expect((await spawnTeabreak(['doctor', '--sound'], { env })).stdout).toMatch(/test sound +played/);
  const samples = new Int16Array(new Uint8Array(chime).buffer, 44);
  const pieces = [0.2, 0.4, 0.6].map((at) => samples.subarray(at * RATE, (at + 0.02) * RATE));
  expect(Math.min(...pieces.map(peakOf))).toBeGreaterThan(1000);
  await until(() => expect(pieces.some((piece) => holds(heard(), piece, 0.25))).toBe(true));

  const study = launch(['study', '25'], { env });
  await study.waitFor(/2[45]:\d\d|Focus/);
  study.press('m');
  // Longer than any effect, and never silent for a tenth of a second.
  const lastTenths = (count: number) => {
    const recording = heard();
    const tenth = (back: number) => recording.subarray(-(back + 1) * (RATE / 10)).subarray(0, RATE / 10);
    return Array.from({ length: count }, (_, back) => peakOf(tenth(back)));
  };
  await until(() => expect(Math.min(...lastTenths(25))).toBeGreaterThan(0));
  study.press('ctrl+c');
  await study.exited;
  await until(() => expect([streams(), Math.max(...lastTenths(5))]).toEqual(['', 0]));
  await teabreak(['timer', 'stop']);
});
