import { nextFloat, nextInt, pick, type Random } from '../../src/core/random.js';
import { keyBytes } from '../support/interactive-emulator.js';

const NAMED = [
  'enter',
  'enter',
  'space',
  'space',
  'tab',
  'shift+tab',
  'up',
  'down',
  'left',
  'right',
  'right',
  'backspace',
  'delete',
  'home',
  'end',
  'page-down',
];
// Text may end up in a setting that names a file or a command, so nothing here holds a slash.
const CHARACTERS = [...'abcdefghijklmnoprstuvwxyzAJKZ0123456789?+-{}#日é🍅'];
const PASTES = [
  '{bold}x{red-fg}',
  '\x1b[31mred\x07',
  'two\r\nlines',
  '#S =1+1',
  '👨‍👩‍👧 日本語 e\u0301\u200b',
  'long '.repeat(600),
  '',
];
// Nor Ctrl+C, nor Ctrl+Z, after which the terminal itself turns other stray bytes into signals.
const BARRED_BYTES = [...Buffer.from('/\x03\x1a')];

export function oneEvent(random: Random, cols: number, rows: number): string | Buffer {
  const at = () => `${nextInt(random, 1, cols + 2)};${nextInt(random, 1, rows + 1)}`;
  const roll = nextFloat(random);
  if (roll < 0.35) return keyBytes(pick(random, NAMED));
  if (roll < 0.55) return pick(random, CHARACTERS);
  if (roll < 0.67) return ((place) => `\x1b[<0;${place}M\x1b[<0;${place}m`)(at());
  if (roll < 0.87)
    return `\x1b[<${pick(random, [0, 2, 32, 32, 35, 35, 64, 65])};${at()}${pick(random, ['M', 'M', 'm'])}`;
  if (roll < 0.94) return `\x1b[${pick(random, [32, 97, 100, 120])};1:${nextInt(random, 1, 3)}u`;
  if (roll < 0.96) return `\x1b[200~${pick(random, PASTES)}\x1b[201~`;
  if (roll < 0.968) return pick(random, ['\x1b[O', '\x1b[I', 'q', keyBytes('escape'), keyBytes('escape')]);
  return Buffer.from(
    Array.from({ length: nextInt(random, 1, 4) }, () => nextInt(random, 0, 255)).filter(
      (byte) => !BARRED_BYTES.includes(byte),
    ),
  );
}

export function anySize(random: Random): [number, number] {
  const roll = nextFloat(random);
  if (roll < 0.15) return [nextInt(random, 1, 12), nextInt(random, 1, 5)];
  if (roll < 0.35) return [nextInt(random, 1, 90), nextInt(random, 1, 45)];
  if (roll < 0.4)
    return pick(random, [
      [400, 120],
      [1, 1],
      [400, 1],
      [1, 120],
      [nextInt(random, 72, 400), nextInt(random, 20, 120)],
    ]);
  return [nextInt(random, 72, 110), nextInt(random, 20, 32)];
}
