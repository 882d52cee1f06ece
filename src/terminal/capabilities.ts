import type { ColourDepth } from './palette.js';

const FIRST_TRUE_COLOUR_XTERM = 331;
/** ssh passes on TERM but not COLORTERM, so these are known by name. */
const TRUE_COLOUR_TERMS = /^(alacritty|foot|contour|rio|wezterm|xterm-kitty|xterm-ghostty)\b|-direct$/;
const COLOUR_TERMS = /^(screen|xterm|vt100|vt220|rxvt)|color|ansi|cygwin|linux/i;

/** What the terminal claims. chalk's guess is made for logs: it takes `CI` to mean that nobody is looking. */
function claimedDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const { TERM = '', COLORTERM = '', TERM_PROGRAM, XTERM_VERSION = '' } = env;
  if (TERM === 'dumb') return 0;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || TRUE_COLOUR_TERMS.test(TERM)) return 3;
  if (process.platform === 'win32' || TERM_PROGRAM === 'iTerm.app') return 3;
  // xterm removes COLORTERM, and gives its version instead.
  const isNewXterm = Number(/\((\d+)\)/.exec(XTERM_VERSION)?.[1]) >= FIRST_TRUE_COLOUR_XTERM;
  const says256 = /-256(color)?$/i.test(TERM);
  // Its own TERM is plain `xterm` unless it was built otherwise.
  if (isNewXterm && (says256 || TERM === 'xterm')) return 3;
  if (says256) return 2;
  // tmux takes 256 colours whatever it calls itself, and passes on the nearest that its terminal has.
  if (env.TMUX || TERM.startsWith('tmux') || TERM_PROGRAM === 'Apple_Terminal') return 2;
  return COLORTERM || COLOUR_TERMS.test(TERM) ? 1 : 0;
}

/** GNU screen 4 reads true colour as a row of other styles, though it hands on its terminal's claim to it. */
export function isInGnuScreen({ STY, TERM = '' }: NodeJS.ProcessEnv = process.env): boolean {
  return Boolean(STY) || TERM.startsWith('screen.');
}

export function colourDepth(
  env: NodeJS.ProcessEnv = process.env,
  isTerminal = process.stdout.isTTY,
): ColourDepth {
  const { NO_COLOR, FORCE_COLOR } = env;
  if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 0;
  if (!isTerminal && FORCE_COLOR === undefined) return 0;
  const least = FORCE_COLOR === undefined ? 0 : Number.parseInt(FORCE_COLOR) || 1;
  return Math.min(Math.max(claimedDepth(env), least), isInGnuScreen(env) ? 2 : 3) as ColourDepth;
}

/** The character set that the locale names, such as `UTF-8` or `ISO-8859-1`, if it names one. */
export function localeCharset(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return /\.([^@]+)/.exec(env.LC_ALL || env.LC_CTYPE || env.LANG || '')?.[1];
}

/** A locale that names no set, as `C` in a container, almost always sits in a UTF-8 terminal. */
export function hasUnicode(env: NodeJS.ProcessEnv = process.env): boolean {
  return /^utf-?8$/i.test(localeCharset(env) ?? 'utf8');
}

/** The usual fonts of the Linux console have no part of a block, not even a half. */
export function hasBlocks(env: NodeJS.ProcessEnv = process.env): boolean {
  return hasUnicode(env) && !/^(screen\.)?linux\b/.test(env.TERM ?? '');
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}
