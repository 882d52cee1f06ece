import { printable } from '../../terminal/printable.js';
import { countdownText } from '../timer/rules/duration.js';
import { headlineOf, outlookOf, type Status } from '../timer/rules/status.js';
import { PHASE_NAMES } from '../timer/rules/timer.js';
import { formatLiteral } from './quoting.js';

const TASK_LENGTH = 24;

function shortened(task: string): string {
  const characters = [...printable(task.slice(0, 4 * TASK_LENGTH))];
  return characters.length > TASK_LENGTH
    ? `${characters.slice(0, TASK_LENGTH - 3).join('')}...`
    : characters.join('');
}

/** Drawing the status line halves a run of `#` once more, rounding up, unless it comes before a style's `[`. */
const drawnLiteral = (text: string): string => text.replace(/#+(?![#[])/g, (run) => run + run.slice(1));

/** It sets no colour, so that it suits any status line; and it is empty while there is no timer. */
export function statusLineText(status: Status): string {
  const { state, phase, task } = status;
  if (phase === null) return '';
  if (state === 'finished') return headlineOf(status);
  const words = [PHASE_NAMES[phase], countdownText(status.remainingMs)];
  if (state === 'paused') words.push(`(${outlookOf(status)})`);
  if (phase === 'focus' && task !== null) words.push(formatLiteral(drawnLiteral(shortened(task))));
  return words.join(' ');
}
