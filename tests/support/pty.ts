import { setTimeout as sleep } from 'node:timers/promises';
import { spawn, type IPty } from '@lydell/node-pty';
import { home, PROGRAM } from './command.js';
import { InteractiveEmulator, type EmulatorOptions } from './interactive-emulator.js';

export { keyBytes } from './interactive-emulator.js';

export interface PtyOptions extends EmulatorOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Runs this in place of teabreak. */
  command?: string;
}

const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 60_000);

/** The built program in a pty. Cells count from 0. */
export class Pty extends InteractiveEmulator {
  readonly exited: Promise<number>;
  readonly child: IPty;
  private isAlive = true;

  constructor(args: string[], { env, cwd, command, ...options }: PtyOptions = {}) {
    super(options);
    const { cols, rows } = this.xterm;
    const inherited = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(CI|LC_.*|FORCE_COLOR|XTERM_VERSION|STY|TERM_PROGRAM)$/.test(name),
      ),
    );
    this.child = spawn(command ?? process.execPath, command ? args : [PROGRAM, ...args], {
      cols,
      rows,
      cwd: cwd ?? home(),
      name: env?.TERM ?? 'xterm-256color',
      env: { ...inherited, COLORTERM: 'truecolor', LANG: 'C.UTF-8', ...env },
    });
    this.child.onData((data) => this.receive(data));
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode, signal }) => {
        this.isAlive = false;
        this.xterm.write('', () => resolve(signal ? 128 + signal : exitCode));
      }),
    );
  }

  get running() {
    return this.isAlive;
  }

  send(bytes: string | Buffer) {
    if (this.isAlive) this.child.write(bytes);
  }

  async clickOn(text: string) {
    const { col, row } = await this.until(() => this.find(text), text);
    this.click(col, row);
  }

  resize(cols: number, rows: number) {
    this.xterm.resize(Math.max(2, cols), rows);
    try {
      if (this.isAlive) this.child.resize(cols, rows);
    } catch (error) {
      // The pty closes a moment before the exit is reported.
      if (!/EBADF|ENOTTY/.test(String(error))) throw error;
    }
  }

  /** Waits until `check` gives something truthy, and returns that. Fails with the screen in its message. */
  async until<T>(check: () => T | Promise<T>, what = String(check)): Promise<NonNullable<T>> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      const wasAlive = this.isAlive;
      await this.feed('');
      const result = this.xterm.modes.synchronizedOutputMode ? undefined : await check();
      if (result) return result;
      if (!wasAlive || performance.now() > deadline)
        throw new Error(`Never saw ${what}. The screen:\n${this.text()}`);
      await sleep(10);
    }
  }

  async waitFor(text: string | RegExp) {
    await this.until(() => this.shows(text), String(text));
  }

  async waitForGone(text: string | RegExp) {
    await this.until(() => !this.shows(text), `the end of ${text}`);
  }

  /** Waits until nothing has been written for a while. */
  async still(quietMs = 300) {
    let [length, since] = [-1, 0];
    await this.until(() => {
      if (this.output.length !== length) [length, since] = [this.output.length, performance.now()];
      return performance.now() - since >= quietMs;
    }, 'a still screen');
  }

  /** Closes the terminal under the program, as closing its window does. */
  close() {
    (this.child as IPty & { destroy(): void }).destroy();
  }

  async stop() {
    if (this.isAlive) this.child.kill('SIGHUP');
    const force = setTimeout(() => this.isAlive && this.child.kill('SIGKILL'), 5000);
    await this.exited;
    clearTimeout(force);
  }
}
