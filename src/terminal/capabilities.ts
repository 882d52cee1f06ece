import { supportsColor } from 'chalk';
import type { ColourDepth } from './palette.js';

export function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 0;
  return supportsColor ? supportsColor.level : 0;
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
