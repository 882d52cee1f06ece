import type { Instrument } from './tone.js';

/** A pure tone, for slides and bubbles. */
// prettier-ignore
export const SINE: Instrument = {
  overtones: [[1, 1, 0.25], [2, 0.12, 0.1]],
  attack: 0.004, release: 0.04,
};

// prettier-ignore
export const MARIMBA: Instrument = {
  overtones: [[1, 1, 0.16], [4, 0.28, 0.03], [9.2, 0.06, 0.01]],
  attack: 0.002, release: 0.08,
};

// prettier-ignore
export const BELL: Instrument = {
  overtones: [[1, 1, 0.55], [2, 0.3, 0.3], [3.01, 0.12, 0.15], [5.4, 0.05, 0.05]],
  attack: 0.002, release: 0.2,
};

// prettier-ignore
export const MUSIC_BOX: Instrument = {
  overtones: [[1, 1, 1], [2, 0.16, 0.5], [4.02, 0.1, 0.2], [6.27, 0.04, 0.05]],
  attack: 0.003, release: 0.9,
};

/** An electric piano. */
// prettier-ignore
export const KEYS: Instrument = {
  overtones: [[1, 1, 1.7], [1.003, 0.3, 1.7], [2, 0.38, 0.8], [3, 0.12, 0.4], [7, 0.035, 0.06]],
  attack: 0.006, release: 0.3,
};

// prettier-ignore
export const HARP: Instrument = {
  overtones: [[1, 1, 0.9], [2, 0.45, 0.45], [3, 0.22, 0.25], [4, 0.1, 0.14], [5, 0.05, 0.08]],
  attack: 0.004, release: 0.6,
};

// prettier-ignore
export const FLUTE: Instrument = {
  overtones: [[1, 1, 5], [2, 0.22, 4], [3, 0.07, 2]],
  breath: { gain: 0.07, decay: 0.25, width: 0.3 },
  attack: 0.05, release: 0.14, vibrato: 0.005,
};

// prettier-ignore
export const PAD: Instrument = {
  overtones: [[0.998, 0.7, 9], [1.002, 0.5, 9], [2.003, 0.2, 6], [2.996, 0.07, 4]],
  attack: 0.7, release: 1,
};

// prettier-ignore
export const BASS: Instrument = {
  overtones: [[1, 1, 1.1], [2, 0.45, 0.5], [3, 0.16, 0.25], [4, 0.05, 0.12]],
  attack: 0.008, release: 0.09,
};

/** A square wave with its edge taken off. */
// prettier-ignore
export const CHIP: Instrument = {
  overtones: [[1, 1, 0.7], [3, 0.3, 0.4], [5, 0.13, 0.25], [7, 0.05, 0.15]],
  attack: 0.004, release: 0.05, vibrato: 0.004,
};

// prettier-ignore
export const BRASS: Instrument = {
  overtones: [[1, 1, 1.6], [2, 0.55, 1.1], [3, 0.33, 0.7], [4, 0.17, 0.5], [5, 0.08, 0.3]],
  attack: 0.02, release: 0.09, vibrato: 0.005,
};

// prettier-ignore
export const THUD: Instrument = {
  overtones: [[1, 1, 0.07], [2, 0.35, 0.035]],
  breath: { gain: 0.25, decay: 0.015, width: 1 },
  attack: 0.002, release: 0.04,
};

export const BRUSH: Instrument = {
  overtones: [],
  breath: { gain: 1, decay: 0.055, width: 1 },
  attack: 0.003,
  release: 0.05,
};

export const SHAKER: Instrument = {
  overtones: [],
  breath: { gain: 1, decay: 0.018, width: 0.6 },
  attack: 0.004,
  release: 0.02,
};

export const RUMBLE: Instrument = {
  overtones: [],
  breath: { gain: 1, decay: 0.3, width: 0.9 },
  attack: 0.005,
  release: 0.12,
};
