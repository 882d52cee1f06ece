import { keyEvent, type InputEvent, type KeyEvent, type MouseEvent, type Reply } from './events.js';
import { isOtherScript, shortcutOf } from './layouts.js';
import { controlReply } from './replies.js';

const BY_FINAL: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  P: 'f1',
  Q: 'f2',
  S: 'f4',
};
const BY_TILDE: Record<number, string> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
};
const BY_CODE: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};

// The kitty protocol numbers keys without a character in the private use area; the keypad's come in this order.
const KEYPAD_START = 57399;
const KEYPAD = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'page-up',
  'page-down',
  'home',
  'end',
  'insert',
  'delete',
];
const ACTIONS = ['press', 'press', 'repeat', 'release'] as const;

/** Empty for a code that is missing or types nothing. */
function characterOf(code: number): string {
  const character = code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  return /[\p{Cc}\p{Cs}\p{Co}]/u.test(character) ? '' : character;
}

/** The key behind one plain character or control byte. */
export function characterKey(code: number): KeyEvent | undefined {
  const text = characterOf(code);
  if (text) return keyEvent(BY_CODE[code] ?? shortcutOf(text), { text });
  if (BY_CODE[code]) return keyEvent(BY_CODE[code]);
  return code >= 1 && code <= 26 ? keyEvent(String.fromCharCode(code + 96), { ctrl: true }) : undefined;
}

type Modifiers = Pick<KeyEvent, 'shift' | 'alt' | 'ctrl' | 'action'>;

function modifiers([mask = 1, action = 1]: number[] = []): Modifiers {
  const bits = Math.max(mask - 1, 0);
  const altSuperHyperOrMeta = 2 | 8 | 16 | 32;
  return {
    shift: !!(bits & 1),
    alt: !!(bits & altSuperHyperOrMeta),
    ctrl: !!(bits & 4),
    action: ACTIONS[action] ?? 'press',
  };
}

function kittyKey([[code, shifted, base], mods, typed = []]: number[][]): KeyEvent | undefined {
  const held = modifiers(mods);
  const [own, place] = [characterOf(code), BY_CODE[base] ?? characterOf(base)];
  const character = (held.shift && characterOf(shifted)) || own;
  const reported = typed.map(characterOf).join('');
  const name = BY_CODE[code] ?? KEYPAD[code - KEYPAD_START];
  const isChord = held.ctrl || held.alt;
  const details = { ...held, ...(place && { place }) };
  // Option on a Mac, and AltGr, choose another character: Option+L is a German keyboard's only `@`.
  if (isChord && !name && reported && reported.toLowerCase() !== character.toLowerCase())
    return keyEvent(reported.toLowerCase(), { ...details, ctrl: false, alt: false, text: reported });
  const goesByPlace = isChord ? code > 127 : isOtherScript(own);
  const key = name ?? ((goesByPlace && place) || shortcutOf(reported || character));
  if (!key) return undefined;
  // Ctrl+[ is Esc in every other terminal, and people who use vi type it so.
  if (key === '[' && held.ctrl) return keyEvent('escape', { action: held.action });
  return keyEvent(key, { ...details, text: isChord ? '' : reported || character });
}

function mouse([[bits], [col], [row]]: number[][], released: boolean): MouseEvent | undefined {
  const place = { type: 'mouse', col: col - 1, row: row - 1 } as const;
  const withoutModifiers = bits & ~(4 | 8 | 16);
  if (withoutModifiers === 0) return { ...place, action: released ? 'release' : 'press' };
  const action = ({ 32: 'drag', 35: 'hover', 64: 'wheel-up', 65: 'wheel-down' } as const)[withoutModifiers];
  return action && !released ? { ...place, action } : undefined;
}

const numbers = (parameters: string): number[][] =>
  parameters.split(';').map((field) => field.split(':').map(Number));

/** The meaning of `CSI parameters final`, or undefined if it has none for us. */
export function controlSequence(parameters: string, final: string): InputEvent | Reply | undefined {
  if (/^<\d{1,3}(;-?\d{1,5}){2}[Mm]$/.test(parameters + final))
    return mouse(numbers(parameters.slice(1)), final === 'm');
  const reply = controlReply(parameters + final);
  if (reply || !/^[\d;:]*$/.test(parameters)) return reply;
  if (parameters === '' && (final === 'I' || final === 'O')) return { type: 'focus', focused: final === 'I' };
  if (final === 'Z') return keyEvent('tab', { shift: true });
  const fields = numbers(parameters);
  if (final === 'u') return kittyKey(fields);
  // xterm's modifyOtherKeys, which a resource or tmux's extended-keys may have turned on.
  if (final === '~' && fields[0][0] === 27 && fields.length === 3) return kittyKey([fields[2], fields[1]]);
  const key = final === '~' ? BY_TILDE[fields[0][0]] : fields[0][0] <= 1 && BY_FINAL[final];
  return key ? keyEvent(key, modifiers(fields[1])) : undefined;
}

/** The meaning of `ESC O final`, which arrows and the keypad send in application mode. */
export function shiftedSequence(final: string): KeyEvent | undefined {
  const key = { ...BY_FINAL, R: 'f3', M: 'enter' }[final];
  return key ? keyEvent(key) : undefined;
}
