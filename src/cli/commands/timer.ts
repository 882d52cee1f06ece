import { Failure, UsageFailure } from '../../core/failure.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import * as actions from '../../study/timer/rules/actions.js';
import { replacementText } from '../../study/timer/rules/announcement.js';
import { countdownText } from '../../study/timer/rules/duration.js';
import { headlineOf, outlookOf, placeholdersOf, type Status } from '../../study/timer/rules/status.js';
import { formatLiteral } from '../../study/tmux/quoting.js';
import { statusLineText } from '../../study/tmux/status-line.js';
import { printable } from '../../terminal/printable.js';
import { printJson, printLines } from '../output.js';
import { openStudyData } from '../study-data.js';

interface Options {
  json?: boolean;
  format?: string;
  tmux?: boolean;
}

const NO_TIMER = 'No timer is running. "teabreak timer start" begins one.';

function asJson({ state, phase, remainingMs, lengthMs, endsAt, ...rest }: Status): object {
  return {
    state,
    phase,
    remainingSeconds: Math.ceil(remainingMs / 1000),
    lengthSeconds: Math.ceil(lengthMs / 1000),
    endsAt: endsAt === null ? null : new Date(endsAt).toISOString(),
    ...rest,
  };
}

function asSentence(status: Status): string {
  if (status.state === 'idle') return 'No timer is running.';
  if (status.state === 'finished') return `${headlineOf(status)}, ${outlookOf(status)}.`;
  const task = status.phase === 'focus' && status.task !== null ? ` Task: ${printable(status.task)}` : '';
  return `${headlineOf(status)}: ${countdownText(status.remainingMs)} left, ${outlookOf(status)}.${task}`;
}

function formatted(status: Status, format: string, forTmux: boolean): string {
  const values = placeholdersOf(status);
  return format.replace(/#?\{(\w+)\}/g, (whole, name: string) => {
    const sign = whole.startsWith('#') ? '#' : '';
    const shown = forTmux ? formatLiteral : String;
    if (Object.hasOwn(values, name)) return shown(printable(sign + values[name]));
    // `#{...}` is one of tmux's own.
    if (sign) return whole;
    const known = Object.keys(values).map((key) => `{${key}}`);
    throw new UsageFailure(`--format has no ${whole}. It has ${known.join(' ')}.`);
  });
}

function report(status: Status, { json, format, tmux = false }: Options): void {
  if (json) printJson(asJson(status));
  else if (format !== undefined) printLines(formatted(status, format, tmux));
  else printLines(tmux ? statusLineText(status) : asSentence(status));
}

export function status(options: Options): void {
  const { timer } = openStudyData();
  timer.keepUp();
  report(timer.status(), options);
}

export function start(duration: string | undefined, options: Options): void {
  const action = duration === undefined ? actions.startNext : actions.focusFor(durationArgument(duration));
  const change = openStudyData().timer.act(action);
  const replacement = replacementText(change);
  if (replacement && !options.json) printLines(replacement);
  report(change.status, options);
}

export function add(duration: string, options: Options): void {
  const { status, applied } = openStudyData().timer.act(actions.addTime(durationArgument(duration)));
  if (!applied) throw new Failure(status.lengthMs > 0 ? 'This phase is as long as one can be.' : NO_TIMER);
  report(status, options);
}

/** Asking for what is so already succeeds, so that a script may ask twice. */
export function control(name: 'pause' | 'resume' | 'toggle' | 'skip' | 'stop', options: Options): void {
  const { pause, resume, pauseOrStart: toggle, skip, stop } = actions;
  const { status, applied } = openStudyData().timer.act({ pause, resume, toggle, skip, stop }[name]);
  if (!applied && name !== 'stop' && status.lengthMs === 0) throw new Failure(NO_TIMER);
  if (applied && name === 'stop' && !options.json) printLines('Stopped.');
  else report(status, options);
}
