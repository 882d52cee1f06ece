import { systemClock, type Clock } from '../core/clock.js';
import { SettingsFile } from '../storage/settings.js';
import { UsualOrder } from '../study/cafe/usual.js';
import { History } from '../study/history/history.js';
import { RenamesFile } from '../study/history/renames-file.js';
import type { StudyData } from '../study/study-data.js';
import { planOf } from '../study/timer/plan.js';
import { SharedTimer, type Watcher } from '../study/timer/shared-timer.js';
import { runHook } from '../study/timer/users-command.js';
import { WatcherProcess } from '../study/timer/watcher-process.js';
import { openTask } from '../study/todo/open-task.js';
import { todoFileOf } from '../study/todo/todo-path.js';

/** What the timer needs. Nothing is read until it is asked for. */
export function openTimerData(
  settings = new SettingsFile(),
  clock: Clock = systemClock,
  watcher: Watcher = new WatcherProcess(),
): Omit<StudyData, 'totals' | 'listView'> {
  const history = new History();
  const usual = new UsualOrder(settings);
  const todo = todoFileOf(settings);
  const timer = new SharedTimer(
    clock,
    history,
    watcher,
    () => planOf(settings.read(), usual, (text) => openTask(todo, text)),
    (event) => runHook(settings.read().hookCommand, event),
  );
  return { clock, settings, timer, todo, history, renames: new RenamesFile(), usual };
}
