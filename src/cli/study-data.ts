import { AllTimeTotals } from '../study/history/all-time-totals.js';
import type { StudyData } from '../study/study-data.js';
import { viewFile } from '../study/todo/view-file.js';
import { openTimerData } from './timer-data.js';

export function openStudyData(...given: Parameters<typeof openTimerData>): StudyData {
  const data = openTimerData(...given);
  return { ...data, listView: viewFile(), totals: new AllTimeTotals(data.history, data.renames) };
}
