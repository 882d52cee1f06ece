import { truncate } from '../../../graphics/text.js';
import { pickTask } from '../../timer/rules/actions.js';
import { withoutPlan, withTag } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { recurrenceText } from '../../todo/rules/ticking.js';
import { isChosen } from '../../todo/rules/view.js';
import type { StudyScene } from '../study-scene.js';

export function tick({ model, stage }: StudyScene, task: Task): void {
  const recurrence = recurrenceText(task, model.list.today);
  const { currentTask } = model;
  const { undo } = model.list.toggle(task);
  model.poll();
  const note = [recurrence, model.doneText(currentTask) && 'The next focus has no task.'].filter(Boolean);
  model.undos.record(`${task.done ? 'Unticked' : 'Ticked'} ${model.quoted(task.text)}`, undo, note.join(' '));
  stage.sound.play('pop');
}

/** Makes it the current task. If it already is, there is then no current task. */
export function pick({ model, stage }: StudyScene, task: Task): void {
  if (task.done) return;
  const isCurrent = model.currentTask === task.text;
  const undo = model.act(pickTask(isCurrent ? null : task.text));
  model.undos.record(`${isCurrent ? 'Unpicked' : 'Picked'} ${model.quoted(task.text)}`, undo);
  stage.sound.play('click');
}

/** Changes the task's line. `name` begins the message, as "Chose" does in `Chose "Essay"`. */
export function rewrite(
  scene: StudyScene,
  task: Task,
  name: string,
  change: (line: string) => string,
  note?: string,
): void {
  scene.model.undos.record(
    `${name} ${scene.model.quoted(task.text)}`,
    scene.model.list.rewrite(task, change).undo,
    note,
  );
  scene.stage.sound.play('click');
}

/** Puts it on today's plan, or else takes it off. */
export function togglePlanned(scene: StudyScene, task: Task): void {
  const { today } = scene.model.list;
  const date = isChosen(task, today) ? undefined : today;
  const change = (line: string): string => (date ? withTag(line, 'plan', date) : withoutPlan(line));
  rewrite(scene, task, date ? 'Chose' : 'Put off', change, date && 'It is in Today.');
}

export function move({ model }: StudyScene, task: Task, by: number): void {
  model.undos.record(`Moved ${model.quoted(task.text)}`, model.list.move(task, by)?.undo);
}

export function sortTodayByUrgency({ model }: StudyScene): void {
  model.undos.record('Sorted Today by urgency', model.list.forgetDayOrder());
}

export function remove({ model }: StudyScene, task: Task): void {
  model.undos.record(`Deleted ${model.quoted(task.text)}`, model.list.remove(task).undo);
}

export function askToRemove(scene: StudyScene, task: Task): void {
  scene.confirm('Delete this task?', truncate(task.text, 200), ['Keep it', 'Delete'], () =>
    remove(scene, task),
  );
}
