import { Failure, UsageFailure } from '../../core/failure.js';
import type { History } from '../../study/history/history.js';
import { idOf, taskTyped } from '../../study/history/rules/entries.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { isSameEntry } from '../../study/timer/restorable.js';
import * as actions from '../../study/timer/rules/actions.js';
import { droppedTaskText, longOvertimeName, replacementText } from '../../study/timer/rules/announcement.js';
import { assignLast, backdated, lastFocusedMs } from '../../study/timer/rules/backdating.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { elapsedMs, isInFocus, totalMs } from '../../study/timer/rules/timer.js';
import type { TimerChange } from '../../study/timer/shared-timer.js';
import { startAction } from '../../study/timer/start-action.js';
import { timerChange } from '../../study/undo/changes.js';
import { pushUndoIfPhaseEnded, restoreEndedPhase } from '../../study/undo/ended-phases.js';
import { UndoFile } from '../../study/undo/undo-file.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';
import { printStatus, type StatusOptions } from './timer-status.js';

const NO_TIMER = 'No timer is running. "teabreak timer start" begins one.';

/** Says how to correct a long overtime, if this command ended one or is the first since the machine's sleep did. */
function longOvertimeText({ before, after, applied }: TimerChange, history: History): string | undefined {
  const { current } = before;
  const stretches = after.longOvertime.flatMap((entry) => entry.stretches);
  const endedBySleep = applied && current.state === 'finished' && current.at === stretches.at(-1)?.[1];
  if (after.longOvertime === before.longOvertime && !endedBySleep) return undefined;
  const logged = history.sinceOrNone(stretches[0]?.[0] ?? 0);
  const ids = after.longOvertime.map((own) => idOf(logged.find((entry) => isSameEntry(own, entry)) ?? own));
  return (
    `All ${spanText(totalMs(stretches))} of ${longOvertimeName(after.longOvertime)} is logged, as ${ids.join(' and ')}. If you studied less, use ` +
    `"teabreak log edit ${ids.at(-1)} --length 10m" or "teabreak log rm ${ids.at(-1)}".`
  );
}

/** Changes the timer, stores what `timer undo` needs, and prints on stderr what a pane would ask or show. */
function act(context: Context, action: actions.TimerAction, name?: string, agoMs?: number): TimerChange {
  const { output, storage } = context;
  const { timer, history } = openStudyData(context);
  const change = timer.act(action, agoMs);
  pushUndoIfPhaseEnded(storage, change, name);
  for (const note of [droppedTaskText(change), longOvertimeText(change, history)])
    if (note) output.problem(note);
  return change;
}

const optionalDuration = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : durationArgument(text);

function taskArgument(text: string): string {
  const task = taskTyped(text);
  if (task === null) throw new UsageFailure('A task needs some text.');
  return task;
}

export function start(
  context: Context,
  duration: string | undefined,
  options: StatusOptions & { ago?: string; open?: boolean; task?: string },
): void {
  if (options.open && duration !== undefined)
    throw new UsageFailure('A stopwatch has no length. Leave out the duration or --open.');
  const length = options.open ? 'open' : optionalDuration(duration);
  const agoMs = optionalDuration(options.ago);
  const task = options.task === undefined ? undefined : taskArgument(options.task);
  const action = startAction(openStudyData(context).history, { length, task, agoMs });
  const change = act(context, action, undefined, agoMs);
  const replacement = replacementText(change);
  if (replacement && !options.json) context.output.lines(replacement);
  printStatus(context, change.status, options);
}

export function add(context: Context, duration: string, options: StatusOptions): void {
  const { status, applied } = act(context, actions.addTime(durationArgument(duration)));
  if (!applied) throw new Failure(status.lengthMs > 0 ? 'This phase is as long as one can be.' : NO_TIMER);
  printStatus(context, status, options);
}

export function assign(context: Context, duration: string, words: string[], options: StatusOptions): void {
  const [agoMs, task] = [durationArgument(duration), taskArgument(words.join(' '))];
  const change = act(context, assignLast(agoMs, task));
  const name = `Gave ${spanText(lastFocusedMs(change.before, agoMs, change.at))} to "${printable(task)}"`;
  new UndoFile(context.storage).push({ name, changes: [timerChange(change)] });
  if (!options.json) context.output.lines(`${name}.`);
  printStatus(context, change.status, options);
}

export function cancel(context: Context, options: StatusOptions): void {
  const { before, at, status, applied } = act(context, actions.cancel, 'Cancelled the session');
  if (!applied) throw new Failure(NO_TIMER);
  const dropped = isInFocus(before.current)
    ? ` The ${spanText(elapsedMs(before.current, at))} so far are not logged.`
    : '';
  if (options.json) return printStatus(context, status, options);
  context.output.lines(`Cancelled.${dropped}`);
  context.output.problem('"teabreak timer undo" brings it back.');
}

export function undo(context: Context, options: StatusOptions): void {
  const { timer } = openStudyData(context);
  const sentence = restoreEndedPhase(context.storage, timer);
  if (!options.json) context.output.lines(sentence);
  printStatus(context, timer.status(), options);
}

/** Pausing a paused timer succeeds, and so do the like, so that a script may ask twice. */
export function control(
  context: Context,
  name: 'pause' | 'resume' | 'toggle' | 'skip' | 'stop',
  options: StatusOptions & { ago?: string },
): void {
  const { pause, resume, pauseOrStart: toggle, skip, stop } = actions;
  const action = { pause, resume, toggle, skip, stop }[name];
  const agoMs = optionalDuration(options.ago);
  const { status, applied } = act(
    context,
    agoMs === undefined ? action : backdated(action, agoMs),
    name === 'skip' ? 'Skipped the phase' : undefined,
    agoMs,
  );
  if (!applied && name !== 'stop' && status.lengthMs === 0) throw new Failure(NO_TIMER);
  if (applied && name === 'stop' && !options.json) context.output.lines('Stopped.');
  else printStatus(context, status, options);
}
