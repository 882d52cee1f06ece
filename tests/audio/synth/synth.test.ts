import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { effectPath } from '../../../src/audio/playback.js';
import { SCORES } from '../../../src/audio/scores/all.js';
import { EFFECTS, renderEffect } from '../../../src/audio/synth/effects.js';
import { mixInto } from '../../../src/audio/synth/mix.js';
import { arrange, MUSIC_RATE, renderScore, roundSeconds } from '../../../src/audio/synth/score.js';
import { pitchOf, renderTone } from '../../../src/audio/synth/tone.js';
import { SINE } from '../../../src/audio/synth/voices.js';

const samplesOf = (wav: Buffer) => [...new Int16Array(new Uint8Array(wav).buffer, 44)];

test('a4 sounds at 440 Hz', () => {
  const wave = renderTone({ voice: SINE, pitch: pitchOf('a4'), length: 1 }, 16_000).slice(1, 16_002);
  expect(wave.filter((sample, i) => sample > 0 && wave[i - 1] <= 0)).toHaveLength(440);
  expect(['c4', 'f#5', 'bb3', 'b3'].map(pitchOf)).toEqual([60, 78, 58, 59]);
});

test('sounds/ holds the effects and nothing else, all different, in under 600 kB', () => {
  const names = Object.keys(EFFECTS);
  expect(readdirSync('sounds').sort()).toEqual(names.map((name) => `${name}.wav`).sort());
  const files = names.map((name) => readFileSync(effectPath(name)));
  expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(names.length);
  expect(Buffer.concat(files).length).toBeLessThan(600_000);
});

test.each(Object.keys(EFFECTS))('%s is up to date, unclipped and free of clicks at its ends', (name) => {
  const shipped = samplesOf(readFileSync(effectPath(name)));
  const fresh = samplesOf(renderEffect(EFFECTS[name]));
  expect(fresh.length).toBe(shipped.length);
  // Math.sin may differ in its last bit between machines.
  expect(fresh.every((sample, i) => Math.abs(sample - shipped[i]) <= 1)).toBe(true);
  expect(Math.max(...shipped.map(Math.abs))).toBeLessThan(0.75 * 32767);
  expect([shipped[0], shipped.at(-1)]).toEqual([0, 0]);
  expect(Math.abs(shipped.reduce((sum, sample) => sum + sample) / shipped.length)).toBeLessThan(50);
});

test('a line holds, rests, joins notes and reads the chord', () => {
  const { notes, seconds } = arrange({
    ...SCORES.clover,
    barSeconds: 4,
    tail: 1,
    sections: [{ chords: 'G C', lines: { harp: 'a4 - . 1 | - 1+2' } }],
  });
  expect(notes.map(({ pitch, at, length }) => [pitch, at, Math.round(length)])).toEqual([
    [69, 0, 2],
    [43, 3, 3],
    [48, 6, 2],
    [55, 6, 2],
  ]);
  expect(seconds).toBe(9);
});

test.each(Object.keys(SCORES))('%s lasts two minutes in the café, or one in Hop', (name) => {
  expect(arrange(SCORES[name]).seconds).toBeGreaterThanOrEqual(name.startsWith('hop') ? 60 : 120);
});

test.each(['hop-1', 'hop-2', 'hop-3', 'hop-boss'])('%s is no quieter where it comes round', (name) => {
  // Its last bars stand for the whole, which is slow to render.
  const last = SCORES[name].sections.at(-1)!;
  const score = { ...SCORES[name], sections: [last] };
  const [left] = renderScore(score);
  const seam = score.isEndless ? Math.round(roundSeconds(score) * MUSIC_RATE) : left.length;
  const twice = new Float32Array(seam + left.length);
  for (const start of [0, seam]) mixInto(twice, left, start, 1);
  const quietest = (from: number, to: number) => {
    const powers = [];
    for (let at = from; at < to; at += 1000)
      powers.push(twice.subarray(at, at + 4000).reduce((sum, sample) => sum + sample ** 2, 0));
    return 10 * Math.log10(Math.min(...powers));
  };
  const margin = 3 * MUSIC_RATE;
  expect(quietest(seam - margin, seam + margin)).toBeGreaterThan(quietest(margin, seam - margin) - 6);
});
