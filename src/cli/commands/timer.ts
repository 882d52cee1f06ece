import { Failure } from '../../core/failure.js';
import { HistoryEditor } from '../../study/history/history-editor.js';
import { idOf } from '../../study/history/rules/entries.js';
import type { StudyData } from '../../study/study-data.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import * as actions from '../../study/timer/rules/actions.js';
import { droppedTaskText, replacementText } from '../../study/timer/rules/announcement.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { elapsedMs, isInFocus, totalMs } from '../../study/timer/rules/timer.js';
import type { TimerChange } from '../../study/timer/shared-timer.js';
import { keepIfPhaseEnded, restoreEndedPhase } from '../../study/undo/ended-phases.js';
import type { Context } from '../context.js';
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
function act(
  { output, storage }: Context,
  { timer }: StudyData,
  action: actions.TimerAction,
  name?: string,
): TimerChange {
  const change = timer.act(action);
  keepIfPhaseEnded(storage, change, name);
  for (const note of [droppedTaskText(change), longOvertimeText(change)]) if (note) output.problem(note);
  return change;
}

export function start(
  context: Context,
  duration: string | undefined,
  options: StatusOptions & { ago?: string },
): void {
  const [lengthMs, agoMs] = [duration, options.ago].map((text) =>
    text === undefined ? text : durationArgument(text),
  );
  const data = openStudyData(context);
  const fromNow = lengthMs === undefined ? actions.startNext : actions.focusFor(lengthMs);
  const change = act(
    context,
    data,
    agoMs === undefined ? fromNow : new HistoryEditor(data).focusSince(agoMs, lengthMs),
  );
  const replacement = replacementText(change);
  if (replacement && !options.json) context.output.lines(replacement);
  context.output.lines(statusText(context, change.status, options));
}

export function add(context: Context, duration: string, options: StatusOptions): void {
  const { status, applied } = act(
    context,
    openStudyData(context),
    actions.addTime(durationArgument(duration)),
  );
  if (!applied) throw new Failure(status.lengthMs > 0 ? 'This phase is as long as one can be.' : NO_TIMER);
  context.output.lines(statusText(context, status, options));
}

export function cancel(context: Context, options: StatusOptions): void {
  const { before, at, status, applied } = act(
    context,
    openStudyData(context),
    actions.cancel,
    'Cancelled the session',
  );
  if (!applied) throw new Failure(NO_TIMER);
  const dropped = isInFocus(before.current)
    ? ` The ${spanText(elapsedMs(before.current, at))} so far are not logged.`
    : '';
  context.output.lines(options.json ? statusText(context, status, options) : `Cancelled.${dropped}`);
  if (!options.json) context.output.problem('"teabreak timer undo" brings it back.');
}

export function undo(context: Context, options: StatusOptions): void {
  const { timer } = openStudyData(context);
  const sentence = restoreEndedPhase(context.storage, timer);
  if (!options.json) context.output.lines(sentence);
  context.output.lines(statusText(context, timer.status(), options));
}

/** Asking for what is so already succeeds, so that a script may ask twice. */
export function control(
  context: Context,
  name: 'pause' | 'resume' | 'toggle' | 'skip' | 'stop',
  options: StatusOptions,
): void {
  const { pause, resume, pauseOrStart: toggle, skip, stop } = actions;
  const { status, applied } = act(
    context,
    openStudyData(context),
    { pause, resume, toggle, skip, stop }[name],
    name === 'skip' ? 'Skipped the phase' : undefined,
  );
  if (!applied && name !== 'stop' && status.lengthMs === 0) throw new Failure(NO_TIMER);
  context.output.lines(
    applied && name === 'stop' && !options.json ? 'Stopped.' : statusText(context, status, options),
  );
}
