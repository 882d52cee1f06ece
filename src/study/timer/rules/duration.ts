import { twoDigits } from '../../../core/local-date.js';
import { LONGEST_PHASE_MS, MINUTE_MS } from './timer.js';

type DurationReading = { ms: number } | { problem: string };

const LONGEST_TEXT = 40;
const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const part = (units: string): string => `(?:${NUMBER} *(?:${units}) *)?`;
const WITH_UNITS = new RegExp(
  `^${part('hours?|hrs?|h')}${part('minutes?|mins?|m')}${part('seconds?|secs?|s')}$`,
);

/** Reads `25` (minutes), `25m`, `90s`, `1h30m`, `1h30` or `1.5 hours`, to the nearest second. */
export function readDuration(text: string): DurationReading {
  const typed = text.trim();
  const shown = typed.length > LONGEST_TEXT ? `${typed.slice(0, LONGEST_TEXT)}...` : typed;
  const spelt = shown.toLowerCase().replace(/^[\d.]+$|^[\d.]+ *h[a-z]* *\d+$/, '$&m');
  const match = typed === '' ? null : WITH_UNITS.exec(spelt);
  if (!match) return { problem: `"${shown}" is not a duration. Try 25, 25m, 90s or 1h30m.` };
  const [, hours = 0, minutes = 0, seconds = 0] = match;
  const ms = Math.round(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  if (ms === 0) return { problem: `"${shown}" is too short. The least is 1 second.` };
  if (ms > LONGEST_PHASE_MS) {
    return { problem: `"${shown}" is too long. The most is ${LONGEST_PHASE_MS / MINUTE_MS / 60} hours.` };
  }
  return { ms };
}

/** `24:59` or `1:30:00`. It rounds up, so 00:00 shows only when the time is over. */
export function countdownText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ''}${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}

/** `40 s`, `25 min`, `2 h` or `1 h 15`. */
export function spanText(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes === 0 && ms >= 1000) return `${Math.floor(ms / 1000)} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 === 0 ? '' : ` ${twoDigits(minutes % 60)}`}`;
}

/** The local time of day, as `14:25`. */
export function timeOfDayText(instant: number): string {
  const date = new Date(instant);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
