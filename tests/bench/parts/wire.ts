import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { home, PROGRAM } from '../../support/command.js';
import type { PixelOptions } from '../../support/pixel-terminal.js';

const STATUS_REQUEST = '\x1b[5n';

/** What a terminal with pixels says to the questions in some output. */
function answersTo(text: string, { way, cell = { width: 10, height: 20 } }: PixelOptions) {
  const answers = {
    // Only a terminal that is known by name gets pixels unasked.
    '\x1b[>0q': `\x1bP>|${way === 'sixel' ? 'foot(1.21.0)' : 'kitty(0.41.1)'}\x1b\\`,
    '\x1b[16t': `\x1b[6;${cell.height};${cell.width}t`,
    '\x1b[c': way === 'sixel' ? '\x1b[?63;4c' : '\x1b[?62c',
    'a=q': way === 'kitty' ? '\x1b_Gi=31;OK\x1b\\' : '',
    '\x1b[>c': '\x1b[>1;0;0c',
  };
  return Object.entries(answers)
    .flatMap(([question, answer]) => (text.includes(question) ? answer : []))
    .join('');
}

/** The program in a pty, behind a terminal that only counts frames, so that it takes no time of its own. */
export class Wire {
  readonly frames: { writtenAt: number; shownAt: number; text: string }[] = [];
  readonly child;
  private unfinished = '';
  private freeAt = 0;

  /** A slow link buffers without limit, as ssh nearly does, and answers only when a frame is through. */
  constructor(args: string[], cols: number, rows: number, bytesPerSecond = Infinity, pixels?: PixelOptions) {
    const env = { ...process.env, FORCE_COLOR: '3', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
    this.child = spawn(process.execPath, [PROGRAM, ...args, '--mute'], {
      cols,
      rows,
      name: 'xterm-256color',
      cwd: home(),
      env,
    });
    this.child.onData((data) => {
      const parts = (this.unfinished + data).split(STATUS_REQUEST);
      this.unfinished = parts.pop()!;
      for (const text of parts) {
        const writtenAt = performance.now();
        this.freeAt = Math.max(this.freeAt, writtenAt) + (Buffer.byteLength(text) * 1000) / bytesPerSecond;
        this.frames.push({ writtenAt, shownAt: this.freeAt, text });
        const answer = `${pixels ? answersTo(text, pixels) : ''}\x1b[0n`;
        if (bytesPerSecond === Infinity) this.child.write(answer);
        else setTimeout(() => this.child.write(answer), this.freeAt - writtenAt);
      }
    });
  }

  /** The first frame from `start` on that passes the test. */
  async frame(start: number, test: (text: string) => boolean = () => true) {
    for (let waited = 0; waited < 60_000; waited += 5) {
      const found = this.frames.slice(start).find(({ text }) => test(text));
      if (found) return found;
      await sleep(5);
    }
    throw new Error(`No such frame came: ${test}`);
  }

  /** Presses a key, and gives the time to the next frame. */
  async answerMs(bytes: string) {
    const [next, pressedAt] = [this.frames.length, performance.now()];
    this.child.write(bytes);
    return (await this.frame(next)).shownAt - pressedAt;
  }

  stop() {
    this.child.kill('SIGTERM');
    return new Promise((resolve) => this.child.onExit(resolve));
  }
}
