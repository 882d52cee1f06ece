import { EventEmitter } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import type { Sound } from '../../src/audio/sound.js';
import { colourDepth } from '../../src/terminal/capabilities.js';
import { keyPressed } from '../../src/terminal/events.js';
import { Terminal, type TerminalIo } from '../../src/terminal/terminal.js';
import { Preferences } from '../../src/ui/preferences.js';
import { Stage } from '../../src/ui/stage.js';
import { teabreak } from './command.js';
import { InteractiveEmulator, type EmulatorOptions } from './interactive-emulator.js';

interface TtyOptions extends EmulatorOptions {
  env?: NodeJS.ProcessEnv;
  /** How long all that the terminal sends takes to arrive. */
  latencyMs?: number;
}

const LEAST_FRAME_MS = 16;
const SILENCE: Sound = {
  play() {},
  canSpeak: () => false,
  speak() {},
  playMusic() {},
  playAmbience() {},
  setLevel() {},
  close() {},
};

/** An emulator with the streams of a tty, for code in the test's own process. */
class EmulatedTty extends InteractiveEmulator {
  readonly io: TerminalIo & EventEmitter;
  isRaw = false;

  constructor(private readonly options: TtyOptions) {
    super(options);
    const stdin = Object.assign(new EventEmitter(), {
      isTTY: true,
      setRawMode: (isRaw: boolean) => ((this.isRaw = isRaw), stdin),
      resume() {},
      pause() {},
    });
    const stdout = Object.assign(new EventEmitter(), {
      isTTY: true,
      columns: this.xterm.cols,
      rows: this.xterm.rows,
      write: (bytes: string | Buffer) => this.receive(bytes.toString()),
    });
    const { env = { TERM: 'xterm-256color', COLORTERM: 'truecolor' } } = options;
    this.io = Object.assign(new EventEmitter(), { stdin, stdout, env }) as never;
  }

  send(bytes: string | Buffer) {
    setTimeout(() => this.io.stdin.emit('data', Buffer.from(bytes)), this.options.latencyMs);
  }

  /** Moves the fake timers on. It stops once, so that code which has begun to load can arrive. */
  async wait(ms: number) {
    await vi.advanceTimersByTimeAsync(ms / 2);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(ms / 2);
  }

  /** As in Node, the signal always comes, and the event only if the size has changed. */
  async resize(columns: number, rows: number) {
    const { stdout } = this.io;
    const hasChanged = columns !== stdout.columns || rows !== stdout.rows;
    this.xterm.resize(columns, rows);
    Object.assign(stdout, { columns, rows });
    if (hasChanged) stdout.emit('resize');
    this.io.emit('SIGWINCH');
    await this.wait(100);
  }
}

/**
 * Opens a screen in this process, on the real `Terminal` and an emulator. Timers are fake until the test ends, and
 * move only in `tty.wait`. Use `openApp` unless the bytes to and from the terminal are the subject.
 */
export async function openInTerminal(args: string[], options: TtyOptions = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'Date'] });
  const startedAt = Date.now();
  const clock = { now: () => Date.now(), elapsed: () => Date.now() - startedAt };
  const tty = new EmulatedTty(options);
  const depth = colourDepth(tty.io.env, true);
  /** The names of the keys that reached the stage. */
  const keys: string[] = [];
  let terminal!: Terminal, stage!: Stage, nextFrame: NodeJS.Timeout;
  onTestFinished(() => {
    stage?.close();
    terminal?.restore();
    vi.useRealTimers();
  });
  await teabreak(args, {
    clock,
    runStage(flags, storage, open) {
      const preferences = new Preferences(storage, { ...flags }, depth, SILENCE, () => terminal.abilities);
      const listener = {
        input(event) {
          if (keyPressed(event)) keys.push(keyPressed(event)!);
          stage.handle(event);
        },
        wish: () => preferences.graphics,
        answer: () => undefined,
        changed: () => stage.refresh(),
      };
      terminal = new Terminal(depth, listener, tty.io, clock);
      stage = new Stage(terminal, SILENCE, preferences, {
        clock,
        requestFrame(delayMs?: number) {
          clearTimeout(nextFrame);
          nextFrame = setTimeout(
            () => stage.frame(),
            delayMs === undefined ? 0 : Math.max(LEAST_FRAME_MS, delayMs),
          );
        },
        requestTimers() {},
        onEmpty() {},
      });
      terminal.enter();
      void open(stage);
    },
  });
  await vi.dynamicImportSettled();
  stage.frame();
  await tty.wait(100);
  return { tty, terminal, stage, keys };
}

/** What `teabreak doctor` prints when the process's own streams are those of such a terminal. */
export async function doctorIn(options: EmulatorOptions) {
  const tty = new EmulatedTty(options);
  for (const [name, value] of Object.entries({ ...tty.io.env, LC_ALL: 'C.UTF-8', STY: '', PATH: '' }))
    vi.stubEnv(name, value);
  // With fake timers, doctor's wait for an answer cannot run out on a busy machine.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const spies = (['stdin', 'stdout'] as const).map((name) =>
    vi.spyOn(process, name, 'get').mockReturnValue(tty.io[name] as never),
  );
  try {
    const doctor = teabreak(['doctor']);
    await tty.wait(200);
    return { report: (await doctor).stdout, tty };
  } finally {
    spies.forEach((spy) => spy.mockRestore());
    vi.useRealTimers();
  }
}
