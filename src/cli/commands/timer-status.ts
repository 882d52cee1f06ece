import { clockText, headlineOf, whatIsNextText, type TimerStatus } from '../../study/timer/rules/status.js';
import { statusLineText } from '../../study/tmux/status-line.js';
import { printable, printableJson } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { openTimerData } from '../timer-data.js';

export interface StatusOptions {
  json?: boolean;
  tmux?: boolean;
}

const wholeSeconds = (ms: number | null): number | null => (ms === null ? null : Math.floor(ms / 1000));

function asJson(status: TimerStatus): object {
  const { state, phase, remainingMs, lengthMs, endsAt, countedMs, overtimeMs, ...rest } = status;
  return {
    state,
    phase,
    remainingSeconds: Math.ceil(remainingMs / 1000),
    lengthSeconds: Math.ceil(lengthMs / 1000),
    endsAt: endsAt === null ? null : new Date(endsAt).toISOString(),
    overtimeSeconds: wholeSeconds(overtimeMs),
    stopwatchSeconds: overtimeMs === null ? wholeSeconds(countedMs) : null,
    ...rest,
  };
}

function asSentence(status: TimerStatus): string {
  if (status.state === 'idle') return 'No timer is running.';
  if (status.state === 'finished') return `${headlineOf(status)}, ${whatIsNextText(status)}.`;
  const task = status.phase === 'focus' && status.task !== null ? ` Task: ${printable(status.task)}` : '';
  const time = clockText(status) + (status.countedMs === null ? ' left' : '');
  return `${headlineOf(status)}: ${time}, ${whatIsNextText(status)}.${task}`;
}

export function statusText({ storage }: Context, status: TimerStatus, { json, tmux }: StatusOptions): string {
  if (json) return printableJson(asJson(status));
  return tmux ? statusLineText(status, !storage.env.NO_COLOR) : asSentence(status);
}

export function printStatus(context: Context, status: TimerStatus, options: StatusOptions): void {
  context.output.lines(statusText(context, status, options));
}

/** `timer status` with neither `--format` nor `--watch`. */
export function plainStatus(context: Context, options: StatusOptions): void {
  const { timer } = openTimerData(context);
  timer.sync();
  printStatus(context, timer.status(), options);
}
