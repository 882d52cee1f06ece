import { sumBy } from '../../../core/sum.js';
import { totalMs, type FocusEntry, type TaskShare, type Stretch, type Timer } from './timer.js';

/** The time of one focus that went to one task. */
export type TaskPart = Pick<FocusEntry, 'stretches' | 'task'>;

/** The stretches from `fromMs` to `toMs` of the time that the clock ran. Those that touch are joined. */
export function sliceOf(stretches: readonly Stretch[], fromMs: number, toMs = Infinity): Stretch[] {
  const slice: Stretch[] = [];
  let passedMs = 0;
  for (const [from, to] of stretches) {
    const [start, end] = [from + Math.max(0, fromMs - passedMs), Math.min(to, from + toMs - passedMs)];
    passedMs += to - from;
    const last = slice.at(-1);
    if (start >= end) continue;
    if (last?.[1] === start) last[1] = end;
    else slice.push([start, end]);
  }
  return slice;
}

/** The parts of the stretches that lie between two instants. */
export const clipped = (stretches: readonly Stretch[], start: number, end = Infinity): Stretch[] =>
  stretches
    .map(([from, to]): Stretch => [Math.max(from, start), Math.min(to, end)])
    .filter(([from, to]) => from < to);

export const without = (stretches: Stretch[], gaps: readonly Stretch[]): Stretch[] =>
  gaps.reduce((rest, [from, to]) => [...clipped(rest, 0, from), ...clipped(rest, to)], stretches);

export const shifted = (stretches: readonly Stretch[], byMs: number): Stretch[] =>
  stretches.map(([from, to]) => [from + byMs, to + byMs]);

/** Cuts a focus where its task changed. Less than a second at the end stays with the task before. */
export function partsOf(
  stretches: readonly Stretch[],
  { earlierTasks, task }: Pick<Timer, 'earlierTasks' | 'task'>,
): TaskPart[] {
  const restMs = totalMs(stretches) - sharedMs(earlierTasks);
  const shares =
    earlierTasks.length > 0 ? withShare(earlierTasks, { task, ms: restMs }) : [{ task, ms: restMs }];
  let passedMs = 0;
  return shares
    .map(({ task, ms }, index) => ({
      task,
      stretches: sliceOf(stretches, passedMs, index < shares.length - 1 ? (passedMs += ms) : Infinity),
    }))
    .filter((part) => part.stretches.length > 0);
}

export const sharedMs = (shares: readonly TaskShare[]): number => sumBy(shares, ({ ms }) => ms);

/** Shares are whole seconds, so that the parts' rounded lengths add up to the focus's. */
export function withShare(shares: readonly TaskShare[], { task, ms }: TaskShare): TaskShare[] {
  const last = shares.at(-1);
  const wholeMs = Math.max(0, ms - (ms % 1000));
  if (last?.task === task) return shares.with(-1, { task, ms: last.ms + wholeMs });
  return wholeMs > 0 ? [...shares, { task, ms: wholeMs }] : [...shares];
}

/** The parts as history keeps them. A focus that ran to its end counts once, for the task that had most of it. */
export function entriesOf(parts: readonly TaskPart[], finished: boolean): FocusEntry[] {
  const timeOn = ({ task }: TaskPart): number =>
    totalMs(parts.flatMap((part) => (part.task === task ? part.stretches : [])));
  const most = Math.max(...parts.map(timeOn));
  const counted = parts.findLast((part) => timeOn(part) === most);
  return parts.map((part) => ({
    stretches: part.stretches,
    finished: finished && part === counted,
    task: part.task,
  }));
}
