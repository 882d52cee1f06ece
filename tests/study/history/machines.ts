import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStudyData } from '../../../src/cli/study-data.js';
import { Notices } from '../../../src/storage/notices.js';
import { Storage } from '../../../src/storage/storage.js';
import { NO_WATCHER, teabreak } from '../../support/command.js';
import { notices, testContext } from '../../support/storage.js';
import { inHome } from '../support.js';

export const NOON = Date.parse('2026-03-10T12:00Z');

/** A host with a data folder and a clock of its own. With `recordFolder`, that folder is in its home. */
export function machine(host: string, { home = inHome(host), recordFolder = '' } = {}) {
  const env = { ...process.env, TEABREAK_HOME: home, TEABREAK_HOST: host, TZ: 'UTC' };
  const clock = { ms: NOON, now: () => clock.ms, elapsed: () => 0 };
  const choose = (recordFolder: string) =>
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, recordFolder }));
  mkdirSync(home, { recursive: true });
  if (recordFolder) choose(recordFolder);
  /** Each command is a minute after the last. */
  const run = (...args: string[]) => ((clock.ms += 60_000), teabreak(args, { env, clock }));
  const json = async (...args: string[]) => {
    const { stdout, stderr, status } = await run(...args, '--json');
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  const open = () => {
    const storage = new Storage(env, new Notices((message) => notices.push(message)));
    return openStudyData(testContext({ storage, clock, watcher: NO_WATCHER }));
  };
  const add = async (at: string, task: string, length = '1h') =>
    (await json('log', 'add', length, '--at', at, '--task', task)).id;
  const tasks = async () => (await json('log')).map(({ task }) => task);
  const folder = join(home, recordFolder || 'history');
  return { home, folder, clock, choose, run, json, open, add, tasks };
}

export const filesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** Gives each machine the files that the others wrote. */
export function sync(...machines: ReturnType<typeof machine>[]) {
  for (const from of machines) {
    const { id } = from.open().storage.machine;
    for (const to of machines.filter((other) => other !== from)) {
      mkdirSync(to.folder, { recursive: true });
      for (const name of filesIn(from.folder).filter((name) => name.includes(id)))
        copyFileSync(join(from.folder, name), join(to.folder, name));
    }
  }
}
