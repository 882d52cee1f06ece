import { systemClock } from '../../core/clock.js';
import { SettingsFile } from '../../storage/settings.js';
import { watchTimer } from '../../study/timer/watcher.js';
import { WatcherProcess } from '../../study/timer/watcher-process.js';
import { openStudyData } from '../study-data.js';

export function runWatcher(terminal: string | undefined): Promise<void> {
  const self = new WatcherProcess();
  return watchTimer(openStudyData(new SettingsFile(), systemClock, self), self, terminal);
}
