import { WEEKDAYS } from '../../../core/calendar.js';
import { clamp } from '../../../core/easing.js';
import { twoDigits } from '../../../core/local-date.js';
import { HOUR_MS, MINUTE_MS } from '../../timer/rules/timer.js';
import { weekdayOf, type Calendar } from './days.js';
import { daysOf, within, type Period, type Span } from './period.js';
import { projectKey } from './projects.js';
import { ranked, tallyBy, tallyOf, type LoggedEntry } from './stats.js';

const WORKING_DAY_MS = 8 * HOUR_MS;

/** One bar of the review's chart, drawn as a glass: an hour of a day, or a day of a week or a month. */
export interface ChartBar extends Period {
  label: string;
  focusMs: number;
  /** From the bottom up. Time for several projects counts for the first of them. */
  layers: { project: string | null; ms: number }[];
}

/** 09:00, unless the day begins later. */
export const usualStartOf = (day: Period): number => Math.max(day.start, new Date(day.start).setHours(9, 0));

/** The whole hours of a day that hold its entries, and at least a working day's. */
export function hoursInUse(day: Period, entries: readonly Pick<LoggedEntry, 'stretches'>[]): Period {
  const instants = [
    ...entries.flatMap(({ stretches }) => stretches.flat()),
    usualStartOf(day),
    usualStartOf(day) + WORKING_DAY_MS,
  ];
  const onTheHour = day.start - new Date(day.start).getMinutes() * MINUTE_MS;
  const whole = (instant: number, round: (hours: number) => number): number =>
    onTheHour + round((clamp(instant, day.start, day.end) - onTheHour) / HOUR_MS) * HOUR_MS;
  return { start: whole(Math.min(...instants), Math.floor), end: whole(Math.max(...instants), Math.ceil) };
}

export const hoursOf = ({ start, end }: Period): number[] =>
  Array.from({ length: Math.ceil((end - start) / HOUR_MS) }, (_, index) => start + index * HOUR_MS);

export const hourText = (instant: number): string => twoDigits(new Date(instant).getHours());

const LABELS: Record<Span, (start: number) => string> = {
  day: hourText,
  week: (start) => WEEKDAYS[weekdayOf(start)],
  month: (start) => String(new Date(start).getDate()),
};

export function chartBarsOf(
  all: readonly LoggedEntry[],
  span: Span,
  period: Period,
  calendar: Calendar,
): ChartBar[] {
  const entries = within(all, period);
  const whole = span === 'day' ? hoursInUse(period, entries) : period;
  const starts = span === 'day' ? hoursOf(whole) : daysOf(whole, calendar);
  const byProject = (some: readonly LoggedEntry[]): ReturnType<typeof tallyBy> =>
    tallyBy(some, ({ projects }) => [projectKey(projects[0] ?? '')]);
  const order = ranked(byProject(entries)).map(([project]) => project);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? whole.end;
    const inBar = within(entries, { start, end });
    const tallies = byProject(inBar);
    const layers = order.flatMap((project) =>
      tallies.has(project) ? { project: project || null, ms: tallies.get(project)!.focusMs } : [],
    );
    return {
      start: Math.max(start, period.start),
      end,
      label: LABELS[span](start),
      focusMs: tallyOf(inBar).focusMs,
      layers,
    };
  });
}
