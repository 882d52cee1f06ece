import { Failure } from '../../core/failure.js';
import { Mending } from '../../study/history/mending.js';
import { idOf } from '../../study/history/rules/entries.js';
import type { StudyData } from '../../study/study-data.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import * as actions from '../../study/timer/rules/actions.js';
import { droppedTaskText, replacementText } from '../../study/timer/rules/announcement.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { elapsedMs, isInFocus, totalMs } from '../../study/timer/rules/timer.js';
import type { TimerChange } from '../../study/timer/shared-timer.js';
import { keepIfPhaseEnded, restoreEndedPhase } from '../../study/undo/ended-phases.js';
import { printLines, printProblem } from '../output.js';
import { openStudyData } from '../study-data.js';
import { statusText, type StatusOptions } from './timer-status.js';

const NO_TIMER = 'No timer is running. "teabreak timer start" begins one.';

/** For the command that ends a long overtime, or is the first after sleep has ended it. */
function longOvertimeText({ before, after, applied }: TimerChange): string | undefined {
  const { current } = before;
  const stretches = after.longOvertime.flatMap((entry) => entry.stretches);
  const endedBySleep = applied && current.state === 'finished' && current.at === stretches.at(-1)?.[1];
  if (after.longOvertime === before.longOvertime && !endedBySleep) return undefined;
  const ids = after.longOvertime.map(idOf);
  return (
    `All ${spanText(totalMs(stretches))} of overtime is logged, as ${ids.join(' and ')}. If you studied less, use ` +
    `"teabreak log edit ${ids.at(-1)} --length 10m" or "teabreak log rm ${ids.at(-1)}".`
  );
}

/** Does the action, keeps the way back, and says on stderr what a pane would ask or show. */
function act({ timer }: StudyData, action: actions.TimerAction, name?: string): TimerChange {
  const change = timer.act(action);
  keepIfPhaseEnded(change, name);
  for (const note of [droppedTaskText(change), longOvertimeText(change)]) if (note) printProblem(note);
  return change;
}

export function start(duration: string | undefined, options: StatusOptions & { ago?: string }): void {
  const [lengthMs, agoMs] = [duration, options.ago].map((text) =>
    text === undefined ? text : durationArgument(text),
  );
  const data = openStudyData();
  const fromNow = lengthMs === undefined ? actions.startNext : actions.focusFor(lengthMs);
  const change = act(data, agoMs === undefined ? fromNow : new Mending(data).focusSince(agoMs, lengthMs));
  const replacement = replacementText(change);
  if (replacement && !options.json) printLines(replacement);
  printLines(statusText(change.status, options));
}

export function add(duration: string, options: StatusOptions): void {
  const { status, applied } = act(openStudyData(), actions.addTime(durationArgument(duration)));
  if (!applied) throw new Failure(status.lengthMs > 0 ? 'This phase is as long as one can be.' : NO_TIMER);
  printLines(statusText(status, options));
}

export function cancel(options: StatusOptions): void {
  const { before, at, status, applied } = act(openStudyData(), actions.cancel, 'Cancelled the session');
  if (!applied) throw new Failure(NO_TIMER);
  const dropped = isInFocus(before.current)
    ? ` The ${spanText(elapsedMs(before.current, at))} so far are not logged.`
    : '';
  printLines(options.json ? statusText(status, options) : `Cancelled.${dropped}`);
  if (!options.json) printProblem('"teabreak timer undo" brings it back.');
}

export function undo(options: StatusOptions): void {
  const { timer } = openStudyData();
  const sentence = restoreEndedPhase(timer);
  if (!options.json) printLines(sentence);
  printLines(statusText(timer.status(), options));
}

/** Asking for what is so already succeeds, so that a script may ask twice. */
export function control(name: 'pause' | 'resume' | 'toggle' | 'skip' | 'stop', options: StatusOptions): void {
  const { pause, resume, pauseOrStart: toggle, skip, stop } = actions;
  const { status, applied } = act(
    openStudyData(),
    { pause, resume, toggle, skip, stop }[name],
    name === 'skip' ? 'Skipped the phase' : undefined,
  );
  if (!applied && name !== 'stop' && status.lengthMs === 0) throw new Failure(NO_TIMER);
  printLines(applied && name === 'stop' && !options.json ? 'Stopped.' : statusText(status, options));
}
