import { fstatSync, writeFileSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { Chalk, type ChalkInstance } from 'chalk';
import { causeOf, errorCode } from '../core/failure.js';
import { colourDepth } from '../terminal/capabilities.js';
import { printable, printableJson } from '../terminal/printable.js';

const BATCH_LENGTH = 65_536;

/** `process.stdout`, or any other stream. */
export type OutputStream = Writable & { fd?: number; isTTY?: boolean; columns?: number };

/** What a command prints. If stdout fails, the command still runs to its end, and prints no more. */
export class Output {
  readonly paint: ChalkInstance;
  private writeError?: unknown;
  private lastWrite = Promise.resolve();

  constructor(
    readonly stdout: OutputStream,
    readonly stderr: OutputStream,
    env: NodeJS.ProcessEnv,
  ) {
    this.paint = new Chalk({ level: colourDepth(env, stdout.isTTY ?? false) });
    stdout.on('error', (error) => (this.writeError ??= error));
    // If stderr fails too, there is nowhere to report it.
    stderr.on('error', () => {});
  }

  /** The width that charts are drawn in. */
  get columns(): number {
    return this.stdout.columns || 80;
  }

  get hasReader(): boolean {
    return this.writeError === undefined;
  }

  write(text: string): void {
    const { stdout } = this;
    if (!this.hasReader) return;
    try {
      // Node's stream reports success even if a file took only part of the text, so files are written directly.
      if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
    } catch (error) {
      this.writeError = error;
      return;
    }
    this.lastWrite = new Promise((resolve) =>
      stdout.write(text, (error) => resolve(void (this.writeError ??= error ?? undefined))),
    );
  }

  /** For output too long to hold at once: it is made no faster than the reader takes it. */
  async pieces(pieces: Iterable<string>): Promise<void> {
    let batch = '';
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_LENGTH) continue;
      this.write(batch);
      batch = '';
      await this.lastWrite;
      if (!this.hasReader) return;
    }
    this.write(batch);
  }

  lines(...lines: string[]): void {
    this.write(lines.map((line) => `${line}\n`).join(''));
  }

  json(value: unknown): void {
    this.lines(printableJson(value));
  }

  problem(message: string): void {
    this.stderr.write(`teabreak: ${message.split('\n').map(printable).join('\n')}\n`);
  }

  /** Waits until all is written. If that failed, it says so and gives false. */
  async finish(): Promise<boolean> {
    await this.lastWrite;
    // A reader such as `head` may leave early; that is no failure of ours.
    if (this.hasReader || errorCode(this.writeError) === 'EPIPE') return true;
    this.problem(`Cannot write the output: ${causeOf(this.writeError)}.`);
    return false;
  }
}
