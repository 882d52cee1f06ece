import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOCUS_MS = 25 * 60_000;

/** Writes a record of so many finished focuses of 25 minutes, eight a day until three hours before `now`. */
export function writeFocuses(home: string, count: number, now: number, taskOf: (index: number) => string) {
  mkdirSync(join(home, 'history'), { recursive: true });
  for (let index = count; index > 0; index--) {
    const [end, task] = [now - index * 3 * 3_600_000, taskOf(index)];
    const projects = [...task.matchAll(/\+(\S+)/g)].map(([, name]) => name);
    const entry = { version: 1, stretches: [[end - FOCUS_MS, end]], finished: true, task, projects };
    const file = join(home, 'history', `${new Date(end).toISOString().slice(0, 7)}.jsonl`);
    writeFileSync(file, `${JSON.stringify(entry)}\n`, { flag: 'a' });
  }
}

/** At least so many hours, over five projects. 300 earn the whole café. */
export function writeHours(home: string, hours: number, now = Date.now()) {
  const projects = ['biology', 'maths', 'thesis', 'french', 'piano'];
  writeFocuses(home, Math.ceil((hours * 60) / 25), now, (index) => `Study +${projects[index % 5]}`);
}
