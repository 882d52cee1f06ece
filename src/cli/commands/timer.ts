import { Failure } from '../../core/failure.js';
import { Mending } from '../../study/history/mending.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import * as actions from '../../study/timer/rules/actions.js';
import { replacementText } from '../../study/timer/rules/announcement.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { elapsedMs, isInFocus } from '../../study/timer/rules/timer.js';
import { printLines } from '../output.js';
import { openStudyData } from '../study-data.js';
import { statusText, type StatusOptions } from './timer-status.js';

const NO_TIMER = 'No timer is running. "teabreak timer start" begins one.';

export function start(duration: string | undefined, options: StatusOptions & { ago?: string }): void {
  const [lengthMs, agoMs] = [duration, options.ago].map((text) =>
    text === undefined ? text : durationArgument(text),
  );
  const data = openStudyData();
  const fromNow = lengthMs === undefined ? actions.startNext : actions.focusFor(lengthMs);
  const change = data.timer.act(
    agoMs === undefined ? fromNow : new Mending(data).focusSince(agoMs, lengthMs),
  );
  const replacement = replacementText(change);
  if (replacement && !options.json) printLines(replacement);
  printLines(statusText(change.status, options));
}

export function add(duration: string, options: StatusOptions): void {
  const { status, applied } = openStudyData().timer.act(actions.addTime(durationArgument(duration)));
  if (!applied) throw new Failure(status.lengthMs > 0 ? 'This phase is as long as one can be.' : NO_TIMER);
  printLines(statusText(status, options));
}

export function cancel(options: StatusOptions): void {
  const { before, at, status, applied } = openStudyData().timer.act(actions.cancel);
  if (!applied) throw new Failure(NO_TIMER);
  const dropped = isInFocus(before.current)
    ? ` The ${spanText(elapsedMs(before.current, at))} so far are not logged.`
    : '';
  printLines(options.json ? statusText(status, options) : `Cancelled.${dropped}`);
}

/** Asking for what is so already succeeds, so that a script may ask twice. */
export function control(name: 'pause' | 'resume' | 'toggle' | 'skip' | 'stop', options: StatusOptions): void {
  const { pause, resume, pauseOrStart: toggle, skip, stop } = actions;
  const { status, applied } = openStudyData().timer.act({ pause, resume, toggle, skip, stop }[name]);
  if (!applied && name !== 'stop' && status.lengthMs === 0) throw new Failure(NO_TIMER);
  printLines(applied && name === 'stop' && !options.json ? 'Stopped.' : statusText(status, options));
}
