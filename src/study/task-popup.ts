import type { Stage } from '../ui/stage.js';
import { StudyModel } from './screens/study-model.js';
import type { Study } from './screens/study-scene.js';
import { AddPopup, PickPopup } from './screens/todo/popups.js';
import type { StudyData } from './study-data.js';
import { WHOLE_FILE } from './todo/rules/view.js';

/** Opens a small window that adds or picks a task, and then closes. */
export function openTaskPopup(stage: Stage, purpose: 'add' | 'pick', data: StudyData): void {
  const model = new StudyModel(stage, data);
  const study: Study = { stage, model, showSession() {}, close: () => stage.close() };
  // A task that is added here goes to the list as it is typed, whatever view a pane was left in.
  model.list.setView(WHOLE_FILE);
  model.list.check();
  const popup = purpose === 'add' ? new AddPopup(study) : new PickPopup(study);
  model.follow(popup);
  stage.push(popup);
}
