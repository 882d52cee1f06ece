import { UsualOrderStore } from '../study/cafe/usual.js';
import { History } from '../study/history/history.js';
import { RenamesFile } from '../study/history/renames-file.js';
import { RecordFolder } from '../study/history/store/record-folder.js';
import type { StudyData } from '../study/study-data.js';
import { timerConfigOf } from '../study/timer/config.js';
import { adoptEarlierTimer } from '../study/timer/earlier-timer.js';
import { SharedTimer } from '../study/timer/shared-timer.js';
import { runHook } from '../study/timer/users-command.js';
import { WatcherProcess } from '../study/timer/watcher-process.js';
import { openTask } from '../study/todo/open-task.js';
import { todoFileOf } from '../study/todo/todo-path.js';
import type { Context } from './context.js';

/** What the timer needs. But for a timer that an earlier release left, nothing is read until it is asked for. */
export function openTimerData({
  storage,
  clock,
  watcher = new WatcherProcess(storage),
}: Context): Omit<StudyData, 'totals' | 'listView'> {
  const { settings } = storage;
  const history = new History(storage, clock, new RecordFolder(storage));
  const renames = new RenamesFile(storage, clock, history.folder);
  const usual = new UsualOrderStore(storage);
  const todo = todoFileOf(storage);
  const timer = new SharedTimer(
    storage,
    clock,
    history,
    watcher,
    () => timerConfigOf(settings.read(), usual, (text) => openTask(todo, text)),
    (event) => runHook(storage, settings.read().hookCommand, event),
  );
  if (storage.notices.attempt(() => adoptEarlierTimer(storage))) timer.sync();
  return { clock, storage, settings, timer, todo, history, renames, usual };
}
