import { printable } from '../../terminal/printable.js';
import { clockText, headlineOf, whatIsNextText, type TimerStatus } from '../timer/rules/status.js';
import { PHASE_NAMES, type Phase } from '../timer/rules/timer.js';
import { titleOf } from '../todo/rules/tags.js';
import { drawnLiteral } from './quoting.js';

const TASK_LENGTH = 24;

function shortened(task: string): string {
  const characters = [...printable(task.slice(0, 4 * TASK_LENGTH))];
  return characters.length > TASK_LENGTH
    ? `${characters.slice(0, TASK_LENGTH - 3).join('')}...`
    : characters.join('');
}

/** Dark words on a light patch of their own, so that they can be read on any status line. */
const PATCHES = { focus: 217, break: 158, 'long-break': 153, overtime: 183, waiting: 222 };

function wordsOf(status: TimerStatus, phase: Phase): string {
  const { state, task, countedMs } = status;
  if (state === 'finished') return headlineOf(status);
  const words = [countedMs === null ? PHASE_NAMES[phase] : headlineOf(status), clockText(status)];
  if (state === 'paused') words.push(`(${whatIsNextText(status)})`);
  if (phase === 'focus' && task !== null) words.push(drawnLiteral(shortened(titleOf(task))));
  return words.join(' ');
}

/** It is empty while there is no timer. */
export function statusLineText(status: TimerStatus, isColoured: boolean): string {
  const { state, phase, overtimeMs } = status;
  if (phase === null) return '';
  const patch = PATCHES[state !== 'running' ? 'waiting' : overtimeMs === null ? phase : 'overtime'];
  return `#[${isColoured ? `fg=colour16,bg=colour${patch}` : 'reverse'}] ${wordsOf(status, phase)} #[default]`;
}
