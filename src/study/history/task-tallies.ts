import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';
import { openTask } from '../todo/open-task.js';
import { dayStart } from './rules/days.js';
import { identityOf } from './rules/identity.js';
import { within } from './rules/period.js';
import { renamed } from './rules/renames.js';
import { groupedByTask, tallyOf, type LoggedEntry, type Tally } from './rules/stats.js';

/** The marks beside a task go back this far, so that years of history cost a pane nothing. */
const RECENT_DAYS = 90;

/** What was focused lately on each task, by its lasting identity. For screens: problems become notices. */
export class TaskTallies {
  today: Tally = tallyOf([]);
  private byTask = new Map<string, LoggedEntry[]>();
  private seen = '';
  private listSeen = '';

  constructor(private readonly data: StudyData) {}

  /** Keeps up with the files for a few `stat`s, and the current task with its wording. True if anything is new. */
  check(): boolean {
    const { clock, history, renames, todo } = this.data;
    const now = clock.now();
    const listStamp = todo.stamp();
    if (listStamp !== this.listSeen) this.followCurrentTask();
    this.listSeen = listStamp;
    const seen = `${dayStart(now)} ${history.stamp()} ${renames.stamp()}`;
    if (seen === this.seen) return false;
    this.seen = seen;
    const sessions = history.sinceOrNone(dayStart(now, -RECENT_DAYS));
    this.today = tallyOf(within(sessions, { start: dayStart(now), end: dayStart(now, 1) }));
    this.byTask = groupedByTask(renamed(sessions, renames.read()));
    return true;
  }

  /** `sessions` is the number of finished focuses. */
  of(text: string, since = 0): Tally {
    const sessions = this.byTask.get(identityOf(text)) ?? [];
    return tallyOf(since === 0 ? sessions : within(sessions, { start: since, end: Infinity }));
  }

  private followCurrentTask(): void {
    const { todo, timer } = this.data;
    const { task } = timer.read();
    const text = task === null ? null : openTask(todo, task);
    if (task !== null && text !== null && text !== task) timer.adjust(retitleTask(task, text));
  }
}
