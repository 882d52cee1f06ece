import { openTaskPopup } from '../../study/task-popup.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openScreen } from '../screen.js';
import { openStudyData } from '../study-data.js';

export function taskPopup(context: Context, purpose: 'add' | 'pick', options: ScreenOptions): void {
  openScreen(context, options, (stage) => openTaskPopup(stage, purpose, openStudyData(context)));
}
