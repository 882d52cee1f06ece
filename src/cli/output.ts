import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, errorCode } from '../core/failure.js';
import { printable } from '../terminal/printable.js';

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

export function printLines(...lines: string[]): void {
  print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): void {
  printLines(JSON.stringify(value));
}

export function printProblem(message: string): void {
  process.stderr.write(`teabreak: ${message.split('\n').map(printable).join('\n')}\n`);
}
