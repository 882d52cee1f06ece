import { WEEKDAYS } from '../../core/calendar.js';
import { localDate } from '../../core/local-date.js';
import { partText, tallyText } from '../../study/history/rules/charts.js';
import { weekdayOf } from '../../study/history/rules/days.js';
import { endOf, idOf, startOf } from '../../study/history/rules/entries.js';
import { timesText } from '../../study/history/rules/local-time.js';
import { countedMs, overlappingMs, overlapsOf, type Overlap } from '../../study/history/rules/overlaps.js';
import { splitByDay } from '../../study/history/rules/period.js';
import {
  roundedRows,
  roundedSpans,
  secondsOfEach,
  wholeSeconds,
} from '../../study/history/rules/rounding.js';
import { dayIn, tallyDays, tallyOf, type LoggedEntry } from '../../study/history/rules/stats.js';
import { timewIntervals } from '../../study/history/rules/timew.js';
import { spanText } from '../../study/timer/rules/duration.js';
import type { FocusEntry } from '../../study/timer/rules/timer.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { tellConflicts } from './log-conflicts.js';
import type { RangeOptions } from './range.js';
import { nothingText, Selection } from './selection.js';

/** An entry, or as much of it as lies in a range or a day. */
type Part = LoggedEntry & { whole: LoggedEntry; overlaps: Overlap<LoggedEntry>[] };

const iso = (instant: number): string => new Date(instant).toISOString();

const pausesOf = ({ stretches }: FocusEntry): object[] =>
  stretches.slice(1).flatMap(([end], index) => {
    const start = stretches[index][1];
    return start < end ? { start: iso(start), end: iso(end) } : [];
  });

export const entryJson = (entry: FocusEntry, focusSeconds = secondsOfEach([entry])[0]): object => ({
  id: idOf(entry),
  start: iso(startOf(entry)),
  end: iso(endOf(entry)),
  focusSeconds,
  task: entry.task,
  finished: entry.finished,
  pauses: pausesOf(entry),
  note: entry.note ?? null,
  tags: entry.tags ?? [],
});

/** Those that lie in this part of their entry. */
const overlapsIn = ({ stretches, overlaps }: Part): Overlap<LoggedEntry>[] =>
  overlaps.filter((overlap) => overlappingMs(stretches, [overlap]) > 0);

function asJson(parts: readonly Part[]): object[] {
  const seconds = wholeSeconds(parts.map((part) => countedMs(part.stretches, part.overlaps)));
  return parts.map((part, index) => {
    const overlaps = overlapsIn(part).map(({ other }) => idOf(other));
    return {
      ...entryJson(part, seconds[index]),
      machine: part.machine,
      ...(overlaps.length > 0 && { overlaps }),
    };
  });
}

function linesOf({ paint }: Output, part: Part, ms: number, idCols: number): string[] {
  const row = [
    `  ${paint.dim(idOf(part).padEnd(idCols))}`,
    timesText(startOf(part), endOf(part)),
    spanText(ms).padStart(7),
    part.task === null ? paint.dim('no task') : printable(part.task),
  ];
  const overlaps = overlapsIn(part).map((overlap) => {
    const { other, isOtherFirst } = overlap;
    const shared = spanText(overlappingMs(part.stretches, [overlap]));
    const machine = other.machine ? ` from ${printable(other.machine)}` : '';
    return paint.yellow(
      `${shared} overlaps ${idOf(other)}${machine}${isOtherFirst ? ', and is not counted here' : ''}`,
    );
  });
  const below = [...(part.note ? [paint.dim(printable(part.note))] : []), ...overlaps];
  const indent = ' '.repeat(idCols + 4);
  return [row.join('  ') + paint.dim(partText(part, part.whole)), ...below.map((line) => indent + line)];
}

/** An entry that crosses the end of a day has a row in each day. */
function asText(output: Output, parts: readonly Part[], selection: Selection): string[] {
  const { paint } = output;
  const counted = selection.counted();
  const tallies = tallyDays(counted, selection.calendar);
  const days = roundedRows(
    splitByDay(parts, selection.calendar).map(([start, parts]) => ({ ...dayIn(tallies, start), parts })),
  );
  const idCols = parts.reduce((widest, part) => Math.max(widest, idOf(part).length), 0);
  const lines = days.flatMap((day) => {
    const spans = roundedSpans(
      day.parts.map(({ stretches, overlaps }) => countedMs(stretches, overlaps)),
      day.focusMs,
    );
    return [
      `${paint.bold(`${WEEKDAYS[weekdayOf(day.start)]} ${localDate(day.start)}`)}  ${tallyText(day)}`,
      ...day.parts.flatMap((part, index) => linesOf(output, part, spans[index], idCols)),
    ];
  });
  return days.length > 1 ? [...lines, `${paint.bold('In all')}  ${tallyText(tallyOf(counted))}`] : lines;
}

export function list(
  context: Context,
  words: string[],
  options: RangeOptions & { json?: boolean; timew?: boolean },
): void {
  const { output } = context;
  const data = openStudyData(context);
  const selection = new Selection(data, words, options);
  const overlaps = overlapsOf(selection.all());
  // An entry that the range cuts short keeps the id of the whole entry.
  const parts = selection.of(
    selection
      .all()
      .map((whole) => ({ ...whole, id: idOf(whole), whole, overlaps: overlaps.get(whole) ?? [] })),
  );
  const remarks = [selection.overlapRemark(), selection.underWayRemark()].filter(Boolean);
  if (options.timew) output.json(timewIntervals(selection.counted()));
  else if (options.json) output.json(asJson(parts));
  else if (parts.length > 0) output.lines(asText(output, parts, selection).join('\n'));
  else if (remarks.length === 0) output.lines(nothingText(selection));
  for (const remark of remarks) output[options.timew || options.json ? 'problem' : 'lines'](remark);
  tellConflicts(context, data.history, selection.period);
}
