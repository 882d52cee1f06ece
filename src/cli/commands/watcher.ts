import { watchTimer } from '../../study/timer/watcher.js';
import { WatcherProcess } from '../../study/timer/watcher-process.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';

export function runWatcher(context: Context, terminal: string | undefined): Promise<void> {
  const self = new WatcherProcess(context.storage);
  return watchTimer(openStudyData({ ...context, watcher: self }), self, terminal);
}
