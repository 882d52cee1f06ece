import { expect, onTestFinished, test, vi } from 'vitest';
import { LAYERS } from '../../src/audio/ambience.js';
import { createSound } from '../../src/audio/client.js';
import { OVERLAP_SECONDS, ROUND_SECONDS } from '../../src/audio/synth/layers.js';
import { MUSIC_RATE as RATE } from '../../src/audio/synth/score.js';
import { notices, testStorage } from '../support/storage.js';
import { until } from './fake-programs.js';
import { decibels, likeness, peakOf } from './measures.js';
import { hasPulseAudio, listenToNullSink } from './null-sink.js';

const TIMEOUT_MS = 400_000;

/** Our whole way to the speakers: the client, its server, the renderer and paplay. It counts samples, not seconds. */
async function listen() {
  const { env, heard, streams } = await listenToNullSink(RATE);
  const sound = createSound({ mute: false, volume: 100 }, testStorage().notices);
  onTestFinished(() => void (sound.close(), vi.unstubAllEnvs()));
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  /** Records this many seconds from the start of the mix. */
  async function record(ambience, seconds: number) {
    const from = heard().length;
    sound.playAmbience(ambience);
    const start = () =>
      from +
      heard()
        .subarray(from)
        .findIndex((sample) => sample !== 0);
    await until(() => expect(start()).toBeGreaterThanOrEqual(from));
    const [first, last] = [start(), start() + seconds * RATE];
    await vi.waitFor(() => expect(heard().length).toBeGreaterThan(last), {
      timeout: TIMEOUT_MS,
      interval: 500,
    });
    sound.playAmbience({});
    await until(() => expect([streams(), heard().subarray(-RATE).some(Boolean)]).toEqual(['', false]));
    return Float32Array.from(heard().subarray(first, last), (sample) => sample / 32768);
  }
  return record;
}

test.skipIf(!hasPulseAudio)('a real sound server hears each layer', { timeout: TIMEOUT_MS }, async () => {
  const record = await listen();
  for (const layer of LAYERS) {
    const recording = await record({ [layer]: 100 }, OVERLAP_SECONDS + 12);
    expect(likeness(recording.subarray(OVERLAP_SECONDS * RATE), RATE)).toEqual([layer]);
  }
  expect(notices).toEqual([]);
});

// Brown noise is steady and smooth, so it hides neither a dip nor a step between two samples.
test.skipIf(!hasPulseAudio)('it hears no gap or click at the loop', { timeout: TIMEOUT_MS }, async () => {
  const record = await listen();
  const recording = await record({ brown: 100 }, ROUND_SECONDS + 6);
  const [before, loop] = [recording.subarray(5 * RATE, 85 * RATE), recording.subarray(87 * RATE)];
  const steps = (samples: Float32Array) => samples.subarray(1).map((sample, at) => sample - samples[at]);
  // The steps are white noise, whose level is far steadier than that of the slow waves themselves.
  const usual = decibels(steps(before), before.length - 1)[0];
  const levels = decibels(steps(loop), 441);
  expect(Math.min(...levels)).toBeGreaterThan(usual - 3);
  expect(Math.max(...levels)).toBeLessThan(usual + 3);
  expect(peakOf(steps(loop))).toBeLessThan(4.5 * 10 ** (usual / 20));
  expect(notices).toEqual([]);
});
