import type { Composition } from '../synth/score.js';
import { BASS, BRUSH, FLUTE, HARP, KEYS, MUSIC_BOX, PAD, SINE, THUD } from '../synth/voices.js';

const harbourVerse = 'F Em Dm C Bb Am Gm C7';
const harbourTune = `. . a4 c5 e5 - - d5 | d5 - b4 - g4 - - . | . . f4 a4 c5 - e5 d5 | b4 - - - g4 - . . |
  . . d5 f5 a5 - g5 f5 | e5 - c5 - - - a4 c5 | d5 - - bb4 a4 - g4 a4 | g4 - - - - - . .`;
const harbourAnswer = `. . a4 c5 e5 - g5 a5 | g5 - e5 - d5 - b4 . | . . a4 c5 f5 - e5 c5 | d5 - - e5 - - . . |
  . . f5 d5 a4 - c5 d5 | e5 - g5 - e5 - c5 - | bb4 - d5 - f5 - - d5 | e5 - - - g4 - . .`;
const harbourBridge = `f5 - - - d5 - f5 g5 | g5 - - - e5 - . . | e5 - - - c5 - e5 g5 | f5 - - - - - . . |
  d5 - - - bb4 - d5 f5 | e5 - - d5 c5 - bb4 - | a4 - c5 - e5 - - - | d5 - - - c5 - . .`;
const harbourKeys = { keys: '2+3+4+5 - - 3+4+5 - - . . | 2+3+4+5 - - - - 3+5 4 -', bass: '1 - - . . 1 1 .' };
const harbourBand = { ...harbourKeys, kick: 'a2 . . . . a2 . .', brush: '. . c6 . . . c6 c7' };

/** Electric piano and brushes, swung, in F. */
export const HARBOUR: Composition = {
  barSeconds: 3.3,
  swing: 0.26,
  room: 0.45,
  peak: 0.5,
  tail: 2.5,
  chords: {
    F: 'f2 a3 c4 e4 g4',
    Em: 'e2 g3 b3 d4 g4',
    Dm: 'd2 f3 a3 c4 e4',
    C: 'c2 e3 g3 b3 d4',
    Bb: 'bb2 f3 a3 d4 f4',
    Am: 'a2 g3 c4 e4 g4',
    Gm: 'g2 f3 bb3 d4 f4',
    C7: 'c2 g3 bb3 d4 e4',
  },
  parts: {
    tune: { voice: KEYS, gain: 0.6, pan: 0.15 },
    flute: { voice: FLUTE, gain: 0.36, pan: 0.25 },
    keys: { voice: KEYS, gain: 0.2, pan: -0.25 },
    bass: { voice: BASS, gain: 0.5 },
    kick: { voice: THUD, gain: 0.4, slide: -12 },
    brush: { voice: BRUSH, gain: 0.13, pan: 0.3 },
  },
  sections: [
    { chords: 'Bb Am Gm C7', lines: harbourKeys },
    { chords: harbourVerse, lines: { ...harbourBand, tune: harbourTune } },
    { chords: harbourVerse, lines: { ...harbourBand, tune: harbourAnswer } },
    { chords: 'Bb C7 Am Dm Gm C7 F C7', lines: { ...harbourKeys, flute: harbourBridge } },
    { chords: harbourVerse, lines: { ...harbourBand, flute: harbourTune, tune: '. | . . . . . 3 4 5' } },
    { chords: harbourVerse, lines: { ...harbourBand, tune: harbourAnswer } },
    { chords: 'Bb F', lines: { keys: '2+3+4+5', bass: '1', tune: 'f5 - d5 - a4 - g4 - | a4' } },
  ],
};

const cloverVerse = 'G D Em Bm C G Am D G D Em Bm C D G G';
const cloverTune = `b4 - - - d5 g5 | f#5 - - - d5 - | e5 - - f#5 g5 - | d5 - - - b4 - | c5 - e5 - g5 e5 | d5 - - - b4 g4 |
  a4 - c5 - e5 - | d5 - - - . . | b4 - - - d5 g5 | a5 - - - f#5 - | g5 - - a5 b5 - | f#5 - - - d5 - |
  e5 - g5 - e5 c5 | a4 - d5 - f#5 - | g5 | - .`;
const cloverTrio = `b4 e5 g5 | e5 - c5 | b4 d5 g5 | f#5 - . | g5 - - f#5 e5 - | e5 - g5 | a5 - - g5 e5 - | f#5 - . |
  e5 g5 c6 | b5 - g5 | a5 e5 c5 | b4 - . | c5 - - d5 e5 - | e5 - a4 | d5 | - .`;
const cloverHarp = { harp: '2 3 4 5 4 3', bass: '1 - .' };

/** A waltz for harp, flute and music box, in G. */
export const CLOVER: Composition = {
  barSeconds: 2.1,
  room: 0.6,
  peak: 0.48,
  tail: 2.5,
  chords: {
    G: 'g2 g3 d4 g4 b4',
    D: 'd2 f#3 d4 f#4 a4',
    Em: 'e2 g3 b3 e4 g4',
    Bm: 'b2 f#3 b3 d4 f#4',
    C: 'c3 g3 c4 e4 g4',
    Am: 'a2 a3 c4 e4 a4',
  },
  parts: {
    flute: { voice: FLUTE, gain: 0.4, pan: 0.2 },
    box: { voice: MUSIC_BOX, gain: 0.45, pan: 0.25 },
    harp: { voice: HARP, gain: 0.25, pan: -0.3 },
    pad: { voice: PAD, gain: 0.08 },
    bass: { voice: BASS, gain: 0.36 },
  },
  sections: [
    { chords: 'G C G D', lines: cloverHarp },
    { chords: cloverVerse, lines: { ...cloverHarp, box: cloverTune } },
    { chords: cloverVerse, lines: { ...cloverHarp, flute: cloverTune, pad: '2+4' } },
    {
      chords: 'Em C G D Em C Am D C G Am Em C Am D D',
      lines: { harp: '2 3+4 3+5', bass: '1', box: cloverTrio },
    },
    { chords: cloverVerse, lines: { ...cloverHarp, flute: cloverTune, pad: '2+3+4', box: '. | . 4 5' } },
    { chords: 'C D G G', lines: { bass: '1', harp: '2 3 4 5 4 3 | 2 3 4 5 4 3 | 2 3 4 5 d5 g5 | 2+3+4+5' } },
  ],
};

const lanternVerse = 'Bm G D A Bm G Em F#m';
const lanternTune = `f#5 - - e5 f#5 - a5 - | b5 - a5 - f#5 - - - | . . d5 e5 f#5 - a5 f#5 | e5 - - - - - . . |
  d5 - - b4 d5 - e5 - | f#5 - a5 - d5 - - - | . . b4 d5 e5 - f#5 e5 | c#5 - - - - - . .`;
const lanternSong = `b4 - d5 e5 | e5 - - a4 | f#5 - e5 c#5 | d5 - - . | b4 - d5 f#5 | a5 - f#5 e5 | f#5 | - .`;
const lanternNight = { pad: '2+3+4', harp: '1 2 3 . 5 . 4 .', bass: '1' };

/** Bells over slow chords, in B minor. */
export const LANTERNS: Composition = {
  barSeconds: 4,
  room: 0.85,
  peak: 0.45,
  tail: 3,
  chords: {
    Bm: 'b2 f#3 d4 f#4 a4',
    G: 'g2 d3 b3 f#4 a4',
    D: 'd3 a3 d4 f#4 a4',
    A: 'a2 e3 c#4 e4 b4',
    Em: 'e2 b3 d4 g4 b4',
    'F#m': 'f#2 c#3 a3 e4 a4',
  },
  parts: {
    box: { voice: MUSIC_BOX, gain: 0.45, pan: 0.2 },
    flute: { voice: FLUTE, gain: 0.3, pan: -0.1 },
    glints: { voice: SINE, gain: 0.09, pan: 0.6, shift: 24 },
    harp: { voice: HARP, gain: 0.22, pan: -0.35 },
    pad: { voice: PAD, gain: 0.13 },
    bass: { voice: BASS, gain: 0.3 },
  },
  sections: [
    { chords: 'Bm G', lines: lanternNight },
    { chords: lanternVerse, lines: { ...lanternNight, box: lanternTune } },
    { chords: 'G A F#m Bm G A D D', lines: { ...lanternNight, flute: lanternSong } },
    { chords: lanternVerse, lines: { ...lanternNight, box: lanternTune, glints: '. . . 4 . 3 . 5' } },
    { chords: 'G A F#m Bm G A D D', lines: { ...lanternNight, flute: lanternSong, box: '. . 4 5 . 3 . .' } },
    { chords: 'G D', lines: { pad: '2+3+4', bass: '1', box: 'b5 a5 f#5 e5 | d5' } },
  ],
};
