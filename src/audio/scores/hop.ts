import type { Composition } from '../synth/score.js';
import {
  BASS,
  BELL,
  BRASS,
  BRUSH,
  CHIP,
  FLUTE,
  HARP,
  MARIMBA,
  MUSIC_BOX,
  PAD,
  SHAKER,
  THUD,
} from '../synth/voices.js';

const RHYTHM: Composition['parts'] = {
  bass: { voice: BASS, gain: 0.5 },
  kick: { voice: THUD, gain: 0.55, slide: -14 },
  snare: { voice: BRUSH, gain: 0.3, pan: 0.1 },
  shaker: { voice: SHAKER, gain: 0.14, pan: 0.4 },
};
/** Quieter than the effects. */
const LOOP = { peak: 0.34, tail: 1, isEndless: true } as const;

const meadowVerse = 'C Am F G C Am G C';
const meadowTune = `e5 . g5 e5 c5 . d5 e5 | a5 - e5 . c5 - . . | f5 . a5 f5 c5 . d5 f5 | g5 - d5 . b4 - . . |
  e5 . g5 e5 c6 . b5 g5 | a5 . e5 a5 c6 - b5 a5 | g5 . d5 e5 f5 . e5 d5 | c5 - e5 . c5 - . .`;
const meadowChorus = `a5 - - g5 f5 . a5 . | b5 - - a5 g5 . d5 . | g5 - e5 g5 b5 - g5 . | a5 - - - e5 - . . |
  f5 e5 d5 e5 f5 . a5 . | g5 - e5 . c5 . e5 . | d5 . f5 . a5 . c6 . | b5 - g5 . d5 . . .`;
const meadowBand = {
  bass: '1 . 2 . 1 . 2 1',
  chords: '. 3+4+5 . 3+4+5 . 3+4+5 . 3+4',
  kick: 'c3 . c3 .',
  snare: '. c6 . c6',
  shaker: 'c8 c8 c8 c8 c8 c8 c8 c8',
};
const meadowChorusChords = 'F G Em Am Dm C Dm G';

/** A skipping tune in C. */
export const MEADOW: Composition = {
  ...LOOP,
  barSeconds: 1.8,
  swing: 0.22,
  room: 0.25,
  chords: {
    C: 'c3 g2 e4 g4 c5',
    Am: 'a2 e2 e4 a4 c5',
    F: 'f2 c3 f4 a4 c5',
    G: 'g2 d3 d4 g4 b4',
    Em: 'e2 b2 e4 g4 b4',
    Dm: 'd3 a2 d4 f4 a4',
  },
  parts: {
    ...RHYTHM,
    chip: { voice: CHIP, gain: 0.36, pan: 0.1 },
    flute: { voice: FLUTE, gain: 0.42, pan: 0.1 },
    mallets: { voice: MARIMBA, gain: 0.65 },
    chords: { voice: MARIMBA, gain: 0.16, pan: -0.4 },
  },
  sections: [
    { chords: meadowVerse, lines: { ...meadowBand, mallets: meadowTune } },
    { chords: meadowVerse, lines: { ...meadowBand, chip: meadowTune } },
    { chords: meadowChorusChords, lines: { ...meadowBand, flute: meadowChorus } },
    { chords: meadowChorusChords, lines: { ...meadowBand, chip: meadowChorus, chords: '3 4 5 4 3 4 5 4' } },
    { chords: meadowVerse, lines: { ...meadowBand, flute: meadowTune, mallets: meadowTune } },
  ],
};

const canyonVerse = 'Dm Dm C G Dm F C Dm';
const canyonTune = `a4 - d5 - - - e5 f5 | a5 - - - - - g5 f5 | g5 - - e5 c5 - e5 - | d5 - b4 - - - . . |
  a4 - d5 - - - f5 a5 | c6 - - - a5 - f5 - | g5 - - e5 c5 - e5 - | d5 - - - - - . .`;
const canyonCall = `f5 - - d5 f5 - bb5 - | a5 - - - f5 - c5 - | e5 - - c5 e5 - g5 - | a5 - - - - - . . |
  bb5 - - a5 f5 - d5 - | c5 - f5 - a5 - - - | g5 - - d5 b4 - d5 - | c#5 - e5 - a4 - . .`;
const canyonBand = {
  bass: '1 - . 1 - . 2 .',
  strum: '3 - 4 5 3 - 4 5 3 - 4 5 4 - 5 -',
  kick: 'c3 . . c3 . . g3 .',
  shaker: 'c8 . c8 c8 c8 . c8 c8 c8 . c8 c8 c8 . c8 .',
};
const canyonCallChords = 'Bb F C Dm Bb F G A';

/** A whistled gallop in D Dorian. */
export const CANYON: Composition = {
  ...LOOP,
  barSeconds: 2,
  room: 0.5,
  chords: {
    Dm: 'd2 a2 d4 f4 a4',
    C: 'c2 g2 c4 e4 g4',
    G: 'g2 d3 b3 d4 g4',
    F: 'f2 c3 c4 f4 a4',
    Bb: 'bb2 f2 bb3 d4 f4',
    A: 'a2 e2 a3 c#4 e4',
  },
  parts: {
    ...RHYTHM,
    whistle: { voice: FLUTE, gain: 0.48, pan: 0.15 },
    horn: { voice: BRASS, gain: 0.36, shift: -12 },
    strum: { voice: { ...HARP, release: 0.15 }, gain: 0.18, pan: -0.4 },
  },
  sections: [
    { chords: canyonVerse, lines: { ...canyonBand, whistle: canyonTune } },
    { chords: canyonVerse, lines: { ...canyonBand, horn: canyonTune, snare: '. c6 . c6' } },
    { chords: canyonCallChords, lines: { ...canyonBand, whistle: canyonCall, snare: '. c6 . c6' } },
    { chords: canyonCallChords, lines: { ...canyonBand, horn: canyonCall } },
    {
      chords: canyonVerse,
      lines: { ...canyonBand, whistle: canyonTune, horn: canyonTune, snare: '. c6 . c6' },
    },
  ],
};

const iceVerse = 'E F# E F# C#m A B B';
const iceTune = `b5 . g#5 . e5 g#5 b5 . | a#5 - - c#6 - - f#5 . | b5 . g#5 . e5 g#5 d#6 . | c#6 - - a#5 - - . . |
  e6 . c#6 . g#5 . c#6 e6 | c#6 - - a5 - - e5 . | f#5 . b5 . d#6 . c#6 . | b5 - - - . . . .`;
const iceGlide = `c#5 - e5 a5 | f#5 - - d#5 | d#5 - g#5 b5 | g#5 - - . | a5 - g#5 e5 | g#5 - b4 e5 | e5 - c#5 a5 | f#5 - - .`;
const iceBand = {
  bass: '1 - . 1 . . 1 .',
  frost: '2 3 4 5 3 4 5 4 2 3 4 5 4 3 4 3',
  pad: '2+3+4',
  kick: 'c3 . c3 .',
  shaker: '. c8 . c8 . c8 c8 c8',
};
const iceGlideChords = 'A B G#m C#m A E A B';

/** Bells in E Lydian. */
export const ICE: Composition = {
  ...LOOP,
  barSeconds: 2.1,
  room: 0.7,
  chords: {
    E: 'e2 b3 e4 g#4 d#5',
    'F#': 'f#2 a#3 c#4 f#4 c#5',
    'C#m': 'c#3 c#4 e4 g#4 b4',
    A: 'a2 a3 e4 a4 c#5',
    B: 'b2 b3 d#4 f#4 c#5',
    'G#m': 'g#2 b3 d#4 g#4 b4',
  },
  parts: {
    ...RHYTHM,
    bell: { voice: BELL, gain: 0.42, pan: 0.15 },
    box: { voice: MUSIC_BOX, gain: 0.4, pan: 0.15, shift: -12 },
    flute: { voice: FLUTE, gain: 0.38 },
    frost: { voice: MARIMBA, gain: 0.13, pan: -0.45, shift: 12 },
    pad: { voice: PAD, gain: 0.08 },
  },
  sections: [
    { chords: iceVerse, lines: { ...iceBand, box: iceTune } },
    { chords: iceVerse, lines: { ...iceBand, bell: iceTune, snare: '. e6 . e6' } },
    { chords: iceGlideChords, lines: { ...iceBand, flute: iceGlide } },
    { chords: iceGlideChords, lines: { ...iceBand, flute: iceGlide, bell: iceGlide, snare: '. e6 . e6' } },
    { chords: iceVerse, lines: { ...iceBand, bell: iceTune, box: iceTune, snare: '. e6 . e6' } },
  ],
};

const worksVerse = 'Am Am Dm E Am F B7 E';
const worksTune = `a5 . e5 . a5 b5 c6 . | b5 a5 g#5 a5 e5 . . . | f5 . d5 . f5 g5 a5 . | g#5 f5 e5 d5 b4 . e5 . |
  a5 . e5 . a5 b5 c6 . | d6 c6 a5 c6 f5 . a5 . | b5 . f#5 . d#5 f#5 a5 . | g#5 . b5 . e5 - . .`;
const worksChime = `e5 - g5 - c6 - g5 - | b5 - - a5 g5 - d5 - | c5 - e5 - a5 - e5 - | g5 - - f5 e5 - b4 - |
  a4 c5 f5 a5 c6 - a5 - | g5 - e5 - c5 - e5 - | f5 e5 d5 f5 a5 - d6 - | b5 - g#5 - e5 . . .`;
const worksBand = {
  bass: '1 . 2 . 1 . 2 .',
  escapement: 'e6 . b5 . e6 . b5 .',
  cogs: '3 4 5 4 3 4 5 4 3 4 5 4 5 4 3 4',
  kick: 'c3 . c3 .',
};
const worksChimeChords = 'C G Am Em F C Dm E';

/** A ticking march in A minor. */
export const WORKS: Composition = {
  ...LOOP,
  barSeconds: 1.75,
  room: 0.35,
  chords: {
    Am: 'a2 e2 a3 c4 e4',
    Dm: 'd3 a2 a3 d4 f4',
    E: 'e2 b2 g#3 b3 e4',
    F: 'f2 c3 a3 c4 f4',
    B7: 'b2 f#2 a3 d#4 f#4',
    C: 'c3 g2 g3 c4 e4',
    G: 'g2 d3 g3 b3 d4',
    Em: 'e2 b2 g3 b3 e4',
  },
  parts: {
    ...RHYTHM,
    box: { voice: MUSIC_BOX, gain: 0.44, pan: 0.15 },
    bell: { voice: BELL, gain: 0.4, pan: 0.15 },
    horn: { voice: BRASS, gain: 0.32, shift: -12 },
    cogs: { voice: { ...HARP, release: 0.1 }, gain: 0.15, pan: -0.4 },
    escapement: { voice: THUD, gain: 0.14, pan: 0.45 },
  },
  sections: [
    { chords: worksVerse, lines: { ...worksBand, box: worksTune } },
    { chords: worksVerse, lines: { ...worksBand, horn: worksTune, snare: '. c6 . c6' } },
    { chords: worksChimeChords, lines: { ...worksBand, bell: worksChime } },
    {
      chords: worksChimeChords,
      lines: { ...worksBand, bell: worksChime, horn: worksChime, snare: '. c6 . c6' },
    },
    { chords: worksVerse, lines: { ...worksBand, box: worksTune, horn: worksTune, snare: '. c6 . c6' } },
  ],
};

const bossVerse = 'Cm Cm Ab G Cm Cm Db G';
const bossTune = `c5 . c5 eb5 . c5 g5 - | f#5 g5 . eb5 . c5 . . | c5 . c5 eb5 . c5 ab5 - | g5 - d5 . b4 - . . |
  c5 . c5 eb5 . g5 c6 - | b5 c6 . g5 . eb5 . . | f5 . ab5 f5 . db5 f5 . | d5 . g5 . b4 c5 d5 .`;
const bossRally = `f5 - - g5 ab5 - f5 - | g5 - - - eb5 - c5 - | f5 - - g5 ab5 - c6 - | g5 - - - - - . . |
  ab5 - - g5 ab5 - c6 - | bb5 - - f5 d5 - f5 - | g5 . g5 . b5 . b5 . | d6 - b5 g5 f5 d5 b4 .`;
const bossBand = {
  bass: '1 1 2 1 1 2 1 2',
  stabs: '3+4+5 . . 3+4+5 . . 3+4+5 .',
  kick: 'c3 c3 c3 c3',
  snare: '. c6 . c6 | . c6 . c6 | . c6 . c6 | . . c6 . . c6 c6 c6',
  shaker: '. c8 . c8 . c8 . c8',
};
const bossRallyChords = 'Fm Cm Fm Cm Ab Bb G G';

/** A chase in C minor. */
export const BOSS: Composition = {
  ...LOOP,
  barSeconds: 1.5,
  room: 0.2,
  chords: {
    Cm: 'c2 c3 g3 c4 eb4',
    Ab: 'ab2 eb3 ab3 c4 eb4',
    G: 'g2 d3 g3 b3 d4',
    Db: 'db2 db3 ab3 db4 f4',
    Fm: 'f2 f3 ab3 c4 f4',
    Bb: 'bb2 f3 bb3 d4 f4',
  },
  parts: {
    ...RHYTHM,
    chip: { voice: CHIP, gain: 0.4, pan: 0.15 },
    horn: { voice: BRASS, gain: 0.36, shift: -12 },
    stabs: { voice: BRASS, gain: 0.12, pan: -0.35 },
  },
  sections: [
    { chords: bossVerse, lines: { ...bossBand, horn: bossTune } },
    { chords: bossVerse, lines: { ...bossBand, chip: bossTune } },
    { chords: bossRallyChords, lines: { ...bossBand, horn: bossRally } },
    { chords: bossVerse, lines: { ...bossBand, chip: bossTune, horn: bossTune } },
    { chords: bossRallyChords, lines: { ...bossBand, chip: bossRally, horn: bossRally } },
  ],
};
