import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Pixels } from '../../src/terminal/cells.js';
import { poll, until } from './until.js';

export const SCREEN = { x: 0, y: 0, width: 1400, height: 900 };
export type Area = typeof SCREEN;

/** Where an XWD file's header keeps its own length, the bytes of a row, and the number of colours listed after it. */
const XWD = { headerBytes: 0, rowBytes: 48, colours: 76, bytesAColour: 12 };
const CLOSING_MS = 5000;

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

/** A private X screen with a window manager. Its programs get a scratch home, and none of the user's variables. */
export class Desktop {
  readonly folder = mkdtempSync(join(tmpdir(), 'teabreak-desktop-'));
  readonly env: Record<string, string> = {
    PATH: process.env.PATH!,
    HOME: this.folder,
    TMPDIR: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    LIBGL_ALWAYS_SOFTWARE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  /** Run first on closing, for what does not end with the screen. */
  readonly cleanUps: (() => Promise<unknown>)[] = [];
  private readonly children: ChildProcess[] = [];

  path(name: string) {
    return join(this.folder, name);
  }

  /** A file of the scratch folder, which is empty until it has been written. */
  read(name: string) {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : '';
  }

  async open() {
    const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`, '-fbdir', this.folder];
    const server = this.start('Xvfb', [
      ...screen,
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-noreset',
      '-dpi',
      '96',
      '-nocursor',
      // Keys do not repeat, since on a busy machine a tap can last long enough to.
      '-r',
    ]);
    let display = '';
    server.stdout.on('data', (digits) => (display += digits));
    await until('the X server start', () => display.endsWith('\n'));
    this.env.DISPLAY = `:${display.trim()}`;
    this.start('openbox', ['--sm-disable', '--startup', `touch ${this.path('managed')}`]);
    await until('the window manager start', () => existsSync(this.path('managed')));
  }

  /** What it prints goes to the file `log`. */
  start(program: string, args: string[], env = {}) {
    const child = spawn(program, args, { env: { ...this.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
    const log = (text: unknown) => existsSync(this.folder) && appendFileSync(this.path('log'), `${text}`);
    child.on('error', log).on('exit', (status, signal) => log(`${program} ended with ${signal ?? status}\n`));
    for (const output of [child.stdout, child.stderr]) output.on('data', log);
    this.children.push(child);
    return child;
  }

  async run(program: string, args: (string | number)[], env = {}) {
    return (await promisify(execFile)(program, args.map(String), { env: { ...this.env, ...env } })).stdout;
  }

  /** The X server keeps its screen in a file, so a screenshot is a read. */
  screenshot({ x, y, width, height }: Area = SCREEN): Pixels {
    const file = readFileSync(this.path('Xvfb_screen0'));
    const start = file.readUInt32BE(XWD.headerBytes) + file.readUInt32BE(XWD.colours) * XWD.bytesAColour;
    const rowBytes = file.readUInt32BE(XWD.rowBytes);
    const pixels = new Int32Array(width * height);
    for (let row = 0; row < height; row++) {
      const from = start + (y + row) * rowBytes + x * 4;
      file.copy(Buffer.from(pixels.buffer), row * width * 4, from, from + width * 4);
    }
    for (let i = 0; i < pixels.length; i++) pixels[i] &= 0xffffff;
    return { pixels, width, height };
  }

  /** Windows close with their X server, and shells with their windows. */
  async close() {
    await Promise.allSettled(this.cleanUps.map((cleanUp) => cleanUp()));
    this.children[0]?.kill();
    await poll(() => !this.children.some(isRunning), CLOSING_MS);
    for (const child of this.children) child.kill('SIGKILL');
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
