import type { Sound } from '../../src/audio/sound.js';
import type { Cells, PixelSize } from '../../src/terminal/cells.js';
import type { ColourDepth } from '../../src/terminal/palette.js';
import { Presenter } from '../../src/terminal/presenter.js';
import type { Display } from '../../src/terminal/terminal.js';
import { Preferences, type ScreenFlags } from '../../src/ui/preferences.js';
import { Stage } from '../../src/ui/stage.js';
import { testStorage } from './storage.js';

/** A clock that stands still until `ms` is changed. */
export function testClock(startsAt = Date.now()) {
  const clock = { ms: 0, elapsed: () => clock.ms, now: () => startsAt + clock.ms };
  return clock;
}

const opened: Stage[] = [];

/** A stage that was left open would go on with its sliced work, and save into a folder that its test has removed. */
export function closeStages() {
  for (const stage of opened.splice(0)) stage.close();
}

/** A stage in this process, with no terminal. Set `clock.ms`, and call `stage.handle` and `stage.frame`. */
export function offlineStage({
  cols = 80,
  rows = 24,
  releases = false,
  ascii = false,
  speech = false,
  depth = 3 as ColourDepth,
  cellPixels = undefined as PixelSize | undefined,
  flags = { ascii } as ScreenFlags,
  storage = testStorage(),
  clock = testClock(),
} = {}) {
  const presenter = new Presenter(depth);
  const heard: string[] = [];
  const said: string[] = [];
  /** Those of `said` that cut the one before short. */
  const cutIn: string[] = [];
  const display = {
    cols,
    rows,
    reportsReleases: releases,
    resolution: { cellPixels },
    /** The last frame, and the bytes that it took. */
    cells: undefined as Cells | undefined,
    bytes: Buffer.alloc(0) as Buffer,
    isReady: () => true,
    show(cells: Cells) {
      this.cells = cells;
      this.bytes = presenter.present(cells);
    },
    forget: () => presenter.forget(),
    bell() {},
    copy() {},
  } satisfies Display & Record<string, unknown>;
  const sound: Sound = {
    play: (effect) => void heard.push(effect),
    canSpeak: () => speech,
    speak(parts, _, options) {
      said.push(parts.map(({ text }) => text).join(''));
      if (!options?.waits) cutIn.push(said.at(-1)!);
    },
    playMusic() {},
    playAmbience() {},
    setLevel() {},
    close() {},
  };
  const stage = new Stage(display, sound, new Preferences(storage, { ...flags }, depth, sound), {
    clock,
    requestFrame() {},
    requestTimers() {},
    onEmpty() {},
  });
  opened.push(stage);
  return { stage, display, heard, said, cutIn, clock };
}
