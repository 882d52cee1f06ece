import { barText, counted, heatMarks, monthRuler } from '../../study/history/rules/charts.js';
import { csvLines } from '../../study/history/rules/csv.js';
import { WEEKDAYS } from '../../core/calendar.js';
import { weekdayOf } from '../../study/history/rules/days.js';
import { localDate } from '../../core/local-date.js';
import {
  calendarOf,
  heatOf,
  ranked,
  weekScaleMs,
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

const TOP = 8;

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
    tasks: ranked(tasks).map(([task, time]) => ({ task, ...tally(time) })),
    projects: ranked(projects).map(([project, time]) => ({ project, ...tally(time) })),
  };
}

const tallyText = ({ sessions, focusMs }: Tally): string =>
  `${spanText(focusMs)}, ${counted(sessions, 'session')}`;

function weekChart(stats: Stats, width: number, ascii: boolean): string[] {
  const most = weekScaleMs(stats);
  return stats.week.map(({ start, focusMs }) => {
    const bar = paint.yellow(barText(focusMs / most, Math.min(48, width - 16), ascii));
    return `${WEEKDAYS[weekdayOf(start)]} ${focusMs > 0 ? `${bar} ${spanText(focusMs)}` : paint.dim('-')}`;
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

function ranking(title: string, tallies: Map<string, Tally>): string[] {
  if (tallies.size === 0) return [];
  const rows = ranked(tallies)
    .slice(0, TOP)
    .map(([name, { sessions, focusMs }]) =>
      [spanText(focusMs).padStart(9), counted(sessions, 'session').padEnd(13), printable(name)].join('  '),
    );
  return ['', paint.bold(title), ...rows, ...(tallies.size > TOP ? [`and ${tallies.size - TOP} more`] : [])];
}

function asText(stats: Stats, ascii: boolean): string[] {
  const width = process.stdout.columns || 80;
  return [
    `${paint.bold('Today')}   ${tallyText(stats.today)}`,
    `${paint.bold('Streak')}  ${counted(stats.streak, 'day')}, longest ${stats.longestStreak}`,
    `${paint.bold('In all')}  ${tallyText(stats.total)}`,
    '',
    paint.bold('Last 7 days'),
    ...weekChart(stats, width, ascii),
    '',
    ...heatMap(stats, width, ascii),
    ...ranking('By task', stats.tasks),
    ...ranking('By project', stats.projects),
  ];
}

export function stats(options: { json?: boolean; csv?: boolean; ascii?: boolean }): void {
  const { clock, settings, timer, history, totals } = openStudyData();
  // Logs a phase that ended while nothing was watching.
  timer.keepUp();

  if (options.csv) return printLines(csvLines(history.since(0)).join('\n'));
  const stats = totals.stats(clock.now());
  if (options.json) printJson(asJson(stats));
  else printLines(...asText(stats, wantsAscii(options, settings.read())));
}
