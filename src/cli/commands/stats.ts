import { cafeStreak, streakText } from '../../study/cafe/rules/streak.js';
import { barText, focusesText, heatMarks, monthRuler, tallyText } from '../../study/history/rules/charts.js';
import { csvLines } from '../../study/history/rules/csv.js';
import { dayText, WEEKDAYS } from '../../core/calendar.js';
import { dayStart, weekdayNames, weekdayOf, type Calendar } from '../../study/history/rules/days.js';
import { startOf } from '../../study/history/rules/entries.js';
import { linksFor, readRecord, type WholeRecord } from '../../study/history/read-record.js';
import type { Period } from '../../study/history/rules/period.js';
import { renamed } from '../../study/history/rules/renames.js';
import { reviewOf, roundedReview } from '../../study/history/rules/review.js';
import { roundedRows, wholeSeconds } from '../../study/history/rules/rounding.js';
import { localDate } from '../../core/local-date.js';
import {
  dayIn,
  eachProject,
  heatMapWeeks,
  heatOf,
  ranked,
  scaleMs,
  statsOf,
  tallyOf,
  totalsOf,
  type DayTally,
  type NamedTally,
  type Stats,
  type Tally,
} from '../../study/history/rules/stats.js';
import type { StudyData } from '../../study/study-data.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { nameOf } from '../../study/todo/rules/dependencies.js';
import { printable } from '../../terminal/printable.js';
import { wantsAscii } from '../../ui/preferences.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import type { RangeOptions } from './range.js';
import { reviewLines } from './review-text.js';
import { Selection } from './selection.js';

const TOP = 8;

const inOrder = (days: Stats['days']): DayTally[] => [...days.values()].sort((a, b) => a.start - b.start);

/** The part of the total that is in none of the rows, such as the time that has no task. */
const restOf = (total: Tally, rows: readonly Tally[]): Tally => ({
  focuses: rows.reduce((rest, row) => rest - row.focuses, total.focuses),
  focusMs: rows.reduce((rest, row) => rest - row.focusMs, total.focusMs),
});

function asJson({ today, week, total, streak, longestStreak, days, tasks, projects }: Stats): object {
  const tally = ({ focuses, focusMs }: Tally): object => ({
    sessions: focuses,
    focusSeconds: Math.round(focusMs / 1000),
  });
  const dated = (day: DayTally): object => ({ date: localDate(day.start), ...tally(day) });
  const addingUp = <T extends Tally>(rows: T[]): T[] => {
    const seconds = wholeSeconds([...rows, restOf(total, rows)].map(({ focusMs }) => focusMs));
    return rows.map((row, index) => ({ ...row, focusMs: seconds[index] * 1000 }));
  };
  return {
    today: tally(today),
    total: tally(total),
    streak,
    longestStreak,
    week: week.map(dated),
    days: addingUp(inOrder(days)).map(dated),
    tasks: addingUp(ranked(tasks).map(([, time]) => time)).map((time) => ({
      task: time.text,
      ...tally(time),
    })),
    projects: ranked(eachProject(projects)).map(([, time]) => ({ project: time.text, ...tally(time) })),
  };
}

function dayChart(
  { paint, columns }: Output,
  days: readonly DayTally[],
  labelOf: (start: number) => string,
  ascii: boolean,
): string[] {
  const most = scaleMs(days);
  return days.map(({ start, focusMs }) => {
    const bar = paint.yellow(
      barText(focusMs / most, Math.min(48, columns - labelOf(start).length - 13), ascii),
    );
    return `${labelOf(start)} ${focusMs > 0 ? `${bar} ${spanText(focusMs)}` : paint.dim('-')}`;
  });
}

function heatMap({ paint, columns }: Output, stats: Stats, calendar: Calendar, ascii: boolean): string[] {
  const weeks = heatMapWeeks(stats, Math.max(1, Math.min(53, Math.floor((columns - 6) / 2))), calendar);
  const marks = [...heatMarks(ascii)].map((mark, heat) => (heat === 0 ? paint.dim(mark) : paint.green(mark)));
  const rows = weekdayNames(calendar).map((name, weekday) =>
    [name, ...weeks.flatMap((week) => (week[weekday] ? [marks[heatOf(week[weekday])]] : []))].join(' '),
  );
  return [`    ${monthRuler(weeks)}`, ...rows, `    less ${marks.join(' ')} more`];
}

/** The tasks or projects with the most time, one row for all the others, and one for time that has none. */
function ranking(
  data: StudyData,
  { paint }: Output,
  what: 'task' | 'project',
  tallies: Map<string, NamedTally>,
  total: Tally,
): string[] {
  if (tallies.size === 0) return [];
  const all = ranked(tallies).map(([, tally]) => tally);
  const links = linksFor(
    data,
    all.slice(0, TOP).map(({ text }) => text),
  );
  const top = all.slice(0, TOP).map((tally) => ({ ...tally, text: printable(nameOf(tally.text, links)) }));
  const none = { ...restOf(total, all), text: paint.dim(`no ${what}`) };
  const others = { ...restOf(total, [...top, none]), text: paint.dim(`${all.length - TOP} more`) };
  const rows = roundedRows([...top, others, none].filter(({ focusMs }) => focusMs > 0));
  return [
    '',
    paint.bold(`By ${what}`),
    ...rows.map(({ focuses, focusMs, text }) =>
      [spanText(focusMs).padStart(9), focusesText(focuses).padEnd(13), text].join('  '),
    ),
  ];
}

function asText(data: StudyData, output: Output, stats: Stats, calendar: Calendar, ascii: boolean): string[] {
  const { paint } = output;
  // Rounded as `log` rounds them.
  const days = new Map(roundedRows(inOrder(stats.days)).map((day) => [day.start, day]));
  const week = stats.week.map(({ start }) => dayIn(days, start));
  return [
    `${paint.bold('Today')}   ${tallyText(dayIn(days, stats.today.start))}`,
    `${paint.bold('Streak')}  ${streakText(cafeStreak(stats.days, stats.today.start, calendar))}`,
    `${paint.bold('In all')}  ${tallyText(stats.total)}`,
    '',
    paint.bold('Last 7 days'),
    ...dayChart(output, week, (start) => WEEKDAYS[weekdayOf(start)], ascii),
    '',
    ...heatMap(output, stats, calendar, ascii),
    ...ranking(data, output, 'task', stats.tasks, stats.total),
    ...ranking(data, output, 'project', stats.projects, stats.total),
  ];
}

function rangeText(
  output: Output,
  record: WholeRecord,
  range: Period,
  calendar: Calendar,
  ascii: boolean,
): string[] {
  const start =
    range.start || dayStart(Math.min(range.end - 1, ...record.entries.slice(0, 1).map(startOf)), calendar);
  const period = { ...range, start };
  const review = roundedReview(reviewOf(record.entries, record.tasks, period, calendar, record.links));
  const days = review.days.filter((day) => day.focusMs > 0);
  return reviewLines(
    output,
    review,
    period,
    calendar,
    dayChart(output, days, (day) => dayText(localDate(day)).padEnd(10), ascii),
  );
}

/** All time, whatever the range. Only the totals of the whole record are cached. */
function allTimeStats(data: StudyData, { words, now, calendar }: Selection): Stats {
  return words.length > 0
    ? statsOf(readRecord(data, words).entries, now, calendar)
    : data.totals.stats(now, calendar);
}

export function stats(
  context: Context,
  words: string[],
  options: RangeOptions & { json?: boolean; csv?: boolean; ascii?: boolean },
): void {
  const data = openStudyData(context);
  const { output } = context;
  const selection = new Selection(data, words, options);
  const { range, calendar } = selection;
  if (options.csv) output.lines(csvLines(selection.counted()).join('\n'));
  else if (options.json) {
    const entries = range && renamed(selection.counted(), data.renames.read());
    const inRange = entries && { ...totalsOf(entries, calendar), total: tallyOf(entries) };
    output.json(asJson({ ...allTimeStats(data, selection), ...inRange }));
  } else {
    const ascii = wantsAscii(options, data.settings.read());
    const lines = range
      ? rangeText(output, readRecord(data, selection.words), range, calendar, ascii)
      : asText(data, output, allTimeStats(data, selection), calendar, ascii);
    if (selection.words.length > 0) output.lines(`Only ${printable(selection.words.join(' '))}`);
    output.lines(lines.join('\n'));
  }
  const remark = selection.underWayRemark();
  if (remark) output[options.csv || options.json ? 'problem' : 'lines'](remark);
}
