import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { run, type RunOptions } from '../../src/cli/run.js';
import { systemClock } from '../../src/core/clock.js';
import { TextSink } from './storage.js';

export const PROGRAM = fileURLToPath(new URL('../../bin/teabreak.js', import.meta.url));

const START_FOLDER = process.cwd();

/** The folder that holds this test's files; it is new for every test. */
export const home = () => process.env.TEABREAK_HOME!;

/** A machine that never sleeps, with a watcher that is no process. */
export const NO_WATCHER = {
  observe: (now: number) => ({ now, boot: { host: 'test', at: 0 }, sign: undefined }),
  canStart: () => false,
  start() {},
};

/** Runs a command in this process, from the test's folder. Pass a `clock` to choose the time. */
export async function teabreak(
  args: string[],
  { env, cwd = home(), ...options }: Partial<RunOptions> & { cwd?: string } = {},
) {
  // The usual folders follow the process's own environment, and so would be those of whoever runs the tests.
  if (env && 'TEABREAK_HOME' in env && !env.TEABREAK_HOME) throw new Error('Use spawnTeabreak for that.');
  const [stdout, stderr] = [new TextSink(), new TextSink()];
  const previousZone = process.env.TZ;
  // Node knows one working folder and one time zone for the whole process.
  process.chdir(cwd);
  if (env?.TZ) process.env.TZ = env.TZ;
  try {
    const given = {
      stdout,
      stderr,
      env: { ...process.env, ...env },
      clock: systemClock,
      watcher: NO_WATCHER,
    };
    const status = await run(args, { ...given, ...options });
    return { status, stdout: stdout.text, stderr: stderr.text };
  } finally {
    process.chdir(START_FOLDER);
    if (previousZone === undefined) delete process.env.TZ;
    else process.env.TZ = previousZone;
  }
}

/** Runs the built program without a terminal, for what only a process of its own can show. */
export function spawnTeabreak(args: string[], options: { env?: NodeJS.ProcessEnv; cwd?: string } = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    env: { ...process.env, ...options.env },
    cwd: options.cwd ?? home(),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, stdout, stderr })),
  );
}

export async function teabreakJson(...args: string[]) {
  return JSON.parse((await teabreak([...args, '--json'])).stdout);
}

export async function spawnTeabreakJson(...args: string[]) {
  return JSON.parse((await spawnTeabreak([...args, '--json'])).stdout);
}
