import type { Command } from 'commander';
import type { Context } from './context.js';
import { withJsonOption, subcommand, withExamples } from './define.js';
import type * as Todo from './commands/todo.js';

const NUMBER = 'its line number, as "todo list" shows it';
const NUMBERS = 'line numbers, as "todo list" shows them';

/** Text may begin with a dash, as an item pasted from a list does. */
const takingText = (command: Command): Command => command.passThroughOptions().allowUnknownOption();

export function defineTodo(context: Context, todo: Command): void {
  todo.description('change the todo list from scripts');
  withExamples(todo, 'todo add "(A) Read chapter 6 +biology due:fri"', 'todo list --today', 'todo do 1');
  const load = (): Promise<typeof Todo> => import('./commands/todo.js');

  takingText(subcommand(todo, 'add', 'add a task', 'Email the lab', '"(A) Read chapter 6 +biology due:fri"'))
    .argument('<text...>', 'the task, in todo.txt form')
    .action(async (words) => (await load()).add(context, words));
  withJsonOption(
    subcommand(todo, 'list', 'show the tasks, finished ones too', '', '+biology', '--today --json'),
  )
    .alias('ls')
    .argument('[words...]', 'show only the tasks that hold all of these')
    .option('--today', 'only open tasks that are due, overdue or planned for today, most urgent first')
    .action(async (words, options) =>
      (await import('./commands/todo-list.js')).list(context, words, options),
    );
  subcommand(todo, 'done', 'tick tasks; one with rec: gets its successor', '3', '1 2')
    .alias('do')
    .argument('<n...>', NUMBERS)
    .action(async (numbers) => (await load()).done(context, numbers));
  for (const [name, description] of [
    ['undo', 'untick tasks'],
    ['rm', 'delete tasks; the others keep their numbers'],
    ['depri', 'take the priority off tasks'],
  ] as const) {
    subcommand(todo, name, description, '3', '1 2')
      .argument('<n...>', NUMBERS)
      .action(async (numbers) => (await load())[name](context, numbers));
  }
  subcommand(todo, 'del', 'delete a task, or some of its text', '3', '3 @library')
    .argument('<n>', NUMBER)
    .argument('[term]', 'take only this out of the task')
    .action(async (number, term) => (await load()).del(context, number, term));
  subcommand(todo, 'pri', "set a task's priority", '3 A')
    .argument('<n>', NUMBER)
    .argument('<priority>', 'a letter from A to Z')
    .action(async (number, letter) => (await load()).pri(context, number, letter));
  for (const [name, description, example] of [
    ['append', 'add text to the end of a task', '3 plan:today est:2'],
    ['replace', "replace a task's text; its priority and date stay", '3 Read chapter 7'],
  ] as const) {
    takingText(subcommand(todo, name, description, example))
      .argument('<n>', NUMBER)
      .argument('<text...>', 'the text')
      .action(async (number, words) => (await load())[name](context, number, words));
  }
  subcommand(todo, 'archive', 'move the finished tasks to done.txt', '')
    .option('--todo-sh', "run todo.sh's configuration to find the archive, now and from now on")
    .option('--no-todo-sh', 'never run it, and use done.txt beside the list')
    .action(async (options) => (await load()).archiveFinished(context, options));
  subcommand(todo, 'pick', 'choose the task that focuses count against', '3', '3 --ago 15m', '')
    .argument('[n]', 'its line number; leave it out to pick none')
    .option('--ago <duration>', 'the focus under way has been on it since this long ago')
    .action(async (number, options) => (await load()).pick(context, number, options));
}
