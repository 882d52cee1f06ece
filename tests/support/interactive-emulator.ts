import { Emulator } from './emulator.js';
import type { PixelOptions } from './pixel-terminal.js';

export interface EmulatorOptions {
  cols?: number;
  rows?: number;
  /** Answers as a terminal that reports key releases. */
  releases?: boolean;
  /** The flags of the kitty keyboard protocol that it can grant; `releases` is all of them. */
  keyboardFlags?: number;
  /** Answers and draws as a terminal with pixels. */
  pixels?: PixelOptions;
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

export function keyBytes(key: string) {
  return KEYS[key] ?? (key.startsWith('ctrl+') ? String.fromCharCode(key.charCodeAt(5) - 96) : key);
}

function kittyBytes(key: string, action: 1 | 3) {
  const arrow = { up: 'A', down: 'B', right: 'C', left: 'D' }[key];
  return arrow
    ? `\x1b[1;1:${action}${arrow}`
    : `\x1b[${key === 'escape' ? 27 : keyBytes(key).codePointAt(0)};1:${action}u`;
}

/** An emulator with a program at its other end, to which it sends keys, clicks and answers. Cells count from 0. */
export abstract class InteractiveEmulator extends Emulator {
  /** Everything that the program wrote. */
  output = '';

  constructor({ cols = 80, rows = 24, releases, keyboardFlags, pixels }: EmulatorOptions) {
    super(cols, rows, pixels);
    this.xterm.onData((answer) => this.send(answer));
    if (releases || keyboardFlags) this.speakKeyboardProtocol(keyboardFlags ?? 31);
  }

  abstract send(bytes: string | Buffer): void;

  protected receive(data: string) {
    this.output += data;
    void this.feed(data);
  }

  private speakKeyboardProtocol(known: number) {
    const stack = [0];
    const on = (prefix: string, act: (flags: number) => unknown) =>
      this.xterm.parser.registerCsiHandler({ prefix, final: 'u' }, ([flags]) => (act(Number(flags)), true));
    on('?', () => this.send(`\x1b[?${stack.at(-1)}u`));
    on('>', (flags) => stack.push(flags & known));
    on('<', () => stack.pop());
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

  shows(text: string | RegExp) {
    return typeof text === 'string' ? this.text().includes(text) : text.test(this.text());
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
}
