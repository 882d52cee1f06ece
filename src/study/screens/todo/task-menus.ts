import { counted } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import type { Command } from '../../../ui/elements/button.js';
import { dayText } from '../../../core/calendar.js';
import { dateMeant } from '../../todo/rules/calendar.js';
import { postponed, withPriority } from '../../todo/rules/edits.js';
import { dateIn, titleOf, withTag } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { isChosen } from '../../todo/rules/view.js';
import type { StudyScene } from '../study-scene.js';
import type { TaskEditor } from './task-editor.js';
import { askToRemove, togglePlanned, move, rewrite } from './task-actions.js';

const DELAYS = { 'A day': '1d', 'Three days': '3d', 'A week': '1w', 'A month': '1m' };
const ESTIMATES = [1, 2, 3, 4, 5, 6];

const nameOf = (task: Task): string => truncate(titleOf(task.text), 60);

/** Enter alone leaves the task as it is. */
function askAbout(scene: StudyScene, task: Task, title: string, actions: Command[]): void {
  scene.ask({
    title,
    lines: [nameOf(task)],
    isList: true,
    actions: [{ label: 'Leave it', run() {} }, ...actions],
  });
}

function askPriority(scene: StudyScene, task: Task): void {
  const choice = (label: string, key: string, priority: string | null): Command => ({
    label,
    key,
    run: () => rewrite(scene, task, 'Set the priority of', (line) => withPriority(line, priority)),
  });
  askAbout(scene, task, 'Priority', [
    choice('(A) first', 'a', 'A'),
    choice('(B) next', 'b', 'B'),
    choice('(C) after those', 'c', 'C'),
    choice('None', '0', null),
  ]);
}

/** As in topydo, a delay counts from the due date, or from today if that is past. */
function askDelay(scene: StudyScene, task: Task): void {
  const { today } = scene.model.list;
  const due = dateIn(task.text, 'due') ?? today;
  const choices = Object.entries(DELAYS).flatMap(([name, period], index) => {
    const date = dateMeant(period, today, due > today ? due : today);
    if (!date) return [];
    const run = (): void =>
      rewrite(scene, task, 'Postponed', (line) => postponed(line, date), `Now due on ${dayText(date)}.`);
    return { label: `${name}: ${dayText(date)}`, key: String(index + 1), run };
  });
  askAbout(scene, task, 'Postpone', choices);
}

function askEstimate(scene: StudyScene, task: Task): void {
  const choice = (label: string, value?: string): Command => ({
    label,
    key: value ?? '0',
    run: () => rewrite(scene, task, 'Set the estimate of', (line) => withTag(line, 'est', value)),
  });
  const counts = ESTIMATES.map((count) => choice(counted(count, 'focus', 'focuses'), String(count)));
  askAbout(scene, task, 'Estimate', [...counts, choice('None')]);
}

/** The commands that plan an open task. */
export function planningCommands(scene: StudyScene, task: Task): Required<Command>[] {
  if (task.done) return [];
  const label = isChosen(task, scene.model.list.today) ? 'Not today' : 'Do it today';
  return [
    { label, key: '*', run: () => togglePlanned(scene, task) },
    { label: 'Estimate', key: '#', run: () => askEstimate(scene, task) },
    { label: 'Priority', key: '(', run: () => askPriority(scene, task) },
    { label: 'Postpone', key: 'z', run: () => askDelay(scene, task) },
  ];
}

export function openTaskMenu(scene: StudyScene, editor: TaskEditor, task: Task): void {
  const moves = [
    { label: 'Move up', key: '<', run: () => move(scene, task, -1) },
    { label: 'Move down', key: '>', run: () => move(scene, task, 1) },
  ];
  scene.ask({
    title: nameOf(task),
    isList: true,
    actions: [
      { label: 'Edit', key: 'e', run: () => editor.open(task) },
      ...planningCommands(scene, task),
      ...(scene.model.list.isInFileOrder ? moves : []),
      { label: 'Delete', key: 'd', run: () => askToRemove(scene, task) },
    ],
  });
}
