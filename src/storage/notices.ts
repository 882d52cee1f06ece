import { orElse } from '../core/failure.js';

type Listener = (message: string) => void;

const reported = new Set<string>();
const waiting: string[] = [];
let listener: Listener | undefined;

/** Tells the user of a problem that does not stop the program. Each message is shown once. */
export function reportNotice(message: string): void {
  if (reported.has(message)) return;
  reported.add(message);
  if (listener) listener(message);
  else waiting.push(message);
}

/** Keeps notices back until there is somewhere to show them. */
export function holdNotices(): void {
  listener = undefined;
}

/** Chooses where notices go: stderr for a command, a toast for a screen. */
export function showNoticesWith(next: Listener): void {
  listener = next;
  waiting.splice(0).forEach((message) => next(message));
}

/** For work whose Failure is a notice, and not the end. */
export const orNotice = <T>(work: () => T): T | undefined =>
  orElse(work, ({ message }) => void reportNotice(message));
