import { characterOf, type Cells } from '../../src/terminal/cells.js';
import { type KeyEvent, keyEvent } from '../../src/terminal/events.js';
import { Emulator } from './emulator.js';
import { offlineStage } from './stage.js';

export function textOf({ cols, rows, glyph }: Cells) {
  const line = (row: number) => [...glyph.subarray(row * cols, (row + 1) * cols)].map(characterOf).join('');
  return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
}

/** A player at a stage in this process, on a clock that moves only when it is told to. */
export function offlineSeat(options?: Parameters<typeof offlineStage>[0]) {
  const { stage, display, heard, said, cutIn, clock } = offlineStage(options);
  const send = (key: string, details?: Partial<KeyEvent>) => stage.handle(keyEvent(key, details));
  return {
    stage,
    display,
    heard,
    said,
    cutIn,
    clock,
    send,
    wait(ms: number) {
      clock.ms += ms;
      stage.frame();
    },
    /** Lets time pass without drawing. */
    skip(ms: number) {
      clock.ms += ms;
      stage.top?.update?.(clock.ms);
    },
    press(...keys: string[]) {
      for (const key of keys) send(key);
    },
    key(key, action) {
      send(key, { action });
    },
    mouse(action, { col, row }) {
      stage.handle({ type: 'mouse', action, col, row });
    },
    /** The characters of the last frame. */
    text: () => textOf(display.cells!),
    async screen() {
      const screen = new Emulator(display.cols, display.rows);
      display.forget();
      stage.frame();
      await screen.feed(display.bytes);
      return screen;
    },
  };
}
