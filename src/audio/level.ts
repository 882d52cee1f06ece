export interface SoundLevel {
  mute: boolean;
  /** From 0 to 100. */
  volume: number;
}

/** The amplitude, from 0 to 1. It is the square of the volume, so that the steps sound even. */
export function gainOf(level: SoundLevel): number {
  return level.mute ? 0 : (level.volume / 100) ** 2;
}

/** For programs whose volume runs to 100. The least gain is still heard. */
export const percentOf = (gain: number): number => Math.ceil(gain * 100);
