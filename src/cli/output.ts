import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, errorCode } from '../core/failure.js';
import { printable, printableJson } from '../terminal/printable.js';

const BATCH_LENGTH = 65_536;

let isOutputLost = false;

/** The command runs to its end all the same, so that a failure of its own still decides the status. */
function loseOutput(error: unknown): void {
  if (isOutputLost) return;
  isOutputLost = true;
  // A reader such as `head` may leave early; that is no failure of ours.
  if (errorCode(error) === 'EPIPE') return;
  printProblem(`Cannot write the output: ${causeOf(error)}.`);
  process.exitCode ||= 1;
}

export const hasReader = (): boolean => !isOutputLost;

export function watchOutput(): void {
  process.stdout.on('error', loseOutput);
  // There is nowhere left to tell of this.
  process.stderr.on('error', () => {});
}

export function print(text: string): void {
  if (isOutputLost) return;
  try {
    // Into a file, Node's stream takes a short write for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    loseOutput(error);
  }
}

/** For output too long to hold at once: it is made no faster than the reader takes it. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    print(batch);
    batch = '';
    if (!isOutputLost && process.stdout.writableNeedDrain)
      await once(process.stdout, 'drain').catch(loseOutput);
    if (isOutputLost) return;
  }
  print(batch);
}

export function printLines(...lines: string[]): void {
  print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): void {
  printLines(printableJson(value));
}

export function printProblem(message: string): void {
  process.stderr.write(`teabreak: ${message.split('\n').map(printable).join('\n')}\n`);
}
