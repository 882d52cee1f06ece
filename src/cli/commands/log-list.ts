import { WEEKDAYS } from '../../core/calendar.js';
import { localDate } from '../../core/local-date.js';
import { partText, tallyText } from '../../study/history/rules/charts.js';
import { calendarOf, weekdayOf, type Calendar } from '../../study/history/rules/days.js';
import { endOf, idOf, startOf } from '../../study/history/rules/entries.js';
import { timesText } from '../../study/history/rules/local-time.js';
import { ALL_TIME, splitByDay, within } from '../../study/history/rules/period.js';
import { roundedRows, roundedSpans, secondsOfEach } from '../../study/history/rules/rounding.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import { timewIntervals } from '../../study/history/rules/timew.js';
import { underWayText } from '../../study/history/rules/under-way.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { totalMs, type FocusEntry } from '../../study/timer/rules/timer.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { rangeOf, type RangeOptions } from './range.js';
import { tellUnderWay } from './under-way.js';

export const entryJson = (entry: FocusEntry, focusSeconds = secondsOfEach([entry])[0]): object => ({
  id: idOf(entry),
  start: new Date(startOf(entry)).toISOString(),
  end: new Date(endOf(entry)).toISOString(),
  focusSeconds,
  task: entry.task,
  finished: entry.finished,
});

type Part = FocusEntry & { whole: FocusEntry };

/** An entry that crosses the end of a day has a row in each day. */
function asText({ paint }: Output, entries: readonly Part[], calendar: Calendar): string[] {
  const days = roundedRows(
    splitByDay(entries, calendar).map(([start, parts]) => ({ start, parts, ...tallyOf(parts) })),
  );
  const row = (part: Part, ms: number): string =>
    [
      `  ${paint.dim(idOf(part))}`,
      timesText(startOf(part), endOf(part)),
      spanText(ms).padStart(7),
      part.task === null ? paint.dim('no task') : printable(part.task),
    ].join('  ') + paint.dim(partText(part, part.whole));
  const lines = days.flatMap((day) => {
    const spans = roundedSpans(
      day.parts.map(({ stretches }) => totalMs(stretches)),
      day.focusMs,
    );
    return [
      `${paint.bold(`${WEEKDAYS[weekdayOf(day.start)]} ${localDate(day.start)}`)}  ${tallyText(day)}`,
      ...day.parts.map((part, index) => row(part, spans[index])),
    ];
  });
  return days.length > 1 ? [...lines, `${paint.bold('In all')}  ${tallyText(tallyOf(entries))}`] : lines;
}

export function list(context: Context, options: RangeOptions & { json?: boolean; timew?: boolean }): void {
  const { output } = context;
  const data = openStudyData(context);
  const calendar = calendarOf(data.settings.read());
  const range = rangeOf(options, data.clock.now(), calendar) ?? ALL_TIME;
  data.timer.sync();
  // An entry that the range cuts short keeps the id of the whole entry.
  const entries = within(
    data.history.since(range.start).map((whole) => ({ ...whole, id: idOf(whole), whole })),
    range,
  );
  const underWay = underWayText(data.timer.read(), range, data.clock.now());
  if (options.timew) output.json(timewIntervals(entries));
  else if (options.json)
    output.json(secondsOfEach(entries).map((seconds, index) => entryJson(entries[index], seconds)));
  else if (entries.length > 0) output.lines(asText(output, entries, calendar).join('\n'));
  else if (underWay === '') output.lines('Nothing is logged.');
  tellUnderWay(output, underWay, Boolean(options.timew ?? options.json));
}

