import { rmSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import { home, PROGRAM } from '../support/command.js';
import { bareNodeMs, medians, ratioFigure } from './measure.js';

const SCREENS = [[], ['study'], ['letters'], ['dots'], ['bridge'], ['hop']];
const FRAME_END = '\x1b[?2026l';

/** From starting Node in a pty until it has written the mark. */
function timeTo(mark: string, args: string[]) {
  const env = { ...process.env, COLORTERM: 'truecolor', FORCE_COLOR: '3', LANG: 'C.UTF-8' };
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cols: 80,
    rows: 24,
    name: 'xterm-256color',
    cwd: home(),
    env,
  });
  let output = '';
  let elapsed: number | undefined;
  child.onData((data) => {
    if (elapsed !== undefined || !(output += data).includes(mark)) return;
    elapsed = performance.now() - start;
    child.kill('SIGTERM');
  });
  return new Promise<number>((resolve, reject) =>
    child.onExit(() => (elapsed ? resolve(elapsed) : reject(new Error(output)))),
  );
}

export async function measure() {
  const [node, ...screens] = await medians(
    21,
    bareNodeMs,
    ...SCREENS.map((args) => () => timeTo(FRAME_END, [PROGRAM, ...args])),
  );
  const firstEver = () => {
    rmSync(new URL('../../dist/compiled', import.meta.url), { recursive: true, force: true });
    return timeTo(FRAME_END, [PROGRAM]);
  };
  const [nodeAgain, cold] = await medians(11, bareNodeMs, firstEver);
  const coldFigure = {
    ...ratioFigure('the menu, with no compiled code kept yet', cold, nodeAgain, Infinity),
    target: 'none',
  };
  const figures = screens.map((time, index) =>
    ratioFigure(`first frame of ${SCREENS[index][0] ?? 'the menu'} / bare Node`, time, node, 3),
  );
  return [...figures, coldFigure];
}
