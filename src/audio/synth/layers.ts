import { easeInOut, lerp } from '../../core/easing.js';
import { nextFloat, noise, pick, seedRandom, type Random } from '../../core/random.js';
import type { Layer } from '../ambience.js';
import { Filter } from './filters.js';
import { mixInto, reverberate } from './mix.js';
import { MUSIC_RATE as RATE } from './score.js';

/** Raise this with any change to the sound, so that renderings in the cache are made again. */
export const LAYERS_REVISION = 1;

/**
 * No player loops a file without a gap, so a second player starts each round while the first fades out. A layer is
 * 92 seconds long: it fades in over the first two, and out over the last two, which the next round's first two overlap.
 * The two are unrelated noise and fade at equal power, so their sum is steady even if a player starts a little late.
 * Slow changes, such as the swell of waves, repeat every round, so both sides of the overlap agree on them.
 */
export const ROUND_SECONDS = 90;
export const OVERLAP_SECONDS = 2;

const SECONDS = ROUND_SECONDS + OVERLAP_SECONDS;
const LENGTH = SECONDS * RATE;
/** Slow changes are worked out once in this many samples. */
const CONTROL_SAMPLES = 32;

type Stereo = Float32Array[];

const between = (random: Random, least: number, most: number): number => lerp(least, most, nextFloat(random));
const white = (random: Random): number => 2 * nextFloat(random) - 1;
const silence = (): Stereo => [new Float32Array(LENGTH), new Float32Array(LENGTH)];

/** Wanders between 0 and 1, turning `turns` times in a round. */
function drift(time: number, turns: number, seed: number): number {
  const position = (time / ROUND_SECONDS) * turns;
  const at = (turn: number): number => noise(seed * 10_007 + (turn % turns));
  return lerp(at(Math.floor(position)), at(Math.floor(position) + 1), easeInOut(position % 1));
}

/** A source of samples, with a function that is told the time whenever its slow changes are due. */
interface Source {
  control?(time: number): void;
  next(): number;
}

function record({ control, next }: Source): Float32Array {
  const samples = new Float32Array(LENGTH);
  for (let i = 0; i < LENGTH; i++) {
    if (i % CONTROL_SAMPLES === 0) control?.(i / RATE);
    samples[i] = next();
  }
  return samples;
}

const inStereo = (source: (side: number) => Source): Stereo => [0, 1].map((side) => record(source(side)));

/** `pan` runs from 0, left, to 1, right. */
function place(out: Stereo, sound: Float32Array, time: number, gain: number, pan: number): void {
  mixInto(out[0], sound, Math.round(time * RATE), gain * Math.sqrt(1 - pan));
  mixInto(out[1], sound, Math.round(time * RATE), gain * Math.sqrt(pan));
}

/** Calls `happen` at random times, `perSecond` of them on average. */
function scatter(random: Random, perSecond: number, happen: (time: number) => void): void {
  for (let time = 0; (time -= Math.log(1 - nextFloat(random)) / perSecond) < SECONDS;) happen(time);
}

/** A short sound that starts within a third of a millisecond, and falls to a third in `decay` seconds. */
function struck(decay: number, wave: (time: number) => number): Float32Array {
  const samples = new Float32Array(Math.round(7 * decay * RATE));
  for (let i = 0; i < samples.length; i++)
    samples[i] = wave(i / RATE) * Math.exp(-i / RATE / decay) * Math.min(1, i / 7);
  return samples;
}

/** A sine wave whose pitch rises by the share `rise` in each `decay`, as a bubble's does. */
const ping = (hertz: number, decay: number, rise = 0): Float32Array =>
  struck(decay, (time) => Math.sin(2 * Math.PI * hertz * time * (1 + (rise * time) / decay / 2)));

function snap(random: Random, hertz: number, decay: number, damping: number): Float32Array {
  const filter = new Filter(RATE, hertz, damping);
  return struck(decay, () => filter.pass(white(random)).band);
}

function addRoom(out: Stereo, share: number, size: number): Stereo {
  out.forEach((side, index) => mixInto(side, reverberate(side, RATE, size + index * 0.07), 0, share));
  return out;
}

/** A hiss that gusts a little, many drops close by, and now and then one that falls into a puddle. */
function rain(random: Random): Stereo {
  const out = inStereo((side) => {
    const [hiss, roof] = [new Filter(RATE, 1800, 2), new Filter(RATE, 380, 1.6)];
    let gust = 0;
    return {
      control: (time) => (gust = 0.8 + 0.25 * drift(time, 13, 1) + 0.1 * drift(time, 37, 2 + side)),
      next: () => gust * (hiss.pass(white(random)).band + 1.2 * roof.pass(white(random)).band),
    };
  });
  scatter(random, 70, (time) => {
    const drop = snap(random, between(random, 1200, 5200), between(random, 0.001, 0.004), 0.5);
    place(out, drop, time, 2.6 * nextFloat(random) ** 3, nextFloat(random));
  });
  scatter(random, 1.6, (time) => {
    const drip = ping(between(random, 800, 2100), between(random, 0.008, 0.02), 0.1);
    place(out, drip, time, between(random, 0.1, 0.5), nextFloat(random));
  });
  return out;
}

/** The seconds from one wave to the next, which add up to a round. */
const WAVE_SECONDS = [8, 10.5, 7.5, 9, 11, 8.5, 7, 10, 9.5, 9];

/** How far the water has risen, from 0 to 1. A wave builds until the share `crest` of its time, and then draws back. */
function swell(time: number, crest: number): number {
  let [wave, left] = [0, time % ROUND_SECONDS];
  while (left > WAVE_SECONDS[wave]) left -= WAVE_SECONDS[wave++];
  const share = left / WAVE_SECONDS[wave];
  const height = share < crest ? easeInOut(share / crest) : ((1 - share) / (1 - crest)) ** 1.6;
  return height * (0.65 + 0.35 * noise(wave));
}

/** A roar that brightens as each wave breaks, and foam that hisses after it. A wave reaches the left ear first. */
function waves(random: Random): Stereo {
  return inStereo((side) => {
    const [body, froth] = [new Filter(RATE, 300, 2), new Filter(RATE, 3200, 1.6)];
    let [roar, foam] = [0, 0];
    return {
      control(time) {
        const shifted = time + 2.5 - 0.3 * side;
        const height = swell(shifted, 0.35);
        body.tune(260 + 1300 * height ** 2);
        roar = 0.45 + height;
        foam = 0.008 + 0.2 * swell(shifted, 0.5) ** 2 * (0.7 + 0.3 * drift(time, 400, 4 + side));
      },
      next: () => roar * body.pass(white(random)).low + foam * froth.pass(white(random)).band,
    };
  });
}

/** The low flutter of flames, with crackles that come in bursts and the odd pop of a log. */
function fire(random: Random): Stereo {
  const out = inStereo((side) => {
    const [flames, sap] = [new Filter(RATE, 170, 1.5), new Filter(RATE, 4200, 1.2)];
    let [flutter, hiss] = [0, 0];
    return {
      control(time) {
        flutter = 0.9 + 0.7 * drift(time, 520, 6) * drift(time, 31, 7);
        hiss = 0.012 + 0.03 * drift(time, 170, 8 + side) ** 3;
      },
      next: () => flutter * flames.pass(white(random)).low + hiss * sap.pass(white(random)).band,
    };
  });
  scatter(random, 4.5, (start) => {
    const [pan, strength] = [between(random, 0.2, 0.8), 0.8 + 3 * nextFloat(random) ** 3];
    for (let time = start, more = true; more; more = nextFloat(random) < 0.62) {
      const crackle = snap(random, between(random, 1500, 6000), between(random, 0.0005, 0.0025), 0.9);
      place(out, crackle, time, strength * between(random, 0.3, 1), pan);
      time += between(random, 0.006, 0.06);
    }
  });
  scatter(random, 0.35, (time) =>
    place(out, snap(random, between(random, 450, 1100), 0.008, 0.4), time, 2.2, between(random, 0.3, 0.7)),
  );
  return out;
}

/** The first two resonances of the mouth for some vowels, in hertz. */
// prettier-ignore
const VOWELS = [[730, 1090], [530, 1840], [390, 1990], [570, 840], [440, 1020], [500, 1500], [660, 1720]];
const VOICES = 6;

/** Someone who speaks phrases of random vowels, so that there are no words to follow. */
function talker(random: Random, usualHertz: number): Source {
  const [first, second] = [new Filter(RATE, 500, 0.22), new Filter(RATE, 1500, 0.14)];
  const now = { hertz: usualHertz, first: 500, second: 1500, level: 0 };
  let syllable = {
    start: 0,
    seconds: between(random, 0, 0.5),
    stress: 0,
    hertz: usualHertz,
    vowel: VOWELS[0],
  };
  let [syllablesLeft, phase] = [Math.floor(between(random, 1, 16)), 0];
  return {
    control(time) {
      if (time >= syllable.start + syllable.seconds) {
        const isPause = syllablesLeft-- === 0;
        if (isPause) syllablesLeft = Math.floor(between(random, 5, 18));
        syllable = {
          start: time,
          seconds: isPause ? between(random, 0.3, 1.8) : between(random, 0.11, 0.3),
          stress: isPause ? 0 : between(random, 0.35, 1),
          // A phrase falls in pitch towards its end.
          hertz: usualHertz * (between(random, 0.85, 1.12) + 0.012 * syllablesLeft),
          vowel: pick(random, VOWELS),
        };
      }
      const share = (time - syllable.start) / syllable.seconds;
      now.level = syllable.stress * Math.sin(Math.PI * share) * Math.min(1, SECONDS - time);
      now.hertz = lerp(now.hertz, syllable.hertz, 0.015);
      first.tune((now.first = lerp(now.first, syllable.vowel[0], 0.04)));
      second.tune((now.second = lerp(now.second, syllable.vowel[1], 0.04)));
    },
    next() {
      phase += now.hertz / RATE;
      if (phase >= 1) phase -= 1;
      const throat = now.level * (phase - 0.5 + 0.25 * white(random));
      return first.pass(throat).band + 0.45 * second.pass(throat).band;
    },
  };
}

/** A dozen people across a room, and cups that are set down. */
function cafe(random: Random): Stereo {
  const out = silence();
  for (let index = 0; index < VOICES; index++) {
    const hertz = index % 2 ? between(random, 95, 135) : between(random, 170, 230);
    const [voice, pan] = [record(talker(random, hertz)), (index + 0.5) / VOICES];
    place(out, voice, 0, between(random, 0.5, 1), pan);
    // A voice is slow to make, so it also serves for someone at another table, who begins in its middle.
    const [middle, gain] = [Math.round(between(random, 0.3, 0.7) * LENGTH), between(random, 0.5, 1)];
    place(out, voice.subarray(middle), 0, gain, (pan + 0.5) % 1);
    place(out, voice, (LENGTH - middle) / RATE, gain, (pan + 0.5) % 1);
  }
  for (const side of out) {
    const distance = new Filter(RATE, 1300);
    for (let i = 0; i < LENGTH; i++) side[i] = distance.pass(side[i]).low;
  }
  scatter(random, 0.3, (time) => {
    const [hertz, gain, pan] = [between(random, 2100, 3300), between(random, 0.15, 0.5), nextFloat(random)];
    for (const later of [0, between(random, 0.06, 0.16)]) {
      place(out, ping(hertz, 0.04), time + later, gain / (later ? 2 : 1), pan);
      place(out, ping(hertz * 2.32, 0.02), time + later, gain / 3, pan);
    }
  });
  return addRoom(out, 2.2, 1.2);
}

/** White noise summed up, so that it falls by 6 dB an octave. What lies under hearing is taken out. */
function brown(random: Random): Stereo {
  return inStereo(() => {
    const rumble = new Filter(RATE, 30);
    let sum = 0;
    return { next: () => rumble.pass((sum = 0.985 * sum + white(random))).high };
  });
}

/** A tick or a tock in the middle of each second. It stops with the round, since the next round has the next tick. */
function clock(random: Random): Stereo {
  const out = silence();
  for (let second = 0; second < ROUND_SECONDS; second++) {
    const [time, pitch] = [second + 0.5, second % 2 ? 0.82 : 1];
    place(out, snap(random, 3000 * pitch, 0.002, 0.6), time, 0.6, 0.5);
    place(out, ping(1250 * pitch, 0.007), time, 0.8, 0.5);
    place(out, ping(430 * pitch, 0.016), time, 0.5, 0.5);
    place(out, snap(random, 2300 * pitch, 0.002, 0.6), time + 0.035, 0.2, 0.5);
  }
  return addRoom(out, 0.3, 0.5);
}

/** `loudness` is the root mean square at full level. A low sound needs more of it, and a sparse one less. */
const RECIPES: Record<Layer, { render(random: Random): Stereo; loudness: number; fades: boolean }> = {
  rain: { render: rain, loudness: 0.075, fades: true },
  waves: { render: waves, loudness: 0.1, fades: true },
  fire: { render: fire, loudness: 0.065, fades: true },
  cafe: { render: cafe, loudness: 0.085, fades: true },
  brown: { render: brown, loudness: 0.14, fades: true },
  clock: { render: clock, loudness: 0.022, fades: false },
};

const LIMIT_FROM = 0.6;

/** Leaves a sample as it is unless it is loud, and then bends it so that it never clips. */
export function limit(sample: number): number {
  const over = Math.abs(sample) - LIMIT_FROM;
  return over <= 0 ? sample : Math.sign(sample) * (LIMIT_FROM + 0.35 * Math.tanh(over / 0.35));
}

/** The left and right channels of one round and its overlap, at full level. */
export function renderLayer(layer: Layer): Stereo {
  const { render, loudness, fades } = RECIPES[layer];
  const out = render(seedRandom(layer));
  let energy = 0;
  for (const side of out) for (let i = 0; i < LENGTH; i++) energy += side[i] * side[i];
  const gain = loudness / Math.sqrt(energy / (2 * LENGTH));
  for (const side of out)
    for (let i = 0; i < LENGTH; i++) {
      const share = Math.min(i, LENGTH - 1 - i) / (OVERLAP_SECONDS * RATE);
      side[i] = limit(side[i] * gain) * (fades && share < 1 ? Math.sin((share * Math.PI) / 2) : 1);
    }
  return out;
}
