import * as v from 'valibot';
import { Failure, orElse } from '../../core/failure.js';
import { readIfPresent } from '../../storage/files.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { isSameFile } from './list-bytes.js';
import { runTodoShConfig, todoShConfig, type TodoShFiles } from './todo-sh-config.js';

// todo.sh's configuration may name an archive other than done.txt beside the list. Only running it can tell,
// so the user is asked once for each configuration, and the answer is stored with the files that it named.

const ANSWERS = v.object({
  /** By the configuration's path. Null means that it may not be run. */
  configs: v.record(v.string(), v.nullable(v.object({ list: v.string(), done: v.string() }))),
});

export const todoShAnswers = (storage: Storage): Store<v.InferOutput<typeof ANSWERS>> =>
  storage.open({
    folder: 'data',
    name: 'todo-sh.json',
    version: 1,
    schema: ANSWERS,
    empty: () => ({ configs: {} }),
  });

const MAY_NAME_FILES = /TODO_FILE|DONE_FILE|(^|[\s;&|])(source|\.)\s/;
/** The lines of todo.sh's default configuration, without their quotes and braces. */
const STOCK_LINE = /^(export |: \$)?(TODO_FILE:?=\$TODO_DIR\/[\w.-]+|DONE_FILE:?=\$TODO_DIR\/done\.txt)$/;

/** With only the stock lines the archive is done.txt beside the list, so there is nothing to ask. */
const isStock = (script: string): boolean =>
  script
    .split('\n')
    .map((line) => line.replace(/["{}]/g, '').trim())
    .every((line) => line.startsWith('#') || !MAY_NAME_FILES.test(line) || STOCK_LINE.test(line));

/** The configuration about which the user must be asked before this list's archive is known. */
export function configToAskAbout(storage: Storage, listPath: string): string | undefined {
  const config = storage.env.DONE_FILE ? undefined : todoShConfig(storage);
  if (!config || todoShAnswers(storage).read().configs[config] !== undefined) return undefined;
  const script = String(orElse(() => readIfPresent(config)) ?? '');
  // Our own list is todo.sh's too only if the user has pointed todo.sh at it.
  const isOursAlone = listPath === storage.path('data', 'todo.txt') && !/teabreak/i.test(script);
  return isOursAlone || isStock(script) ? undefined : config;
}

function remember(storage: Storage, config: string, files: TodoShFiles | null): void {
  todoShAnswers(storage).update((answers) =>
    JSON.stringify(answers.configs[config]) === JSON.stringify(files)
      ? answers
      : { configs: { ...answers.configs, [config]: files } },
  );
}

/** Runs the configuration for its files, and stores the consent to run it at each archiving. Throws a Failure. */
export function allowConfig(storage: Storage, config: string): TodoShFiles {
  const files = runTodoShConfig(storage, config);
  remember(storage, config, files);
  return files;
}

export const declineConfig = (storage: Storage, config: string): void => remember(storage, config, null);

/** Takes in any change to a configuration that the user has allowed to run. Throws a Failure. */
export function rerunAllowedConfig(storage: Storage): void {
  const config = todoShConfig(storage);
  if (config && !storage.env.DONE_FILE && todoShAnswers(storage).read().configs[config])
    allowConfig(storage, config);
}

/** The archive that todo.sh has for this list, if it has one. Runs nothing. Throws a Failure if that is not known. */
export function todoShArchive(storage: Storage, listPath: string): string | undefined {
  const unasked = configToAskAbout(storage, listPath);
  if (unasked)
    throw new Failure(
      `todo.sh may keep this list's archive elsewhere, and only running ${unasked} can tell. ` +
        'Answer once, with "teabreak todo archive --todo-sh" to run it, or with --no-todo-sh to use done.txt beside the list.',
    );
  const files = todoShAnswers(storage).read().configs[todoShConfig(storage) ?? ''];
  return files && isSameFile(files.list, listPath) ? files.done : undefined;
}
