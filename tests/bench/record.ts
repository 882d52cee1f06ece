import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DAY_MS } from '../../src/core/calendar.js';
import { localDate } from '../../src/core/local-date.js';
import { exactTimeText } from '../../src/study/history/rules/local-time.js';
import type { FocusEntry } from '../../src/study/timer/rules/timer.js';
import { MINUTE, offlineStudyData } from '../study/support.js';
import { isInstalled } from '../study/todo/peers.js';
import { PROGRAM } from '../support/command.js';
import { inFreshHome, medians, ratioFigure, timeMs, type Figure } from './measure.js';

const MACHINES = ['laptop', 'desktop', 'office'];
const DAYS = 5 * 365;
const EACH_DAY = 9;
const IMPORTED = 100_000;
const PEAK_MEMORY = fileURLToPath(new URL('parts/peak-memory.cjs', import.meta.url));

function run(program: string, args: string[], env: NodeJS.ProcessEnv) {
  const result = spawnSync(program, args, {
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (result.status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${result.stderr}`);
  return result;
}

const teabreak = (home: string, ...args: string[]) =>
  run(process.execPath, [PROGRAM, ...args], { TEABREAK_HOME: home });

/** Nine focuses a day, up to yesterday. */
function fiveYears(): FocusEntry[] {
  const first = new Date(Date.now() - DAYS * DAY_MS).setHours(9, 0, 0, 0);
  return Array.from({ length: DAYS * EACH_DAY }, (_, index) => {
    const start = first + Math.floor(index / EACH_DAY) * DAY_MS + (index % EACH_DAY) * 30 * MINUTE;
    const task = `Ticket ${index >> 4} +client${(index >> 4) % 12}`;
    return { stretches: [[start, start + 25 * MINUTE]], finished: true, task };
  });
}

/** Each machine logs every third entry into one shared folder. Gives the data folder of the first. */
function shareRecord(folder: string, entries: FocusEntry[]) {
  const homes = MACHINES.map((name, machine) => {
    const home = (process.env.TEABREAK_HOME = join(folder, name));
    mkdirSync(home);
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ recordFolder: join(folder, 'shared') }));
    offlineStudyData().history.log(entries.filter((_, index) => index % MACHINES.length === machine));
    return home;
  });
  const seen = JSON.parse(teabreak(homes[0], 'log', '--json').stdout).length;
  if (seen !== entries.length) throw new Error(`One machine sees ${seen} of ${entries.length} entries.`);
  return homes[0];
}

/** timew 1.4 has no import, so its data files are written directly. Gives a function that runs it. */
function timewWith(folder: string, home: string) {
  const months = new Map<string, string>();
  for (const { start, end, tags } of JSON.parse(teabreak(home, 'log', '--timew').stdout)) {
    const name = `${start.slice(0, 4)}-${start.slice(4, 6)}.data`;
    const line = `inc ${start} - ${end} # ${tags.map((tag: string) => `"${tag}"`).join(' ')}\n`;
    months.set(name, (months.get(name) ?? '') + line);
  }
  mkdirSync(join(folder, 'data'), { recursive: true });
  writeFileSync(join(folder, 'timewarrior.cfg'), '');
  for (const [name, text] of months) writeFileSync(join(folder, 'data', name), text);
  return (...args: string[]) => run('timew', args, { TIMEWARRIORDB: folder });
}

async function reportFigures(folder: string): Promise<Figure[]> {
  const [home, empty] = [shareRecord(folder, fiveYears()), join(folder, 'empty')];
  const timew = isInstalled('timew') ? timewWith(join(folder, 'timew'), home) : undefined;
  const month = localDate(new Date().setDate(0)).slice(0, 7);
  const figures: Figure[] = [];
  for (const [name, args, range] of [
    ['report for a month', ['report', '--by', 'day', '--month', month], ':lastmonth'],
    ['stats', ['stats'], ':all'],
  ] as const) {
    const [full, none] = await medians(
      11,
      ...[home, empty].map((own) => () => timeMs(() => teabreak(own, ...args))),
    );
    figures.push(ratioFigure(`${name}: five years of three machines / none`, full, none, 2));
    if (!timew) continue;
    const [theirs] = await medians(3, () => timeMs(() => timew('summary', range)));
    const measured = `${Math.round(theirs)} ms`;
    figures.push({
      what: `timew summary ${range}, on the same entries`,
      measured,
      target: 'none',
      holds: true,
    });
  }
  return figures;
}

/** Toggl's CSV is the slowest format to read. An entry every 50 minutes comes to nine and a half years. */
function togglReport() {
  const when = (instant: number) => `${localDate(instant)},${exactTimeText(instant)}`;
  const rows = Array.from({ length: IMPORTED }, (_, index) => {
    const start = Math.floor(Date.now() / 1000) * 1000 - (index + 1) * 50 * MINUTE;
    const what = `Client ${index % 12},Project ${index % 40},,"Ticket ${index >> 2}, review",Yes`;
    return `Jo,jo@example.org,${what},${when(start)},${when(start + 25 * MINUTE)},00:25:00,"web, call",37.50\n`;
  });
  const header =
    'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags,Amount (USD)';
  return `${header}\n${rows.join('')}`;
}

function importFigures(home: string): Figure[] {
  const path = join(home, 'toggl.csv');
  writeFileSync(path, togglReport());
  const figure = (what: string, args: string[], entries: number): Figure => {
    const began = performance.now();
    const { stdout, stderr } = run(
      process.execPath,
      ['-r', PEAK_MEMORY, PROGRAM, 'log', ...args, '--json'],
      {},
    );
    const [seconds, megabytes] = [
      (performance.now() - began) / 1000,
      Number(/peak (\d+)/.exec(stderr)![1]) / 1000,
    ];
    // Where clocks go back, a few rows are ambiguous.
    if (Math.abs(JSON.parse(stdout).entries - entries) > 50) throw new Error(`${what} gave ${stdout}`);
    return {
      what,
      measured: `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`,
      target: '≤ 10 s, 500 MB',
      holds: seconds <= 10 && megabytes <= 500,
    };
  };
  return [
    figure('log import of 100,000 entries', ['import', path], IMPORTED),
    figure('the same import again', ['import', path], 0),
    figure('log undo of that import', ['undo'], IMPORTED),
  ];
}

export async function measure(): Promise<Figure[]> {
  return [...(await inFreshHome(reportFigures)), ...(await inFreshHome(importFigures))];
}
