import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { nextFloat, nextInt, pick, seedRandom, type Random } from '../../src/core/random.js';
import { home } from '../support/command.js';
import { keyBytes, Pty } from '../support/pty.js';

/** Each way in, with the keys that lead from it to a screen that chance would seldom reach. */
export const ENTRANCES: { args: string[]; keys?: string[] }[] = [
  { args: [] },
  { args: ['settings'] },
  { args: ['study'] },
  { args: ['study', '25'] },
  { args: ['letters'], keys: ['enter'] },
  { args: ['letters', '--mode', 'trace'], keys: ['enter'] },
  { args: ['dots', '--mode', 'moves'], keys: ['enter'] },
  { args: ['dots'], keys: ['l'] },
  { args: ['dots'], keys: ['j', 'enter'] },
  { args: ['bridge'], keys: ['enter'] },
  { args: ['hop'] },
  { args: ['hop'], keys: ['enter', 'enter'] },
];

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
const BATCH = 100;

function oneEvent(random: Random, cols: number, rows: number): string | Buffer {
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

function anySize(random: Random): [number, number] {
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

/** Throws if a program crashes, stops answering or leaves the terminal changed. Returns how often it was started. */
export async function runMonkey(
  seed: string,
  { args, keys = [] }: (typeof ENTRANCES)[number],
  events: number,
) {
  const random = seedRandom(seed);
  const env = { PATH: '', HOME: home(), TEABREAK_HOME: '' };
  let [sent, starts] = [0, 0];
  while (sent < events) {
    // Every other start finds what the one before it stored.
    mkdirSync((env.TEABREAK_HOME = `${home()}/${starts++ >> 1}`), { recursive: true });
    const flags = nextFloat(random) < 0.25 ? ['--ascii'] : [];
    const pty = new Pty([...args, '--mute', ...flags], { env, releases: nextFloat(random) < 0.5 });
    try {
      await pty.until(() => pty.output.includes('\x1b[?2026l'), 'a first frame');
      pty.press(...keys);
      for (let batch = 0; batch < 30 && sent < events && pty.running; batch++, sent += BATCH) {
        if (nextFloat(random) < 0.4) pty.resize(...anySize(random));
        for (let event = 1; event <= BATCH; event++) {
          pty.send(oneEvent(random, pty.xterm.cols, pty.xterm.rows));
          if (event % 10 === 0) await sleep(4);
        }
        // The end of any open sequence, then Ctrl+L, which a live program answers with a frame.
        const before = pty.output.length;
        await pty.until(
          () => (pty.send('\x07\x1b[201~\x0c'), pty.output.length > before || !pty.running),
          'an answer',
        );
      }
      pty.send('\x1b[201~\x03');
      await pty.until(() => !pty.running, 'the exit');
      const status = await pty.exited;
      if (status !== 0 || !pty.isRestored()) {
        throw new Error(
          `Seed ${seed}, teabreak ${args.join(' ')}: status ${status}, last words ${JSON.stringify(pty.output.slice(-300))}`,
        );
      }
    } finally {
      await pty.stop();
    }
  }
  return starts;
}
