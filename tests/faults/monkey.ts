import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { nextFloat, seedRandom } from '../../src/core/random.js';
import { home } from '../support/command.js';
import { Pty } from '../support/pty.js';
import { anySize, oneEvent } from './random-input.js';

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

const BATCH = 100;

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
