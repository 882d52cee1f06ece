import { AllTimeTotals } from '../study/history/all-time-totals.js';
import type { StudyData } from '../study/study-data.js';
import { viewFile } from '../study/todo/view-file.js';
import type { Context } from './context.js';
import { openTimerData } from './timer-data.js';

export function openStudyData(context: Context): StudyData {
  const data = openTimerData(context);
  return {
    ...data,
    listView: viewFile(context.storage),
    totals: new AllTimeTotals(context.storage, data.history, data.renames),
  };
}
