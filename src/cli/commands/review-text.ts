import { bestHoursText, changeText, focusesText, tallyText } from '../../study/history/rules/charts.js';
import type { Calendar } from '../../study/history/rules/days.js';
import { datesOf, periodBefore, type Period } from '../../study/history/rules/period.js';
import { bestHour, type ComparedTally, type Review } from '../../study/history/rules/review.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import type { Output } from '../output.js';

const datesText = (period: Period, calendar: Calendar): string =>
  [...new Set(datesOf(period, calendar))].join(' to ');

const section = ({ paint }: Output, title: string, rows: string[]): string[] =>
  rows.length > 0 ? ['', paint.bold(title), ...rows] : [];

const comparedRows = (
  { paint }: Output,
  rows: ComparedTally[],
  none: string,
  isCompared: boolean,
): string[] =>
  rows.map(({ name, focusMs, focuses, beforeMs }) =>
    [
      spanText(focusMs).padStart(9),
      ...(isCompared ? [paint.dim(changeText(focusMs, beforeMs).padStart(9))] : []),
      focusesText(focuses).padEnd(11),
      name === null ? paint.dim(none) : printable(name),
    ].join('  '),
  );

/** The review of some days, with nothing left out, since people bill from it. */
export function reviewLines(
  output: Output,
  review: Review,
  period: Period,
  calendar: Calendar,
  dayChart: string[],
): string[] {
  const { total, before, projects, tasks, finished, estimates, hoursMs } = review;
  const { paint } = output;
  const isCompared = before.focusMs > 0;
  const best = bestHour(hoursMs);
  return [
    `${paint.bold(datesText(period, calendar))}  ${tallyText(total)}`,
    ...(isCompared
      ? [paint.dim(`${datesText(periodBefore(period, calendar), calendar)}  ${tallyText(before)}`)]
      : []),
    ...(best === undefined ? [] : [`Best hours  ${bestHoursText(best)}`]),
    ...section(output, 'By day', dayChart),
    ...section(output, 'By project', comparedRows(output, projects, 'no project', isCompared)),
    ...section(output, 'By task', comparedRows(output, tasks, 'no task', isCompared)),
    ...section(
      output,
      'Finished',
      finished.map((title) => `  ${printable(title)}`),
    ),
    ...section(
      output,
      'Estimates, in focuses',
      estimates.map(
        ({ title, estimated, took, done }) =>
          `  ${printable(title)}: ${took}${done ? '' : ' so far'}, estimated ${estimated}`,
      ),
    ),
  ];
}
