import { supportsColor } from 'chalk';
import type { ColourDepth } from './palette.js';

const FIRST_TRUE_COLOUR_XTERM = 331;

/** xterm removes COLORTERM, by which chalk would know of its true colour. GNU screen cannot pass that on. */
function isTrueColourXterm({ XTERM_VERSION = '', STY, FORCE_COLOR }: NodeJS.ProcessEnv): boolean {
  return !STY && !FORCE_COLOR && Number(/\((\d+)\)/.exec(XTERM_VERSION)?.[1]) >= FIRST_TRUE_COLOUR_XTERM;
}

/** ssh passes on TERM but not COLORTERM, and chalk gives these names little colour or none. */
function isTrueColourTerm({ TERM = '', FORCE_COLOR }: NodeJS.ProcessEnv): boolean {
  return !FORCE_COLOR && process.stdout.isTTY && /^(alacritty|foot|contour|rio)\b|-direct$/.test(TERM);
}

export function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 0;
  if (isTrueColourTerm(process.env)) return 3;
  if (!supportsColor) return 0;
  return supportsColor.level === 2 && isTrueColourXterm(process.env) ? 3 : supportsColor.level;
}

/** The character set that the locale names, such as `UTF-8` or `ISO-8859-1`, if it names one. */
export function localeCharset(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return /\.([^@]+)/.exec(env.LC_ALL || env.LC_CTYPE || env.LANG || '')?.[1];
}

/** A locale that names no set, as `C` in a container, almost always sits in a UTF-8 terminal. */
export function hasUnicode(env: NodeJS.ProcessEnv = process.env): boolean {
  return /^utf-?8$/i.test(localeCharset(env) ?? 'utf8');
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}
