import { UsageFailure } from '../../core/failure.js';
import { calendarOf } from '../../study/history/rules/days.js';
import { countedOnce } from '../../study/history/rules/overlaps.js';
import { periodAround, within } from '../../study/history/rules/period.js';
import { todayOf } from '../../study/history/rules/today.js';
import { tallyOf, type LoggedEntry } from '../../study/history/rules/stats.js';
import { entriesUnderWay } from '../../study/history/rules/under-way.js';
import type { StudyData } from '../../study/study-data.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { placeholdersOf, statusOf } from '../../study/timer/rules/status.js';
import { HOUR_MS } from '../../study/timer/rules/timer.js';
import { drawnLiteral } from '../../study/tmux/quoting.js';
import { printable } from '../../terminal/printable.js';

/** Fills in a format of the user's as often as asked. History is read only if it is named and has changed. */
export function formatter(
  { clock, timer, history, settings }: StudyData,
  format: string,
  forTmux: boolean,
): () => string {
  let seen = '';
  let entries: LoggedEntry[] = [];
  const shown = forTmux ? drawnLiteral : String;
  return () => {
    const [current, now] = [timer.read(), clock.now()];
    const calendar = calendarOf(settings.read());
    const period = periodAround(format.includes('{week}') ? 'week' : 'day', now, calendar);
    const stamp = /\{(today|goal|week)\}/.test(format) ? `${period.start} ${history.stamp()}` : '';
    if (stamp !== seen) [seen, entries] = [stamp, history.sinceOrNone(period.start)];
    const today = todayOf(entries, current, now, calendar);
    const goal = Math.round(settings.read().dailyGoal);
    const week = tallyOf(within(countedOnce([...entries, ...entriesUnderWay(current, now)]), period));
    const { weeklyGoal } = settings.read();
    const values: Record<string, string> = {
      ...placeholdersOf(statusOf(current, now)),
      today: spanText(today.focusMs),
      goal: goal > 0 ? `${today.focuses}/${goal}` : String(today.focuses),
      week: spanText(week.focusMs) + (weeklyGoal > 0 ? `/${spanText(weeklyGoal * HOUR_MS)}` : ''),
    };
    return format.replace(/#?\{(\w+)\}/g, (whole, name: string) => {
      const sign = whole.startsWith('#') ? '#' : '';
      if (Object.hasOwn(values, name)) return shown(printable(sign + values[name]));
      // `#{...}` is one of tmux's own.
      if (sign) return whole;
      const known = Object.keys(values).map((key) => `{${key}}`);
      throw new UsageFailure(`--format has no ${whole}. It has ${known.join(' ')}.`);
    });
  };
}
