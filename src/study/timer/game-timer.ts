import type { StudyTimer } from '../../arcade/study-timer.js';
import { backToWork, extendBreak, pause } from './rules/actions.js';
import type { SharedTimer } from './shared-timer.js';

/** The timer as the games see it. No call throws for a file that cannot be written. */
export function gameTimer(timer: SharedTimer): StudyTimer {
  return {
    status: () => timer.status(),
    sync: () => timer.sync(),
    pause: () => void timer.actOrNotify(pause),
    startFocus: () => void timer.actOrNotify(backToWork),
    extendBreak: (ms) => void timer.actOrNotify(extendBreak(ms)),
  };
}
