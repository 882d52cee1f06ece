import { systemClock, type Clock } from '../core/clock.js';
import { SettingsFile } from '../storage/settings.js';
import { UsualOrder } from '../study/cafe/usual.js';
import { AllTimeTotals } from '../study/history/all-time-totals.js';
import { History } from '../study/history/history.js';
import type { StudyData } from '../study/study-data.js';
import { planOf } from '../study/timer/plan.js';
import { SharedTimer, type Watcher } from '../study/timer/shared-timer.js';
import { WatcherProcess } from '../study/timer/watcher-process.js';
import { todoFileOf } from '../study/todo/todo-path.js';
import { viewFile } from '../study/todo/view-file.js';

/** Nothing is read until it is asked for. */
export function openStudyData(
  settings = new SettingsFile(),
  clock: Clock = systemClock,
  watcher: Watcher = new WatcherProcess(),
): StudyData {
  const history = new History();
  const usual = new UsualOrder(settings);
  const todo = todoFileOf(settings);
  const timer = new SharedTimer(clock, history, watcher, () =>
    planOf(settings.read(), usual, (text) => todo.mayBeOpenTask(text)),
  );
  return {
    clock,
    settings,
    timer,
    todo,
    listView: viewFile(),
    history,
    totals: new AllTimeTotals(history),
    usual,
  };
}
