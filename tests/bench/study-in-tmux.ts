import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { home, PROGRAM } from '../support/command.js';
import type { PixelOptions } from '../support/pixel-terminal.js';
import { Pty } from '../support/pty.js';
import { writeHours } from '../support/record.js';
import type { Figure } from './measure.js';

/** A pane paints so seldom that V8 is compiling for minutes. */
const WARM_UP_MS = 120_000;
const WATCH_MS = 120_000;

interface Case {
  what: string;
  mostPercent: number;
  /** What is run in tmux, and the words that then show. */
  command?: string[];
  shows?: RegExp;
  pixels?: PixelOptions;
  sinceTmux?: number;
}

const FOCUS = { mostPercent: 2, command: ['tmux', '25', '--mute'], shows: /Focus 1 of 4[^]*Focus 2\d:\d\d/ };
const CASES: Case[] = [
  { what: 'The status line, with no timer', mostPercent: 0.5 },
  {
    what: 'The same, with an idle pane',
    mostPercent: 0.5,
    command: ['tmux', '--mute'],
    shows: /enter start/,
  },
  { what: 'A focus and its pane, in blocks', ...FOCUS },
  { what: 'A focus and its pane, by the kitty protocol', ...FOCUS, pixels: { way: 'kitty' } },
  { what: 'A focus and its pane, by sixel', ...FOCUS, pixels: { way: 'sixel' }, sinceTmux: 3.6 },
];

/**
 * The processor time and the memory of every process that has this folder as its TEABREAK_HOME: tmux's server
 * and clients, the shell, and all of ours. The time includes that of their children that have ended.
 */
function usage(folder: string) {
  const total = { at: performance.now(), ticks: 0, rssKb: 0, pssKb: 0, processes: 0 };
  for (const pid of readdirSync('/proc').filter(Number)) {
    const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, 'latin1');
    try {
      if (!read('environ').split('\0').includes(`TEABREAK_HOME=${folder}`)) continue;
      const [stat, memory] = [read('stat'), read('smaps_rollup')];
      // utime, stime, cutime and cstime are fields 14 to 17, and the name in brackets is field 2.
      const times = stat.split(') ').at(-1).split(' ').slice(11, 15);
      total.ticks += times.reduce((sum, ticks) => sum + Number(ticks), 0);
      total.rssKb += Number(/^Rss: +(\d+)/m.exec(memory)[1]);
      total.pssKb += Number(/^Pss: +(\d+)/m.exec(memory)[1]);
      total.processes++;
    } catch {
      // It is another user's, or has just ended.
    }
  }
  return total;
}

async function measureCase({ what, mostPercent, command, shows, pixels }: Case, index: number) {
  const folder = join(home(), String(index));
  const [socket, config] = ['socket', 'tmux.conf'].map((name) => join(folder, name));
  const env = { ...process.env, TEABREAK_HOME: folder, LANG: 'C.UTF-8' };
  const teabreak = (args: string[], more = {}) =>
    execFileSync(process.execPath, [PROGRAM, ...args], { env: { ...env, ...more } });
  mkdirSync(folder);
  writeFileSync(join(folder, 'todo.txt'), 'Read chapter 6 +biology\n(A) Problem set 3\nEmail the lab\n');
  writeHours(folder, 300);
  writeFileSync(config, teabreak(['tmux', '--config']));
  const args = ['-u', '-S', socket, '-f', config, 'new-session', 'sh'];
  const client = new Pty(args, { command: 'tmux', cols: 120, rows: 40, pixels, env });
  try {
    await client.waitFor('[0]');
    // Left to choose, a pane falls back to blocks on a busy machine.
    const way = ['--graphics', pixels?.way ?? 'blocks'];
    if (command) teabreak([...command, ...way], { TMUX: `${socket},0,0`, TMUX_PANE: '%0' });
    if (shows) await client.waitFor(shows);
    if (pixels) await client.until(() => client.pixels.received > 0);
    await sleep(WARM_UP_MS);
    const first = usage(folder);
    await sleep(WATCH_MS);
    const last = usage(folder);
    const tickMs = 1000 / Number(execFileSync('getconf', ['CLK_TCK']));
    const percent = (100 * (last.ticks - first.ticks) * tickMs) / (last.at - first.at);
    const [rss, pss] = [last.rssKb, last.pssKb].map((kb) => Math.round(kb / 1024));
    return {
      what,
      measured: `${percent.toFixed(2)}% of a core; ${last.processes} processes, ${rss} MB RSS, ${pss} MB PSS`,
      target: `≤ ${mostPercent}%`,
      holds: percent <= mostPercent,
    };
  } finally {
    teabreak(['timer', 'stop']);
    execFileSync('tmux', ['-S', socket, 'kill-server']);
    await client.stop();
  }
}

/** The whole cost of the set-up that the manual gives. It needs tmux and Linux's /proc. */
export function measure(): Promise<Figure[]> {
  const version = parseFloat(execFileSync('tmux', ['-V'], { encoding: 'utf8' }).replace(/^\D+/, ''));
  return Promise.all(CASES.filter(({ sinceTmux = 0 }) => version >= sinceTmux).map(measureCase));
}
