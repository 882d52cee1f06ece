import type { Ambience } from './ambience.js';
import type { SoundLevel } from './level.js';

/** A piece of music: one of our own scores by name, or a user's file. */
export type Track = { score: string } | { file: string };

/** A piece of an utterance. A speech program reads the text, unless it takes one of the notations that are given. */
export interface SpeechPart {
  text: string;
  /** In eSpeak's notation. */
  phonemes?: string;
  ipa?: string;
}

/** What screens know of audio. No call throws or makes a noise while muted, and only the first in a language blocks. */
export interface Sound {
  /** Plays `sounds/<effect>.wav`. */
  play(effect: string): void;
  /** Whether `speak` would be heard now, in a language such as `es` or `pt-BR`. */
  canSpeak(language: string): boolean;
  /** Says the parts where the system has a voice for the language. Unless it `waits`, it cuts short what was being said. */
  speak(parts: readonly SpeechPart[], language: string, options?: { waits: boolean }): void;
  /** Loops the tracks in order, or stops with none. `level` runs to 100. Asking again for what is playing changes nothing. */
  playMusic(tracks: readonly Track[], level?: number): void;
  /** Loops these layers beside any music, or stops with none. Asking again changes nothing here either. */
  playAmbience(ambience: Ambience): void;
  /** Takes effect at once, on music and ambience too. */
  setLevel(level: SoundLevel): void;
  /** Ends every player. Synchronous, so that it also works as the process ends. */
  close(): void;
}
