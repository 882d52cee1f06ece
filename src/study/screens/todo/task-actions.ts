import { truncate } from '../../../graphics/text.js';
import { pickTask } from '../../timer/rules/actions.js';
import { titleOf, withTag } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { recurrenceText } from '../../todo/rules/ticking.js';
import { isChosen } from '../../todo/rules/view.js';
import type { StudyScene } from '../study-scene.js';

export const quoted = ({ text }: Task): string => `"${truncate(titleOf(text), 24)}"`;

export function tick({ model, stage }: StudyScene, task: Task): void {
  const recurrence = recurrenceText(task, model.list.today);
  model.undos.record(`${task.done ? 'unticking' : 'ticking'} ${quoted(task)}`, model.list.toggle(task).undo);
  stage.sound.play('pop');
  if (recurrence) stage.toast(recurrence);
}

/** Makes it the current task, or else lets it go. */
export function pick({ model, stage }: StudyScene, task: Task): void {
  if (task.done) return;
  const isCurrent = model.timer.task === task.text;
  const undo = model.act(pickTask(isCurrent ? null : task.text));
  model.undos.record(`${isCurrent ? 'dropping' : 'picking'} ${quoted(task)}`, undo);
  stage.sound.play('click');
}

/** `name` follows "Undid", and the task follows it. */
export function rewrite(scene: StudyScene, task: Task, name: string, change: (line: string) => string): void {
  scene.model.undos.record(`${name} ${quoted(task)}`, scene.model.list.rewrite(task, change).undo);
  scene.stage.sound.play('click');
}

/** Puts it on today's plan, or else takes it off. */
export function choose(scene: StudyScene, task: Task): void {
  const { today } = scene.model.list;
  const date = isChosen(task, today) ? undefined : today;
  rewrite(scene, task, date ? 'choosing' : 'putting off', (line) => withTag(line, 'plan', date));
}

export function move({ model }: StudyScene, task: Task, by: number): void {
  model.undos.record(`moving ${quoted(task)}`, model.list.move(task, by)?.undo);
}

export function remove({ model, stage }: StudyScene, task: Task): void {
  model.undos.record(`deleting ${quoted(task)}`, model.list.remove(task).undo);
  stage.toast(`Deleted ${quoted(task)}. u undoes.`);
}

export function askToRemove(scene: StudyScene, task: Task): void {
  scene.confirm('Delete this task?', truncate(task.text, 200), ['Keep it', 'Delete'], () =>
    remove(scene, task),
  );
}
