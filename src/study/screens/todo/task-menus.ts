import { counted } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import type { Command } from '../../../ui/elements/button.js';
import { dayText } from '../../../core/calendar.js';
import { dateMeant } from '../../todo/rules/calendar.js';
import { postponed, withDueDate, withPartToday, withPriority, withProject } from '../../todo/rules/edits.js';
import { dateIn, dayEstimateIn, estimateIn, withTag } from '../../todo/rules/tags.js';
import { projectsOf, type Task } from '../../todo/rules/task.js';
import { isChosen } from '../../todo/rules/view.js';
import type { StudyScene } from '../study-scene.js';
import { DatePicker } from './date-picker.js';
import { askNumber } from './number-dialog.js';
import { askProject } from './project-dialog.js';
import type { TaskEditor } from './task-editor.js';
import { askToRemove, togglePlanned, move, rewrite } from './task-actions.js';

const DELAYS = { 'A day': '1d', 'Three days': '3d', 'A week': '1w', 'A month': '1m' };
const USUAL_FOCUSES = [1, 2, 3];
const FOCUSES = {
  least: 1,
  most: 999,
  isWhole: true,
  write: (count: number) => counted(count, 'focus', 'focuses'),
};

const nameOf = ({ model }: StudyScene, task: Task): string => truncate(model.list.nameOf(task.text), 60);

/** Enter alone leaves the task as it is. */
function askAbout(scene: StudyScene, task: Task, title: string, actions: Command[]): void {
  scene.ask({
    title,
    lines: [nameOf(scene, task)],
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

interface FocusQuestion {
  title: string;
  current: number | undefined;
  /** The label of the answer that is no number. */
  none: string;
  use(focuses: number | undefined): void;
}

function askFocuses(scene: StudyScene, task: Task, { title, current, none, use }: FocusQuestion): void {
  const offered = current ?? USUAL_FOCUSES.length + 1;
  askAbout(scene, task, title, [
    ...USUAL_FOCUSES.map((count) => ({
      label: FOCUSES.write(count),
      key: String(count),
      run: () => use(count),
    })),
    { label: 'Another number', key: 'n', run: () => askNumber(scene, title, FOCUSES, offered, use) },
    { label: none, key: '0', run: () => use(undefined) },
  ]);
}

function askEstimate(scene: StudyScene, task: Task): void {
  askFocuses(scene, task, {
    title: 'Estimate',
    current: estimateIn(task.text),
    none: 'None',
    use: (focuses) =>
      rewrite(scene, task, 'Set the estimate of', (line) => withTag(line, 'est', focuses?.toString())),
  });
}

function askPart(scene: StudyScene, task: Task): void {
  const use = (focuses: number | undefined): void => {
    const change = (line: string): string => withPartToday(line, focuses, scene.model.list.today);
    rewrite(scene, task, `Gave today ${focuses ? FOCUSES.write(focuses) : 'all'} of`, change);
  };
  askFocuses(scene, task, {
    title: 'How much today?',
    current: dayEstimateIn(task.text),
    none: 'All of it',
    use,
  });
}

function askDueDate(scene: StudyScene, task: Task): void {
  const use = (date: string | undefined): void => {
    const change = (line: string): string => withDueDate(line, date, scene.model.list.today);
    if (date) rewrite(scene, task, 'Set the date of', change, `Due on ${dayText(date)}.`);
    else rewrite(scene, task, 'Removed the date of', change);
  };
  scene.stage.push(new DatePicker(scene.study, nameOf(scene, task), dateIn(task.text, 'due'), use));
}

function askTaskProject(scene: StudyScene, task: Task): void {
  const use = (name: string | undefined): void => {
    const change = (line: string): string => withProject(line, name);
    if (name) rewrite(scene, task, 'Set the project of', change, `It is in +${name}.`);
    else rewrite(scene, task, 'Removed the project of', change);
  };
  const none = { label: 'No project', run: () => use(undefined) };
  askProject(scene, {
    title: 'Project',
    line: nameOf(scene, task),
    projects: scene.model.list.projects,
    first: { label: 'Leave it', run() {} },
    last: projectsOf(task.text).length > 0 ? none : undefined,
    use,
  });
}

const dueDateCommand = (scene: StudyScene, task: Task): Required<Command> => ({
  label: 'Due date',
  key: '@',
  run: () => askDueDate(scene, task),
});

function planMenuCommands(scene: StudyScene, task: Task): Required<Command>[] {
  const label = isChosen(task, scene.model.list.today) ? 'Not today' : 'Do it today';
  return [
    { label, key: '*', run: () => togglePlanned(scene, task) },
    { label: 'Do a part today', key: '%', run: () => askPart(scene, task) },
    { label: 'Estimate', key: '#', run: () => askEstimate(scene, task) },
    { label: 'Priority', key: '(', run: () => askPriority(scene, task) },
    { label: 'Postpone', key: 'z', run: () => askDelay(scene, task) },
  ];
}

/** The commands that plan an open task, whose keys also work with no menu open. */
export const planningCommands = (scene: StudyScene, task: Task): Required<Command>[] =>
  task.done ? [] : [dueDateCommand(scene, task), ...planMenuCommands(scene, task)];

const moveCommands = (scene: StudyScene, task: Task): Command[] => [
  { label: 'Move up', key: '<', run: () => move(scene, task, -1) },
  { label: 'Move down', key: '>', run: () => move(scene, task, 1) },
  { label: 'To the top', key: 't', run: () => move(scene, task, -Infinity) },
  { label: 'To the bottom', key: 'b', run: () => move(scene, task, Infinity) },
];

export function openTaskMenu(scene: StudyScene, editor: TaskEditor, task: Task): void {
  const submenu = (title: string, key: string, actions: Command[]): Command => ({
    label: `${title} ›`,
    key,
    run: () => askAbout(scene, task, title, actions),
  });
  const planning = [
    dueDateCommand(scene, task),
    { label: 'Project', key: 'p', run: () => askTaskProject(scene, task) },
    submenu('Plan', 'l', planMenuCommands(scene, task)),
  ];
  scene.ask({
    title: nameOf(scene, task),
    isList: true,
    actions: [
      { label: 'Edit', key: 'e', run: () => editor.open(task) },
      ...(task.done ? [] : planning),
      ...(scene.model.list.canMove(task) ? [submenu('Move', 'm', moveCommands(scene, task))] : []),
      { label: 'Delete', key: 'd', run: () => askToRemove(scene, task) },
    ],
  });
}
