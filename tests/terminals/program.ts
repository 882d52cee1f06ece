import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize } from 'node:v8';
import type { Desktop } from './desktop.js';
import type { Frame, Way } from './reference.js';
import { until } from './until.js';

const PROGRAM = resolve(process.env.TERMINALS_PROGRAM ?? 'bin/teabreak.js');

/** The program under test, as `probe.cjs` reports it. */
export class Program {
  private holds = 0;

  /** The shell's `teabreak` needs the variables that this sets, so it comes before the window. */
  constructor(private readonly desktop: Desktop) {
    Object.assign(desktop.env, {
      NODE: process.execPath,
      PROGRAM,
      PROBE: resolve('tests/terminals/probe.cjs'),
      PROBE_FOLDER: desktop.folder,
      TEABREAK_HOME: desktop.path('data'),
    });
    desktop.cleanUps.push(() => this.stopTimer());
  }

  /** Makes the next launch a first one, but for being silent. */
  reset() {
    for (const name of ['data', 'state.json'])
      rmSync(this.desktop.path(name), { recursive: true, force: true, maxRetries: 10 });
    mkdirSync(this.desktop.path('data'), { recursive: true });
    writeFileSync(this.desktop.path('data/settings.json'), JSON.stringify({ version: 1, mute: true }));
  }

  /** This also ends the timer's watcher, which outlives a window. */
  stopTimer() {
    return this.desktop.run(process.execPath, [PROGRAM, 'timer', 'stop']);
  }

  /** `way` is how the latest frame was drawn, and the others tell of the images that were sent since the launch. */
  get state(): { way?: Way; protocol?: Way; kittyPixels: number; words: string } {
    return JSON.parse(this.desktop.read('state.json') || '{"kittyPixels": 0, "words": ""}');
  }

  /** `meanwhile` runs after each look that fails. */
  waitFor(words: string | RegExp, meanwhile?: () => Promise<unknown>) {
    const isThere = async () => {
      const canvas = this.state.words;
      if (typeof words === 'string' ? canvas.includes(words) : words.test(canvas)) return true;
      await meanwhile?.();
      return false;
    };
    return until(() => `${words} on the canvas, which says:\n${this.state.words}`, isThere);
  }

  /** Stops the program between two frames while `look` runs, which is given the frame that was sent last. */
  async whileHeld<T>(look: (frame: Frame) => Promise<T>) {
    const name = `frame-${this.holds++}`;
    const [hold, frame] = ['hold', name].map((file) => this.desktop.path(file));
    writeFileSync(`${hold}.partial`, name);
    renameSync(`${hold}.partial`, hold);
    try {
      await until('a frame from the probe', () => existsSync(frame));
      return await look(deserialize(readFileSync(frame)));
    } finally {
      for (const file of [hold, frame]) rmSync(file, { force: true });
    }
  }
}
