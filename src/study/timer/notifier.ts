import { basename } from 'node:path';
import { findProgram } from '../../audio/find-program.js';

const APPLE_SCRIPT = [
  'on run argv',
  'display notification (item 2 of argv) with title (item 1 of argv)',
  'end run',
];

const ARGUMENTS: Record<string, (title: string, body: string) => string[]> = {
  'notify-send': (title, body) => ['--app-name=teabreak', title, body],
  'terminal-notifier': (title, body) => ['-title', title, '-message', body],
  osascript: (title, body) => [...APPLE_SCRIPT.flatMap((line) => ['-e', line]), title, body],
};

/** The program that shows desktop notifications here, if there is one. */
export function findNotifier(): string | undefined {
  return findProgram(Object.keys(ARGUMENTS));
}

export function notifierArguments(notifier: string, title: string, body: string): string[] {
  return ARGUMENTS[basename(notifier).replace(/\.exe$/i, '')](title, body);
}
