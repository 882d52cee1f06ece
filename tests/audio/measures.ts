import { LAYERS } from '../../src/audio/ambience.js';
import { Filter } from '../../src/audio/synth/filters.js';

type Samples = Float32Array;

// These two read millions of samples, for which `reduce` is several times slower than a loop.
function powerOf(samples: Samples) {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return sum / samples.length;
}

export function peakOf(samples: Samples) {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

/** The level of each whole window of this many samples. */
export const decibels = (samples: Samples, window: number) =>
  Array.from(
    { length: Math.floor(samples.length / window) },
    (_, index) => 10 * Math.log10(powerOf(samples.subarray(index * window, (index + 1) * window)) + 1e-12),
  );

/** The seconds at which a loud sound begins, at least a quarter of a second after the last. */
export function onsets(samples: Samples, rate: number) {
  const [threshold, times] = [peakOf(samples) / 4, [] as number[]];
  samples.forEach((sample, at) => {
    if (Math.abs(sample) > threshold && at / rate > (times.at(-1) ?? -1) + 0.25) times.push(at / rate);
  });
  return times;
}

/** The shares of power under 200 Hz and over 1500 Hz, the range of its level by the second, and how far peaks stand out. */
export function characterOf(samples: Samples, rate: number) {
  const [bass, treble] = [new Filter(rate, 200), new Filter(rate, 1500)];
  const [power, levels] = [powerOf(samples), decibels(samples, rate)];
  return {
    low: powerOf(samples.map((sample) => bass.pass(sample).low)) / power,
    high: powerOf(samples.map((sample) => treble.pass(sample).high)) / power,
    swing: Math.max(...levels) - Math.min(...levels),
    crest: peakOf(samples) / Math.sqrt(power),
  };
}

/** The layers that about twenty seconds of sound could be, by what each of them is known for. */
export function likeness(samples: Samples, rate: number) {
  const { low, high, swing, crest } = characterOf(samples, rate);
  const isLike = {
    rain: high > 0.4 && swing < 4,
    waves: swing > 8 && crest < 12,
    fire: low > 0.4 && swing < 8 && crest > 7,
    cafe: low < 0.2 && high < 0.15 && swing < 8 && crest < 12,
    brown: low > 0.6 && swing < 2 && crest < 6,
    clock: low < 0.2 && crest > 15,
  };
  return LAYERS.filter((layer) => isLike[layer]);
}
