import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cachedAmbience, renderAmbienceToCache } from '../../src/audio/ambience-cache.js';
import { LAYERS } from '../../src/audio/ambience.js';
import { createSound } from '../../src/audio/client.js';
import { readRendering } from '../../src/audio/music-cache.js';
import { AudioServer } from '../../src/audio/server.js';
import { OVERLAP_SECONDS } from '../../src/audio/synth/layers.js';
import { MUSIC_RATE as RATE } from '../../src/audio/synth/score.js';
import { encodeWav, samplesOf } from '../../src/audio/wav.js';
import { home } from '../support/command.js';
import { notices, testStorage } from '../support/storage.js';
import { until } from './fake-programs.js';
import { decibels, likeness, peakOf } from './measures.js';
import { hasPulseAudio, listenToNullSink } from './null-sink.js';

type Sink = Awaited<ReturnType<typeof listenToNullSink>>;

const startOf = ({ heard }: Sink) => heard().findIndex((sample) => sample !== 0);

/** Players that start from now on play into this sink. */
function useSink({ env }: Sink) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

const untilHeard = (sink: Sink) => until(() => expect(startOf(sink)).toBeGreaterThanOrEqual(0));

/** The first seconds of sound. It counts samples, and does not look at a clock. */
async function recorded(sink: Sink, seconds: number) {
  await untilHeard(sink);
  const [first, last] = [startOf(sink), startOf(sink) + seconds * RATE];
  await vi.waitFor(() => expect(sink.heard().length).toBeGreaterThan(last), {
    timeout: 400_000,
    interval: 500,
  });
  return Float32Array.from(sink.heard().subarray(first, last), (sample) => sample / 32768);
}

// Each layer goes our whole way to a sink of its own, so that all play at once: client, server, renderer and paplay.
test.skipIf(!hasPulseAudio)('a real sound server hears each layer, until it is turned off', async () => {
  const sinks = await Promise.all(LAYERS.map(() => listenToNullSink(RATE)));
  const sounds = LAYERS.map(() => createSound({ mute: false, volume: 100 }, testStorage().notices));
  onTestFinished(() => sounds.forEach((sound) => sound.close()));
  for (const [index, layer] of LAYERS.entries()) {
    useSink(sinks[index]);
    sounds[index].playAmbience({ [layer]: 100 });
    await untilHeard(sinks[index]);
  }
  vi.unstubAllEnvs();
  for (const [index, layer] of LAYERS.entries()) {
    const recording = await recorded(sinks[index], OVERLAP_SECONDS + 12);
    sounds[index].playAmbience({});
    expect(likeness(recording.subarray(OVERLAP_SECONDS * RATE), RATE)).toEqual([layer]);
  }
  for (const { streams, heard } of sinks)
    await until(() => expect([streams(), heard().subarray(-RATE).some(Boolean)]).toEqual(['', false]));
  expect(notices).toEqual([]);
});

/** The mix with its middle cut out. The two ends, which meet at the loop, are as they were. */
async function shortenedMix(ambience, headSeconds: number, tailSeconds: number) {
  const storage = testStorage();
  renderAmbienceToCache(storage, ambience);
  const whole = await cachedAmbience(storage, ambience, new AbortController().signal);
  const samples = samplesOf(readRendering(whole.file)!);
  const kept = [...samples.subarray(0, 2 * headSeconds * RATE), ...samples.subarray(-2 * tailSeconds * RATE)];
  const sideOf = (side: number) => kept.filter((_, at) => at % 2 === side).map((sample) => sample / 32767);
  const file = join(home(), 'short.wav');
  writeFileSync(
    file,
    encodeWav(
      [0, 1].map((side) => Float32Array.from(sideOf(side))),
      RATE,
    ),
  );
  return { file, roundMs: whole.roundMs! - (1000 * (samples.length - kept.length)) / (2 * RATE) };
}

// Brown noise is steady and smooth, so it hides neither a dip nor a step between two samples.
test.skipIf(!hasPulseAudio)('it hears no gap or click at the loop', async () => {
  // The cut is heard at 8 seconds, and the rounds overlap from 11 to 13.
  const mix = await shortenedMix({ brown: 100 }, 8, 5);
  const sink = await listenToNullSink(RATE);
  useSink(sink);
  const server = new AudioServer(
    testStorage(),
    (notice) => notices.push(notice),
    async () => mix,
  );
  onTestFinished(() => server.close());
  server.handle({ ambience: { brown: 100 }, gain: 1 });
  const recording = await recorded(sink, 17);
  const [before, loop] = [recording.subarray(3 * RATE, 7 * RATE), recording.subarray(9 * RATE)];
  const steps = (samples: Float32Array) => samples.subarray(1).map((sample, at) => sample - samples[at]);
  // The steps are white noise, whose level is far steadier than that of the slow waves themselves.
  const usual = decibels(steps(before), before.length - 1)[0];
  const levels = decibels(steps(loop), 441);
  expect(Math.min(...levels)).toBeGreaterThan(usual - 3);
  expect(Math.max(...levels)).toBeLessThan(usual + 3);
  expect(peakOf(steps(loop))).toBeLessThan(4.5 * 10 ** (usual / 20));
  expect(notices).toEqual([]);
});
