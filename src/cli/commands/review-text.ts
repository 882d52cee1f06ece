import { localDate } from '../../core/local-date.js';
import { bestHoursText, changeText, focusesText, tallyText } from '../../study/history/rules/charts.js';
import { periodBefore, type Period } from '../../study/history/rules/period.js';
import { bestHour, type Compared, type Review } from '../../study/history/rules/review.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';

const datesText = ({ start, end }: Period): string =>
  [...new Set([start, end - 1].map(localDate))].join(' to ');

const section = ({ output }: Context, title: string, rows: string[]): string[] =>
  rows.length > 0 ? ['', output.paint.bold(title), ...rows] : [];

const comparedRows = ({ output }: Context, rows: Compared[], none: string): string[] =>
  rows.map(({ name, focusMs, sessions, beforeMs }) =>
    [
      spanText(focusMs).padStart(9),
      output.paint.dim(changeText(focusMs, beforeMs).padStart(9)),
      focusesText(sessions).padEnd(11),
      name === null ? output.paint.dim(none) : printable(name),
    ].join('  '),
  );

/** The review of some days, with nothing left out, since people bill from it. */
export function reviewLines(context: Context, review: Review, period: Period, dayChart: string[]): string[] {
  const { total, before, projects, tasks, finished, estimates, hoursMs } = review;
  const best = bestHour(hoursMs);
  return [
    `${context.output.paint.bold(datesText(period))}  ${tallyText(total)}`,
    context.output.paint.dim(`${datesText(periodBefore(period))}  ${tallyText(before)}`),
    ...(best === undefined ? [] : [`Best hours  ${bestHoursText(best)}`]),
    ...section(context, 'By day', dayChart),
    ...section(context, 'By project', comparedRows(context, projects, 'no project')),
    ...section(context, 'By task', comparedRows(context, tasks, 'no task')),
    ...section(
      context,
      'Finished',
      finished.map((title) => `  ${printable(title)}`),
    ),
    ...section(
      context,
      'Estimates, in focuses',
      estimates.map(
        ({ title, estimated, took, done }) =>
          `  ${printable(title)}: ${took}${done ? '' : ' so far'}, estimated ${estimated}`,
      ),
    ),
  ];
}
