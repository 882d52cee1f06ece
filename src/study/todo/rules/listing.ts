import { folded } from '../../../core/words.js';
import type { Dependencies } from './dependencies.js';
import { outlineOf, type Outline } from './outline.js';
import { wordsOf, type Task } from './task.js';
import { inView, matcherOf, upcomingDays, type View } from './view.js';

/** What a screen lists. */
export interface Rows extends Outline {
  /** In Upcoming, the positions in `tasks` at which a new day begins, each with that day. */
  headings: ReadonlyMap<number, string>;
}

/** The tasks of one view. It is made once, so that each key of a filter need only pick from it. */
export class Listing {
  /** In the view's order, before steps are put under their parents. */
  readonly tasks: readonly Task[];
  /** In Upcoming, the day under which each task is listed. */
  readonly days?: ReadonlyMap<Task, string>;
  /** The tasks' lines in lower case. */
  private lowered?: string[];

  constructor(
    all: readonly Task[],
    view: View,
    today: string,
    private readonly dependencies: Dependencies,
  ) {
    this.days = view.tab === 'upcoming' ? upcomingDays(all, today) : undefined;
    this.tasks = this.days ? [...this.days.keys()] : inView(all, view, today);
  }

  rows(filter: string): Rows {
    const outline = outlineOf(filter === '' ? this.tasks : this.matching(filter), (task) =>
      this.parentsOf(task),
    );
    return { ...outline, headings: this.headingsOf(outline.tasks) };
  }

  private matching(filter: string): Task[] {
    const matches = matcherOf(wordsOf(filter));
    const lowered = (this.lowered ??= this.tasks.map(({ line }) => folded(line)));
    return this.tasks.filter((_, index) => matches(lowered[index]));
  }

  /** A step stays under its own day. */
  private parentsOf(task: Task): readonly Task[] | undefined {
    const { days } = this;
    const parents = this.dependencies.parents.get(task.id);
    return days ? parents?.filter((parent) => days.get(parent) === days.get(task)) : parents;
  }

  private headingsOf(rows: readonly Task[]): Map<number, string> {
    const { days } = this;
    const headings = new Map<number, string>();
    if (!days) return headings;
    rows.forEach((task, index) => {
      if (days.get(task) !== days.get(rows[index - 1])) headings.set(index, days.get(task)!);
    });
    return headings;
  }
}
