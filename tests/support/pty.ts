import { setTimeout as sleep } from 'node:timers/promises';
import { spawn, type IPty } from '@lydell/node-pty';
import { home, PROGRAM } from './command.js';
import { Emulator } from './emulator.js';
import type { PixelOptions } from './pixel-terminal.js';

export interface PtyOptions {
  cols?: number;
  rows?: number;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Answers as a terminal that reports key releases. */
  releases?: boolean;
  /** The flags of the kitty keyboard protocol that it can grant; `releases` is all of them. */
  keyboardFlags?: number;
  /** Answers and draws as a terminal with pixels. */
  pixels?: PixelOptions;
  /** Runs this in place of teabreak. */
  command?: string;
}

const KEYS: Record<string, string> = {
  enter: '\r',
  escape: '\x1b[27u',
  space: ' ',
  tab: '\t',
  'shift+tab': '\x1b[Z',
  backspace: '\x7f',
  delete: '\x1b[3~',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  'page-up': '\x1b[5~',
  'page-down': '\x1b[6~',
};
const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 60_000);

export function keyBytes(key: string) {
  return KEYS[key] ?? (key.startsWith('ctrl+') ? String.fromCharCode(key.charCodeAt(5) - 96) : key);
}

function kittyBytes(key: string, action: 1 | 3) {
  const arrow = { up: 'A', down: 'B', right: 'C', left: 'D' }[key];
  return arrow
    ? `\x1b[1;1:${action}${arrow}`
    : `\x1b[${key === 'escape' ? 27 : keyBytes(key).codePointAt(0)};1:${action}u`;
}

/** The built program in a pty. Cells count from 0. */
export class Pty extends Emulator {
  /** Everything that the program wrote. */
  output = '';
  readonly exited: Promise<number>;
  readonly child: IPty;
  private isAlive = true;

  constructor(
    args: string[],
    { cols = 80, rows = 24, env, cwd, releases, keyboardFlags, pixels, command }: PtyOptions = {},
  ) {
    super(cols, rows, pixels);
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
    this.child.onData((data) => {
      this.output += data;
      void this.feed(data);
    });
    this.xterm.onData((answer) => this.send(answer));
    if (releases || keyboardFlags) this.speakKeyboardProtocol(keyboardFlags ?? 31);
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode, signal }) => {
        this.isAlive = false;
        this.xterm.write('', () => resolve(signal ? 128 + signal : exitCode));
      }),
    );
  }

  private speakKeyboardProtocol(known: number) {
    const stack = [0];
    const on = (prefix: string, act: (flags: number) => unknown) =>
      this.xterm.parser.registerCsiHandler({ prefix, final: 'u' }, ([flags]) => (act(Number(flags)), true));
    on('?', () => this.send(`\x1b[?${stack.at(-1)}u`));
    on('>', (flags) => stack.push(flags & known));
    on('<', () => stack.pop());
  }

  get running() {
    return this.isAlive;
  }

  send(bytes: string | Buffer) {
    if (this.isAlive) this.child.write(bytes);
  }

  /** Taps keys: characters, or names such as `enter`, `escape`, `up` and `ctrl+c`. */
  press(...keys: string[]) {
    this.send(keys.map(keyBytes).join(''));
  }

  keyDown(key: string) {
    this.send(kittyBytes(key, 1));
  }

  keyUp(key: string) {
    this.send(kittyBytes(key, 3));
  }

  paste(text: string) {
    this.send(`\x1b[200~${text}\x1b[201~`);
  }

  mouse(
    action: 'press' | 'drag' | 'release' | 'hover' | 'wheel-up' | 'wheel-down',
    col: number,
    row: number,
  ) {
    const code = { press: 0, release: 0, drag: 32, hover: 35, 'wheel-up': 64, 'wheel-down': 65 }[action];
    this.send(`\x1b[<${code};${col + 1};${row + 1}${action === 'release' ? 'm' : 'M'}`);
  }

  click(col: number, row: number) {
    this.mouse('press', col, row);
    this.mouse('release', col, row);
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

  shows(text: string | RegExp) {
    return typeof text === 'string' ? this.text().includes(text) : text.test(this.text());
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

  /** Whether the screen and every mode that teabreak sets are as a shell expects them. */
  isRestored() {
    const { modes, buffer } = this.xterm;
    const isUndone = (set: string, unset: string) =>
      this.output.lastIndexOf(set) <= this.output.lastIndexOf(unset);
    return (
      buffer.active.type === 'normal' &&
      modes.mouseTrackingMode === 'none' &&
      modes.wraparoundMode &&
      !modes.bracketedPasteMode &&
      !modes.sendFocusMode &&
      isUndone('\x1b[?25l', '\x1b[?25h') &&
      isUndone('\x1b[>31u', '\x1b[<u')
    );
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
