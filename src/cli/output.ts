import { printable } from '../terminal/printable.js';

export function printLines(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): void {
  printLines(JSON.stringify(value));
}

export function printProblem(message: string): void {
  process.stderr.write(`teabreak: ${message.split('\n').map(printable).join('\n')}\n`);
}
