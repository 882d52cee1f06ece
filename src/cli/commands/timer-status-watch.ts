import { setTimeout as sleep } from 'node:timers/promises';
import { orElse, UsageFailure } from '../../core/failure.js';
import { installedAt } from '../../study/timer/installed-at.js';
import type { TimerStatus } from '../../study/timer/rules/status.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { formatter } from './timer-format.js';
import { statusText, type StatusOptions } from './timer-status.js';

/** How soon a change that another process has stored is shown. */
const FILE_CHECK_MS = 500;
/** How often it looks for changes that touch none of the timer's files, such as midnight, an upgrade, or a watcher that has died. */
const POLL_MS = 5000;
/** tmux draws only the first line that comes within one second, so a last change is printed again after it. */
const TMUX_REPEAT_MS = 1100;
/** tmux ends a command that has printed nothing for an hour. */
const TMUX_KEEP_ALIVE_MS = 30 * 60_000;

/** The time until the line can change by itself. */
function untilChange({ state, remainingMs, countedMs }: TimerStatus): number {
  if (state !== 'running') return POLL_MS;
  return countedMs === null ? remainingMs % 1000 || 1000 : 1000 - (countedMs % 1000);
}

/** Prints each line that differs from the last, and for tmux repeats it when that is due. */
function changePrinter(output: Output, forTmux: boolean): (line: string, now: number) => void {
  let last: string | undefined;
  let repeatAt = Infinity;
  return (line, now) => {
    if (line === last && now < repeatAt) return;
    output.lines(line);
    if (forTmux) repeatAt = now + (line === last ? TMUX_KEEP_ALIVE_MS : TMUX_REPEAT_MS);
    last = line;
  };
}

/** `timer status`. With `--watch` it runs all day, so most turns of the loop only ask whether a file has changed. */
export async function status(
  context: Context,
  options: StatusOptions & { format?: string; watch?: boolean },
): Promise<void> {
  const { output } = context;
  const data = openStudyData(context);
  const { timer, history } = data;
  const { format, tmux = false } = options;
  const lineNow =
    format === undefined ? () => statusText(context, timer.status(), options) : formatter(data, format, tmux);
  const look = (): { line: string; waitMs: number } => {
    timer.sync();
    return { waitMs: untilChange(timer.status()), line: lineNow() };
  };
  // tmux shows no errors, and would start us again and again.
  const recover = (failure: Error): ReturnType<typeof look> => {
    if (!tmux || !options.watch || failure instanceof UsageFailure) throw failure;
    return { line: 'see "teabreak doctor"', waitMs: POLL_MS };
  };
  const show = changePrinter(output, tmux);
  const release = installedAt();
  let seen = { stamps: '', line: '', changesAt: 0 };
  while (output.hasReader) {
    const stamps = format === undefined ? timer.stamp() : `${timer.stamp()} ${history.stamp()}`;
    if (stamps !== seen.stamps || performance.now() >= seen.changesAt) {
      // tmux starts the command again, and so runs the new release.
      if (tmux && installedAt() !== release) return;
      const { line, waitMs } = orElse(look, recover);
      seen = { stamps, line, changesAt: performance.now() + waitMs };
      // Writing nothing to a socket fails once its reader has gone, as when tmux was killed with no timer on.
      if (waitMs === POLL_MS) output.write('');
    }
    show(seen.line, performance.now());
    if (!options.watch) return;
    await sleep(Math.min(FILE_CHECK_MS, seen.changesAt - performance.now()) + 2);
  }
}
