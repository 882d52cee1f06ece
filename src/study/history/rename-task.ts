import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';

/** After an edit of ours: the task keeps its history and, if it is the current one, its focus. */
export function renameTask({ names, timer }: StudyData, oldText: string, newText: string): void {
  names.rename(oldText, newText);
  if (timer.read().task === oldText) timer.adjust(retitleTask(oldText, newText));
}
