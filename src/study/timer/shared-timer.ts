import { actOrNotify, readStatus } from './live-timer.js';
import { backToWork, extendBreak, pause } from './rules/actions.js';
import type { Status } from './rules/status.js';

/** The timer as the games see it. No call throws for a file that cannot be written. */
export const sharedTimer = {
  status(): Pick<Status, 'state' | 'phase' | 'remainingMs'> {
    const { state, phase, remainingMs } = readStatus();
    return { state, phase, remainingMs };
  },
  pause: (): void => actOrNotify(pause),
  startFocus: (): void => actOrNotify(backToWork),
  extendBreak: (ms: number): void => actOrNotify(extendBreak(ms)),
};
