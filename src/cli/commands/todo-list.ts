import { folded } from '../../core/words.js';
import { calendarOf, dateOf } from '../../study/history/rules/days.js';
import { eachTask, isBlank, tasksOf } from '../../study/todo/rules/list.js';
import { ignoredTags } from '../../study/todo/rules/tags.js';
import { contextsOf, projectsOf, tagsOf, type Task } from '../../study/todo/rules/task.js';
import { inView, matcherOf, WHOLE_FILE, type View } from '../../study/todo/rules/view.js';
import { listToOffer, todoFileOf } from '../../study/todo/todo-path.js';
import { printable, printableJson } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';

const OPEN_TODAY: View = { ...WHOLE_FILE, tab: 'today', showsFinished: false };

function asJson(task: Task): object {
  const { text } = task;
  return {
    ...task,
    projects: projectsOf(text),
    contexts: contextsOf(text),
    tags: tagsOf(text),
  };
}

function* asJsonArray(tasks: Iterable<Task>): Generator<string> {
  let separator = '';
  yield '[';
  for (const task of tasks) {
    yield separator + printableJson(asJson(task));
    separator = ',';
  }
  yield ']\n';
}

function withIgnoredTagsMarked({ paint }: Output, row: string): string {
  const ignored = paint.level > 0 ? ignoredTags(row).map(({ word }) => word) : [];
  if (ignored.length === 0) return row;
  return row.replace(/\S+/g, (word) => (ignored.includes(word) ? paint.yellow.underline(word) : word));
}

function* asRows(output: Output, tasks: Iterable<Task>, digits: number): Generator<string> {
  for (const { id, line, done, priority } of tasks) {
    const row = `${String(id).padStart(digits)} ${printable(line)}`;
    const marked = done ? output.paint.dim(row) : withIgnoredTagsMarked(output, row);
    yield `${priority && !done ? output.paint.bold(marked) : marked}\n`;
  }
}

function tellOfNoTasks({ output, storage }: Context, isFiltered: boolean, isToday: boolean): void {
  const theirs = listToOffer(storage);
  output.lines(isFiltered ? 'No task matches.' : `Nothing to do${isToday ? ' today' : ''}.`);
  if (theirs) output.lines('todo.sh is set up here. "teabreak study" offers to use its list.');
}

export async function list(
  context: Context,
  words: string[],
  options: { json?: boolean; today?: boolean },
): Promise<void> {
  const { output, storage, clock } = context;
  const all = todoFileOf(storage).read();
  const matches = matcherOf(words);
  const lines = all.lines.map((line) => (matches(folded(line)) ? line : ''));
  const today = options.today
    ? inView(tasksOf({ ...all, lines }), OPEN_TODAY, dateOf(clock.now(), calendarOf(storage.settings.read())))
    : undefined;
  const tasks = today ?? eachTask({ ...all, lines });
  if (options.json) return output.pieces(asJsonArray(tasks));
  const lastId = today
    ? today.reduce((last, { id }) => Math.max(last, id), 0)
    : lines.findLastIndex((line) => !isBlank(line)) + 1;
  if (lastId > 0) return output.pieces(asRows(output, tasks, String(lastId).length));
  if (output.stdout.isTTY) tellOfNoTasks(context, words.length > 0, today !== undefined);
}
