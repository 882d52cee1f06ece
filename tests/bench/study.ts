import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PROGRAM } from '../support/command.js';
import { Pty } from '../support/pty.js';
import { writeFocuses, writeHours } from '../support/record.js';
import { bareNodeMs, inFreshHome, medians, nodeMs, ratioFigure, type Figure } from './measure.js';

/** V8 spends a pane's first half minute compiling. */
const WARM_UP_MS = 30_000;
const WATCH_MS = 30_000;
const MB = 1 << 20;

const beside = (name: string) => fileURLToPath(new URL(`study/${name}`, import.meta.url));

async function statusFigure() {
  nodeMs(PROGRAM, 'timer', 'start');
  const [ours, bare] = await medians(31, () => nodeMs(PROGRAM, 'timer', 'status'), bareNodeMs);
  return ratioFigure('timer status, against bare Node', ours, bare, 1.8);
}

/** What Node uses and sends with these arguments once it has settled, with a record that fills the café. */
function steadyUse(args: string[], watchMs: number, settings = {}) {
  return inFreshHome(async (home) => {
    writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
    writeFileSync(join(home, 'todo.txt'), 'Read chapter 6 +biology\n(A) Problem set 3\nEmail the lab\n');
    writeHours(home, 300);
    const PROBE_FILE = join(home, 'probe.json');
    const pty = new Pty(['-r', beside('probe.cjs'), ...args], {
      command: process.execPath,
      env: { PROBE_FILE },
    });
    let bytes = 0;
    pty.child.onData((text) => (bytes += Buffer.byteLength(text)));
    const probeAfter = async (ms: number) => {
      await sleep(ms);
      writeFileSync(PROBE_FILE, '');
      pty.child.kill('SIGUSR2');
      return { ...JSON.parse(await pty.until(() => readFileSync(PROBE_FILE, 'utf8'))), bytes };
    };
    const [first, last] = [await probeAfter(watchMs > 0 ? WARM_UP_MS : 1000), await probeAfter(watchMs)];
    await pty.stop();
    const ms = last.atMs - first.atMs;
    return {
      percent: (100 * (last.cpuMs - first.cpuMs)) / ms,
      kBPerSecond: (last.bytes - first.bytes) / ms,
      mb: last.rss / MB,
    };
  });
}

async function paneFigures(): Promise<Figure[]> {
  const pane = [PROGRAM, 'study', '25', '--mute'];
  const moving = await steadyUse(pane, WATCH_MS);
  const still = await steadyUse(pane, WATCH_MS, { reducedMotion: true });
  const bare = await steadyUse(['-e', 'setInterval(() => {}, 1e6)'], 0);
  const cpu = (what: string, { percent, kBPerSecond }: typeof moving, most: number) => ({
    what,
    measured: `${percent.toFixed(2)}% of a core, ${kBPerSecond.toFixed(1)} kB/s`,
    target: `≤ ${most}%, ≤ 20 kB/s`,
    holds: percent <= most && kBPerSecond <= 20,
  });
  return [
    cpu('A running pane at 80×24, with animation', moving, 2),
    cpu('A running pane at 80×24, with reduced motion', still, 0.5),
    ratioFigure("The animated pane's memory, against bare Node", moving.mb, bare.mb, 1.8, 'MB'),
  ];
}

/** 10,000 tasks, and eight sessions a day for five years. */
function fillHome(home: string) {
  const tasks = Array.from(
    { length: 10_000 },
    (_, index) => `Read chapter ${index} +course${index % 12} @library`,
  );
  writeFileSync(join(home, 'todo.txt'), `${tasks.join('\n')}\n`);
  writeFocuses(home, 5 * 365 * 8, Date.now(), (index) => tasks[index >> 2]);
}

async function openingMs(TEABREAK_HOME: string) {
  const start = performance.now();
  const pty = new Pty(['study', '--mute'], { env: { TEABREAK_HOME } });
  const ms = await new Promise<number>((resolve) =>
    pty.child.onData(() => pty.output.includes('help') && resolve(performance.now() - start)),
  );
  await pty.stop();
  return ms;
}

async function largeFigures(home: string) {
  const [full, empty] = ['full', 'empty'].map((name) => join(home, name));
  const run = (TEABREAK_HOME: string, ...args: string[]) => {
    process.env.TEABREAK_HOME = TEABREAK_HOME;
    return nodeMs(PROGRAM, ...args);
  };
  for (const folder of [full, empty]) for (const command of ['start', 'pause']) run(folder, 'timer', command);
  fillHome(full);
  const times = await medians(
    11,
    ...[openingMs, (folder) => run(folder, 'stats'), (folder) => run(folder, 'todo', 'list')].flatMap(
      (open) => [() => open(full), () => open(empty)],
    ),
  );
  return ['study', 'stats', 'todo list'].map((name, index) =>
    ratioFigure(
      `${name}: 10,000 tasks and five years, against none`,
      times[2 * index],
      times[2 * index + 1],
      2,
    ),
  );
}

function dayFigure() {
  const args = ['--expose-gc', '--import', 'tsx', beside('day.ts')];
  // With no programs to find, the day's announcements reach no desktop.
  const printed = execFileSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, PATH: '' },
  });
  const [early, late] = JSON.parse(printed);
  return ratioFigure('Live memory after eight hours, against five minutes', late / MB, early / MB, 1.1, 'MB');
}

export async function measure(): Promise<Figure[]> {
  return [
    await inFreshHome(statusFigure),
    ...(await paneFigures()),
    ...(await inFreshHome(largeFigures)),
    await inFreshHome(dayFigure),
  ];
}
