import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { home, PROGRAM } from '../support/command.js';
import { Emulator } from '../support/emulator.js';
import { bareNodeMs, medians, ratioFigure } from './measure.js';

const SCREENS = [[], ['study'], ['letters'], ['dots'], ['bridge'], ['hop']];
const SIZE = { cols: 80, rows: 24 };
const ROUNDS = 15;
const FRAME_END = '\x1b[?2026l';
const WATCH_MS = 600;
/** A picture that moves never has quite the same number of blocks twice. */
const WHOLE_SHARE = 0.95;

/** A screen's first frames, each with the time since Node was started. They are read later, to cost it nothing. */
async function firstFrames(args: string[]) {
  const env = { ...process.env, COLORTERM: 'truecolor', LANG: 'C.UTF-8', FORCE_COLOR: '3' };
  const frames: { ms: number; bytes: string }[] = [];
  const start = performance.now();
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    ...SIZE,
    name: 'xterm-256color',
    cwd: home(),
    env,
  });
  const exited = new Promise((resolve) => child.onExit(resolve));
  let rest = '';
  const begun = new Promise<void>((resolve) =>
    child.onData((data) => {
      const parts = (rest + data).split(FRAME_END);
      rest = parts.pop()!;
      for (const bytes of parts) {
        frames.push({ ms: performance.now() - start, bytes });
        // Unanswered, the screen would take the link for a slow one and hold frames back.
        child.write('\x1b[0n');
        resolve();
      }
    }),
  );
  if (await Promise.race([begun, exited])) throw new Error(`No frame came: ${rest}`);
  await sleep(WATCH_MS);
  const seen = [...frames];
  child.kill('SIGTERM');
  await exited;
  return seen;
}

/** When the words and the pictures were all on the screen. */
async function startUpMs(args: string[]) {
  const terminal = new Emulator(SIZE.cols, SIZE.rows);
  const screens = [];
  for (const { ms, bytes } of await firstFrames(args)) {
    await terminal.feed(bytes);
    const text = terminal.text();
    screens.push({ ms, hasWords: /[a-z]{4}/.test(text), blocks: text.match(/[▀-▟]/g)?.length ?? 0 });
  }
  const finalBlocks = screens.at(-1)!.blocks;
  const whole = screens.find(({ hasWords, blocks }) => hasWords && blocks >= WHOLE_SHARE * finalBlocks);
  if (!whole || finalBlocks < 50)
    throw new Error(`The screen stayed unfinished:
${terminal.text()}`);
  return whole.ms;
}

export async function measure() {
  const figures = [];
  for (const args of SCREENS) {
    const [node, whole] = await medians(ROUNDS, bareNodeMs, () => startUpMs(args));
    figures.push(ratioFigure(`whole picture of ${args[0] ?? 'the menu'} / bare Node`, whole, node, 6));
  }
  return figures;
}
