import { encodeWav } from '../wav.js';
import { master, mixInto } from './mix.js';
import { pitchOf, renderTone, type Tone, type Instrument } from './tone.js';
import { BELL, BRASS, BRUSH, CHIP, HARP, MARIMBA, RUMBLE, SHAKER, SINE, THUD } from './voices.js';

/** Enough for soft sounds, and it keeps the package small. */
const EFFECT_RATE = 16_000;

type Layer = (Tone & { at: number; gain: number })[];

interface Effect {
  seconds: number;
  peak: number;
  tones: Layer;
}

/** Notes `gap` seconds apart, each `length` long. `c4>g4` slides, and `.` rests. */
function run(voice: Instrument, notes: string, length: number, gap = 0, gain = 1, from = 0): Layer {
  return notes.split(' ').flatMap((note, i) => {
    if (note === '.') return [];
    const [pitch, to] = note.split('>').map(pitchOf);
    return { voice, pitch, to, length, gain, at: from + i * gap };
  });
}

const effect = (seconds: number, peak: number, ...layers: Layer[]): Effect => ({
  seconds,
  peak,
  tones: layers.flat(),
});

/** Pentatonic, so that any chain of dots is a tune. */
const SCALE = 'c4 d4 e4 g4 a4 c5 d5 e5 g5 a5 c6 d6'.split(' ');

export const EFFECTS: Record<string, Effect> = {
  click: effect(0.05, 0.3, run(THUD, 'e6>c6', 0.01)),
  pop: effect(0.1, 0.45, run(SINE, 'g4>c6', 0.055)),
  tick: effect(0.22, 0.45, run(MARIMBA, 'a5 e6', 0.08, 0.06)),
  chime: effect(1.7, 0.7, run(BELL, 'g5 e5 d5 g5', 1, 0.2), run(BELL, 'c5 c6', 1, 0.02, 0.45, 0.6)),
  'last-minute': effect(0.6, 0.3, run(HARP, 'c5 g5', 0.15, 0.16)),
  warning: effect(0.7, 0.4, run(BELL, 'a5 f5', 0.3, 0.2)),

  'letter-right': effect(
    0.42,
    0.55,
    run(MARIMBA, 'c5 e5 g5', 0.12, 0.06),
    run(BELL, 'c6', 0.08, 0, 0.7, 0.17),
  ),
  'letter-wrong': effect(0.3, 0.35, run(SINE, 'e4>d4 c4>a3', 0.11, 0.14)),
  hint: effect(0.42, 0.3, run(BELL, 'e6 g6 e6 g6', 0.02, 0.07)),
  fanfare: effect(
    1.5,
    0.65,
    run(BRASS, 'c5 e5 g5 . e5 a5 b5', 0.08, 0.11),
    run(BRASS, 'c4 g4 e5 c6', 0.6, 0, 0.5, 0.78),
    run(BELL, 'c6 e6 g6 c7', 0.3, 0.07, 0.3, 0.8),
  ),

  ...Object.fromEntries(
    SCALE.map((note, i) => [`note-${i + 1}`, effect(0.22, 0.42, run(MARIMBA, note, 0.14))]),
  ),
  chord: effect(0.55, 0.55, run(HARP, 'c4 g4 e5 a5 d6', 0.05, 0.022)),
  'dots-clear': effect(0.2, 0.42, run(SINE, 'c5>g5 e5>c6 g5>e6', 0.035, 0.055)),
  shuffle: effect(
    0.36,
    0.35,
    run(BRUSH, 'c6 g6 d6 a6 e6 c7', 0.02, 0.055),
    run(MARIMBA, 'g4 d5 a4 e5 c5', 0.02, 0.055, 0.4),
  ),
  'power-up': effect(
    0.46,
    0.42,
    run(CHIP, 'd5 a4 f#5 d5 a5 f#5 d6', 0.03, 0.05),
    run(BELL, 'a6', 0.02, 0, 0.5, 0.3),
  ),

  'stick-grow': effect(0.04, 0.2, run(MARIMBA, 'e5', 0.01)),
  'stick-drop': effect(0.17, 0.5, run(THUD, 'a3>d3', 0.07), run(MARIMBA, 'd4 d4', 0.01, 0.075, 0.4)),
  step: effect(0.05, 0.16, run(THUD, 'e4>a3', 0.015)),
  score: effect(0.24, 0.42, run(MARIMBA, 'd5 a5', 0.1, 0.07)),
  perfect: effect(0.5, 0.5, run(BELL, 'd5 a5 d6 f#6', 0.14, 0.06)),
  fall: effect(0.56, 0.42, run(SINE, 'a5>a3', 0.4), run(THUD, 'e3>a2', 0.08, 0, 0.7, 0.44)),

  jump: effect(0.13, 0.25, run(CHIP, 'd4>e5', 0.08)),
  land: effect(0.07, 0.2, run(THUD, 'g3>c3', 0.03)),
  coin: effect(0.2, 0.3, run(BELL, 'g5 d6 g6', 0.01, 0.035)),
  star: effect(0.56, 0.45, run(BELL, 'f5 a5 c6 e6 g6 c7', 0.08, 0.06)),
  stomp: effect(0.16, 0.45, run(THUD, 'c4>c3', 0.05), run(SINE, 'g4>g5', 0.07, 0, 0.6, 0.045)),
  hurt: effect(0.25, 0.42, run(BRASS, 'bb4>e4 g4>c#4', 0.06, 0.1)),
  die: effect(0.72, 0.42, run(CHIP, 'e5 c5 a4 f4', 0.06, 0.1), run(CHIP, 'e4>a3', 0.26, 0, 1, 0.41)),
  shoot: effect(0.1, 0.22, run(CHIP, 'e6>e5', 0.05)),
  hit: effect(0.1, 0.38, run(THUD, 'a4>a3', 0.05), run(BRUSH, 'c6', 0.03, 0, 0.7)),
  'enemy-shot': effect(0.15, 0.25, run(BRASS, 'g4>g3', 0.07), run(SHAKER, 'g5', 0.03)),
  spring: effect(0.28, 0.38, run(SINE, 'g3>g4 c4>d5 g4>c6', 0.09, 0.07)),
  dash: effect(0.16, 0.32, run(BRUSH, 'c5>c7', 0.1), run(SINE, 'g4>g5', 0.08, 0, 0.4)),
  pound: effect(0.2, 0.25, run(CHIP, 'a5>a3', 0.15)),
  door: effect(0.36, 0.42, run(THUD, 'e4 a3', 0.04, 0.08), run(HARP, 'a4 e5', 0.05, 0.06, 0.8, 0.16)),
  switch: effect(0.16, 0.4, run(MARIMBA, 'e5 a4', 0.02, 0.06), run(THUD, 'a4>a3', 0.03)),
  brick: effect(0.22, 0.45, run(BRUSH, 'c5 g5 e4 a4', 0.03, 0.04), run(THUD, 'e3>a2', 0.06)),
  block: effect(0.11, 0.38, run(THUD, 'd3>a3', 0.05), run(MARIMBA, 'a4', 0.02, 0, 0.5)),
  checkpoint: effect(0.42, 0.42, run(HARP, 'f4 c5 f5', 0.02, 0.07), run(BELL, 'a5', 0.05, 0, 1, 0.2)),
  pickup: effect(0.24, 0.35, run(CHIP, 'e5 a5 c#6>e6', 0.05, 0.065)),
  'boss-hit': effect(
    0.24,
    0.55,
    run(THUD, 'g3>g2', 0.12),
    run(RUMBLE, 'c5>c4', 0.1, 0, 0.6),
    run(CHIP, 'f#4>c4', 0.1, 0, 0.4),
  ),
  'boss-down': effect(
    1,
    0.6,
    run(RUMBLE, 'c5>c3 a4>a2 f4>f2', 0.25, 0.18),
    run(THUD, 'c4>c3 a3>a2 f3>f2', 0.1, 0.18),
    run(BELL, 'c5 g5 c6 e6', 0.1, 0.06, 0.45, 0.56),
  ),
  flag: effect(
    1.05,
    0.5,
    run(CHIP, 'd5 g5 b5 a5 . f#5', 0.06, 0.09),
    run(CHIP, 'g4 b4 d5 g5', 0.4, 0, 0.5, 0.56),
    run(BELL, 'g6', 0.3, 0, 0.4, 0.56),
  ),
};

/** The effect as a WAV file. */
export function renderEffect({ seconds, peak, tones }: Effect): Buffer {
  const samples = new Float32Array(Math.round(seconds * EFFECT_RATE));
  for (const tone of tones)
    mixInto(samples, renderTone(tone, EFFECT_RATE), Math.round(tone.at * EFFECT_RATE), tone.gain);
  master([samples], peak, samples.length / 4);
  return encodeWav([samples], EFFECT_RATE);
}
