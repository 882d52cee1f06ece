import { SettingsFile } from '../../storage/settings.js';
import { openTaskPopup } from '../../study/task-popup.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

export function taskPopup(purpose: 'add' | 'pick', options: ScreenOptions): void {
  const settings = new SettingsFile();
  runStage(options, settings, (stage) => openTaskPopup(stage, purpose, openStudyData(settings)));
}
