import { closeSync } from 'node:fs';

/**
 * As it exits, Node resets the terminal, and aborts with a core file if that has gone (nodejs/node#51519).
 * It leaves closed descriptors alone. Nothing can be printed after this.
 */
export function letGoOfTerminal(): void {
  for (const descriptor of [0, 1, 2]) closeSync(descriptor);
}
