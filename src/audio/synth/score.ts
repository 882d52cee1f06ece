import { noise } from '../../core/random.js';
import { master, mixInto, reverberate } from './mix.js';
import { pitchOf, renderTone, type Tone, type Instrument } from './tone.js';

export const MUSIC_RATE = 22_050;
/** The tail of an endless score is heard under its next round, so it is faded only enough not to click. */
const ENDLESS_FADE_SECONDS = 0.25;

interface Part {
  voice: Instrument;
  gain: number;
  /** From -1, left, to 1, right. */
  pan?: number;
  /** Semitones to add to each note. */
  shift?: number;
  /** Semitones by which each note slides, for drums. */
  slide?: number;
}

/**
 * A line of music is bars between `|`, repeated to fill its section. The words of a bar share it equally:
 * a note (`f#4`), a digit for that note of the bar's chord, `-` to hold, or `.` to rest. `+` joins notes.
 */
interface Section {
  /** A chord's name for each bar. */
  chords: string;
  /** A line for each part that plays. */
  lines: Record<string, string>;
}

export interface Composition {
  barSeconds: number;
  /** How late the second and fourth of every four eighths come, as a share of an eighth. */
  swing?: number;
  /** The share of reverberation. */
  room: number;
  peak: number;
  /** Seconds for the last bar to ring out. */
  tail: number;
  /** It has no ending: the first bar follows the last in time, over the tail. */
  isEndless?: true;
  /** Each chord's notes, from the bass up. */
  chords: Record<string, string>;
  parts: Record<string, Part>;
  sections: Section[];
}

type Note = Tone & { at: number; part: Part };

const words = (text: string): string[] => text.trim().split(/\s+/);

function notesOfLine(score: Composition, part: Part, line: string, chords: string[], start: number): Note[] {
  const bars = line.split('|').map(words);
  if (chords.length % bars.length !== 0) throw new Error(`"${line}" does not fit ${chords.length} bars`);
  const notes: Note[] = [];
  let held: Note[] = [];
  chords.forEach((chord, bar) => {
    const steps = bars[bar % bars.length];
    const step = score.barSeconds / steps.length;
    const chordNotes = words(score.chords[chord]);
    steps.forEach((word, i) => {
      if (word === '-') return held.forEach((note) => (note.length += step));
      const late = steps.length === 8 && i % 2 === 1 ? (score.swing ?? 0) * step : 0;
      held = (word === '.' ? [] : word.split('+')).map((name) => {
        const pitch = pitchOf(/^\d$/.test(name) ? chordNotes[Number(name) - 1] : name) + (part.shift ?? 0);
        const at = start + bar * score.barSeconds + i * step + late;
        return {
          part,
          voice: part.voice,
          pitch,
          to: pitch + (part.slide ?? 0),
          at,
          length: step * 0.9 - late,
        };
      });
      notes.push(...held);
    });
  });
  return notes;
}

/** The length of its bars, without the tail. */
export function roundSeconds({ sections, barSeconds }: Composition): number {
  return sections.flatMap(({ chords }) => words(chords)).length * barSeconds;
}

export function arrange(score: Composition): { notes: Note[]; seconds: number } {
  const notes: Note[] = [];
  let start = 0;
  for (const section of score.sections) {
    const chords = words(section.chords);
    for (const [part, line] of Object.entries(section.lines))
      notes.push(...notesOfLine(score, score.parts[part], line, chords, start));
    start += chords.length * score.barSeconds;
  }
  return { notes, seconds: start + score.tail };
}

/** The left and right channels. */
export function renderScore(score: Composition): Float32Array[] {
  const { notes, seconds } = arrange(score);
  const channels = [0, 1].map(() => new Float32Array(Math.round(seconds * MUSIC_RATE)));
  // Most notes come back many times, and are synthesised once.
  const rendered = new Map<string, Float32Array>();
  const parts = Object.values(score.parts);
  notes.forEach((note, i) => {
    const key = `${parts.indexOf(note.part)} ${note.pitch} ${note.length.toFixed(3)}`;
    if (!rendered.has(key)) rendered.set(key, renderTone(note, MUSIC_RATE));
    // No player strikes every note alike, or exactly on time.
    const gain = note.part.gain * (0.85 + 0.15 * noise(i));
    const start = Math.round((note.at + 0.008 * noise(-i)) * MUSIC_RATE);
    const pan = note.part.pan ?? 0;
    mixInto(channels[0], rendered.get(key)!, start, gain * (1 - pan));
    mixInto(channels[1], rendered.get(key)!, start, gain * (1 + pan));
  });
  channels.forEach((channel, side) =>
    mixInto(channel, reverberate(channel, MUSIC_RATE, 1 + side * 0.07), 0, score.room),
  );
  master(channels, score.peak, (score.isEndless ? ENDLESS_FADE_SECONDS : score.tail) * MUSIC_RATE);
  return channels;
}
