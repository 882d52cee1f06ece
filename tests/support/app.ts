import { vi } from 'vitest';
import type { RunOptions } from '../../src/cli/run.js';
import { teabreak } from './command.js';
import { offlineSeat } from './offline-seat.js';
import { testClock, type offlineStage } from './stage.js';

type Options = Parameters<typeof offlineStage>[0] &
  Partial<Pick<RunOptions, 'env' | 'watcher'>> & { cwd?: string };

const FRAME_MS = 20;

/** Runs a command that opens a screen, in this process and on a clock that moves only when it is told to. */
export async function openApp(
  args: string[],
  { env, cwd, watcher, clock = testClock(), ...window }: Options = {},
) {
  let seat: ReturnType<typeof offlineSeat> | undefined;
  const { stderr } = await teabreak(args, {
    ...(watcher && { watcher }),
    env,
    cwd,
    clock,
    runStage(flags, storage, open) {
      storage.notices.hold();
      const { stage } = (seat = offlineSeat({ ...window, flags, storage, clock }));
      storage.notices.showWith((message) => stage.queueToast(message));
      open(stage);
    },
  });
  if (!seat) throw new Error(`No screen was opened. ${stderr}`);
  const { stage, display, send, mouse } = seat;
  const text = () => (stage.frame(), seat!.text());
  const app = {
    ...seat,
    text,
    /** For after a key that loads code, such as Enter on a card of the menu. */
    loaded: () => vi.dynamicImportSettled(),
    isClosed: () => stage.top === undefined,
    /** Lets time pass frame by frame, where `wait` takes it in one step. */
    play(ms: number) {
      for (let left = ms; left > 0; left -= FRAME_MS) seat!.wait(Math.min(left, FRAME_MS));
    },
    type(characters: string) {
      for (const text of characters) send(text === ' ' ? 'space' : text.toLowerCase(), { text });
    },
    paste: (text: string) => stage.handle({ type: 'paste', text }),
    click(col: number, row: number) {
      mouse('press', { col, row });
      mouse('release', { col, row });
    },
    clickOn(words: string) {
      const lines = text().split('\n');
      const row = lines.findIndex((line) => line.includes(words));
      if (row < 0) throw new Error(`"${words}" is not on the screen:\n${lines.join('\n')}`);
      app.click([...lines[row].split(words)[0]].length, row);
    },
    resize(cols: number, rows: number) {
      Object.assign(display, { cols, rows });
      stage.refresh();
      stage.frame();
    },
  };
  await app.loaded();
  stage.frame();
  return app;
}
