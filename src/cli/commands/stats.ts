import { counted } from '../../core/words.js';
import { barText, focusesText, heatMarks, monthRuler } from '../../study/history/rules/charts.js';
import { csvLines } from '../../study/history/rules/csv.js';
import { dayText, WEEKDAYS } from '../../core/calendar.js';
import { dayStart, weekdayOf } from '../../study/history/rules/days.js';
import { startOf } from '../../study/history/rules/entries.js';
import { readRecord } from '../../study/history/read-record.js';
import { within } from '../../study/history/rules/period.js';
import { renamed } from '../../study/history/rules/renames.js';
import { reviewOf } from '../../study/history/rules/review.js';
import { localDate } from '../../core/local-date.js';
import {
  calendarOf,
  heatOf,
  ranked,
  scaleMs,
  tallyOf,
  totalsOf,
  type Day,
  type Stats,
  type Tally,
} from '../../study/history/rules/stats.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import { wantsAscii } from '../../ui/preferences.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';
import { openStudyData } from '../study-data.js';
import { rangeOf, type RangeOptions } from './range.js';
import { reviewLines } from './review-text.js';

const TOP = 8;
const widthOfOutput = (): number => process.stdout.columns || 80;

function asJson({ today, week, total, streak, longestStreak, days, tasks, projects }: Stats): object {
  const tally = ({ sessions, focusMs }: Tally): object => ({
    sessions,
    focusSeconds: Math.round(focusMs / 1000),
  });
  const dated = (day: Day): object => ({ date: localDate(day.start), ...tally(day) });
  return {
    today: tally(today),
    total: tally(total),
    streak,
    longestStreak,
    week: week.map(dated),
    days: [...days.values()].sort((a, b) => a.start - b.start).map(dated),
    tasks: ranked(tasks).map(([, time]) => ({ task: time.text, ...tally(time) })),
    projects: ranked(projects).map(([project, time]) => ({ project, ...tally(time) })),
  };
}

const tallyText = ({ sessions, focusMs }: Tally): string => `${spanText(focusMs)}, ${focusesText(sessions)}`;

function dayChart(days: readonly Day[], nameOf: (start: number) => string, ascii: boolean): string[] {
  const most = scaleMs(days);
  return days.map(({ start, focusMs }) => {
    const bar = paint.yellow(
      barText(focusMs / most, Math.min(48, widthOfOutput() - nameOf(start).length - 13), ascii),
    );
    return `${nameOf(start)} ${focusMs > 0 ? `${bar} ${spanText(focusMs)}` : paint.dim('-')}`;
  });
}

function heatMap(stats: Stats, width: number, ascii: boolean): string[] {
  const weeks = calendarOf(stats, Math.max(1, Math.min(53, Math.floor((width - 6) / 2))));
  const marks = [...heatMarks(ascii)].map((mark, heat) => (heat === 0 ? paint.dim(mark) : paint.green(mark)));
  const rows = WEEKDAYS.map((name, weekday) =>
    [name, ...weeks.flatMap((week) => (week[weekday] ? [marks[heatOf(week[weekday])]] : []))].join(' '),
  );
  return [`    ${monthRuler(weeks)}`, ...rows, `    less ${marks.join(' ')} more`];
}

function ranking(title: string, tallies: Map<string, Tally & { text?: string }>): string[] {
  if (tallies.size === 0) return [];
  const rows = ranked(tallies)
    .slice(0, TOP)
    .map(([name, { sessions, focusMs, text = name }]) =>
      [spanText(focusMs).padStart(9), focusesText(sessions).padEnd(13), printable(text)].join('  '),
    );
  return ['', paint.bold(title), ...rows, ...(tallies.size > TOP ? [`and ${tallies.size - TOP} more`] : [])];
}

function asText(stats: Stats, ascii: boolean): string[] {
  return [
    `${paint.bold('Today')}   ${tallyText(stats.today)}`,
    `${paint.bold('Streak')}  ${counted(stats.streak, 'day')}, longest ${stats.longestStreak}`,
    `${paint.bold('In all')}  ${tallyText(stats.total)}`,
    '',
    paint.bold('Last 7 days'),
    ...dayChart(stats.week, (start) => WEEKDAYS[weekdayOf(start)], ascii),
    '',
    ...heatMap(stats, widthOfOutput(), ascii),
    ...ranking('By task', stats.tasks),
    ...ranking('By project', stats.projects),
  ];
}

export function stats(options: RangeOptions & { json?: boolean; csv?: boolean; ascii?: boolean }): void {
  const data = openStudyData();
  const { clock, settings, timer, history, renames, totals } = data;
  const now = clock.now();
  const range = rangeOf(options, now);
  // Logs a phase that ended while nothing was watching.
  timer.keepUp();

  if (options.csv) {
    const sessions = history.since(range?.start ?? 0);
    return printLines(csvLines(range ? within(sessions, range) : sessions).join('\n'));
  }
  if (options.json) {
    const sessions = range && within(renamed(history.since(range.start), renames.read()), range);
    return printJson(
      asJson({ ...totals.stats(now), ...(sessions && { ...totalsOf(sessions), total: tallyOf(sessions) }) }),
    );
  }
  const ascii = wantsAscii(options, settings.read());
  if (!range) return printLines(...asText(totals.stats(now), ascii));
  const record = readRecord(data);
  const start = range.start || dayStart(Math.min(range.end - 1, ...record.sessions.slice(0, 1).map(startOf)));
  const period = { ...range, start };
  const review = reviewOf(record.sessions, record.tasks, period);
  const days = review.days.filter((day) => day.focusMs > 0);
  printLines(
    reviewLines(
      review,
      period,
      dayChart(days, (day) => dayText(localDate(day)).padEnd(10), ascii),
    ).join('\n'),
  );
}
