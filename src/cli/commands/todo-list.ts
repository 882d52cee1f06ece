import { localDate } from '../../core/local-date.js';
import { SettingsFile } from '../../storage/settings.js';
import { eachTask, isBlank, tasksOf } from '../../study/todo/rules/list.js';
import { ignoredTags } from '../../study/todo/rules/tags.js';
import { contextsOf, projectsOf, tagsOf, type Task } from '../../study/todo/rules/task.js';
import { inView, matcherOf, WHOLE_FILE } from '../../study/todo/rules/view.js';
import { listToOffer, todoFileOf } from '../../study/todo/todo-path.js';
import { printable, printableJson } from '../../terminal/printable.js';
import { printLines, printPieces } from '../output.js';
import { paint } from '../paint.js';

const OPEN_TODAY = { ...WHOLE_FILE, isToday: true, showsFinished: false };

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

function withIgnoredTagsMarked(row: string): string {
  const ignored = paint.level > 0 ? ignoredTags(row).map(({ word }) => word) : [];
  if (ignored.length === 0) return row;
  return row.replace(/\S+/g, (word) => (ignored.includes(word) ? paint.yellow.underline(word) : word));
}

function* asRows(tasks: Iterable<Task>, digits: number): Generator<string> {
  for (const { id, line, done, priority } of tasks) {
    const row = `${String(id).padStart(digits)} ${printable(line)}`;
    if (done) yield `${paint.dim(row)}\n`;
    else yield `${priority ? paint.bold(withIgnoredTagsMarked(row)) : withIgnoredTagsMarked(row)}\n`;
  }
}

function tellOfNoTasks(settings: SettingsFile, isFiltered: boolean, isToday: boolean): void {
  const theirs = listToOffer(settings);
  printLines(isFiltered ? 'No task matches.' : `Nothing to do${isToday ? ' today' : ''}.`);
  if (theirs) printLines('todo.sh is set up here. "teabreak study" offers to use its list.');
}

export async function list(words: string[], options: { json?: boolean; today?: boolean }): Promise<void> {
  const settings = new SettingsFile();
  const all = todoFileOf(settings).read();
  const matches = matcherOf(words);
  const lines = all.lines.map((line) => (matches(line.toLowerCase()) ? line : ''));
  const today = options.today
    ? inView(tasksOf({ ...all, lines }), OPEN_TODAY, localDate(Date.now()))
    : undefined;
  const tasks = today ?? eachTask({ ...all, lines });
  if (options.json) return printPieces(asJsonArray(tasks));
  const lastId = today
    ? today.reduce((last, { id }) => Math.max(last, id), 0)
    : lines.findLastIndex((line) => !isBlank(line)) + 1;
  if (lastId > 0) return printPieces(asRows(tasks, String(lastId).length));
  if (process.stdout.isTTY) tellOfNoTasks(settings, words.length > 0, today !== undefined);
}
