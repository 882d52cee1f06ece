import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';
import { openTask } from '../todo/open-task.js';
import { calendarOf, dayStart } from './rules/days.js';
import { identityOf } from './rules/identity.js';
import { countedOnce } from './rules/overlaps.js';
import { periodAround, within } from './rules/period.js';
import { projectKey } from './rules/projects.js';
import { renamed } from './rules/renames.js';
import { groupedByTask, tallyOf, type LoggedEntry, type Tally } from './rules/stats.js';

/** The marks beside a task go back this far, so that years of history cost a pane nothing. */
const RECENT_DAYS = 90;

/** The recent time on each task, for the marks and goals in the list. Problems become notices. */
export class RecentTaskTotals {
  today: Tally = tallyOf([]);
  private byTask = new Map<string, LoggedEntry[]>();
  private todayStart = 0;
  private week: LoggedEntry[] = [];
  private seen = '';
  private listSeen = '';

  constructor(private readonly data: StudyData) {}

  /**
   * Reads history again if it has changed, and returns whether it has. That costs a few `stat` calls if not.
   * It also gives the timer the new wording of the current task, if its line was edited.
   */
  check(): boolean {
    const { clock, history, renames, settings, todo } = this.data;
    const now = clock.now();
    const listStamp = todo.stamp();
    if (listStamp !== this.listSeen) this.followCurrentTask();
    this.listSeen = listStamp;
    const calendar = calendarOf(settings.read());
    const today = periodAround('day', now, calendar);
    const week = periodAround('week', now, calendar);
    const seen = `${today.start} ${week.start} ${history.stamp()} ${renames.stamp()}`;
    if (seen === this.seen) return false;
    this.seen = seen;
    const entries = countedOnce(history.sinceOrNone(dayStart(now, calendar, -RECENT_DAYS)));
    this.today = tallyOf(within(entries, today));
    this.todayStart = today.start;
    const named = renamed(entries, renames.read());
    this.week = within(named, week);
    this.byTask = groupedByTask(named);
    return true;
  }

  /** The finished focuses and the time of one task, from the instant `since` on. */
  of(text: string, since = 0): Tally {
    const entries = this.byTask.get(identityOf(text)) ?? [];
    return tallyOf(since === 0 ? entries : within(entries, { start: since, end: Infinity }));
  }

  todayOn(text: string): Tally {
    return this.of(text, this.todayStart);
  }

  /** This week's time on a project, or in all. */
  weekMs(project?: string): number {
    const counts = ({ projects }: LoggedEntry): boolean =>
      project === undefined || projects.some((name) => projectKey(name) === projectKey(project));
    return tallyOf(this.week.filter(counts)).focusMs;
  }

  private followCurrentTask(): void {
    const { todo, timer } = this.data;
    const { task } = timer.read();
    const text = task === null ? null : openTask(todo, task);
    if (task !== null && text !== null && text !== task) timer.adjust(retitleTask(task, text));
  }
}
