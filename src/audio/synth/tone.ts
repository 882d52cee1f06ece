import { noise } from '../../core/random.js';

/** One sine wave of a voice. It falls to about a third in `decay` seconds. */
type Overtone = readonly [ratio: number, gain: number, decay: number];

export interface Instrument {
  overtones: readonly Overtone[];
  /** Noise, filtered to a band round the pitch. A `width` near 0 whistles, and 1 is a hiss. */
  breath?: { gain: number; decay: number; width: number };
  attack: number;
  release: number;
  /** Depth, as a share of the frequency. */
  vibrato?: number;
}

export interface Tone {
  voice: Instrument;
  /** A MIDI note number; 69 is 440 Hz. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Seconds until its release begins. */
  length: number;
}

const VIBRATO_HZ = 5.2;
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

/** The MIDI number of a name such as `c4`, `f#5` or `bb3`. */
export function pitchOf(name: string): number {
  const match = /^([a-g])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(match[3]) + 1) + SEMITONES[match[1]] + ['b', '', '#'].indexOf(match[2]) - 1;
}

/** How far the wave turns at each sample, in radians. */
function phaseSteps({ voice, pitch, to = pitch, length }: Tone, rate: number): Float64Array {
  const steps = new Float64Array(Math.round((length + voice.release) * rate));
  const slide = 2 ** ((to - pitch) / 12 / (length * rate));
  let step = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / rate;
  for (let i = 0; i < steps.length; i++) {
    const time = i / rate;
    const waver = voice.vibrato ? voice.vibrato * Math.min(1, time * 2) : 0;
    steps[i] = waver ? step * (1 + waver * Math.sin(2 * Math.PI * VIBRATO_HZ * time)) : step;
    if (time < length) step *= slide;
  }
  return steps;
}

function addOvertone(
  out: Float32Array,
  steps: Float64Array,
  [ratio, gain, decay]: Overtone,
  rate: number,
): void {
  // One that is too high for the sample rate would fold back as a wrong note.
  if (Math.max(steps[0], steps.at(-1)!) * ratio > 0.92 * Math.PI) return;
  const fall = Math.exp(-1 / (decay * rate));
  for (let i = 0, phase = 0, level = gain; i < out.length && level > 1e-4; i++, level *= fall) {
    out[i] += level * Math.sin(phase);
    phase += steps[i] * ratio;
  }
}

/** White noise through a state-variable band-pass filter. */
function addBreath(
  out: Float32Array,
  steps: Float64Array,
  breath: NonNullable<Instrument['breath']>,
  rate: number,
): void {
  const fall = Math.exp(-1 / (breath.decay * rate));
  const seed = Math.round(steps[0] * 1e8);
  let low = 0;
  let band = 0;
  for (let i = 0, level = breath.gain; i < out.length; i++, level *= fall) {
    const tuning = Math.min(steps[i], 1);
    low += tuning * band;
    band += tuning * (2 * noise(seed + i) - 1 - low - breath.width * band);
    out[i] += level * band * Math.sqrt(breath.width / tuning);
  }
}

export function renderTone(tone: Tone, rate: number): Float32Array {
  const { overtones, breath, attack, release } = tone.voice;
  const steps = phaseSteps(tone, rate);
  const out = new Float32Array(steps.length);
  for (const overtone of overtones) addOvertone(out, steps, overtone, rate);
  if (breath) addBreath(out, steps, breath, rate);
  for (let i = 0; i < out.length; i++) {
    const fading = Math.min(1, (out.length - 1 - i) / (release * rate));
    out[i] *= Math.min(1, i / (attack * rate)) * fading * fading;
  }
  return out;
}
