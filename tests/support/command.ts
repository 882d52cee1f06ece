import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../bin/teabreak.js', import.meta.url));

/** The folder that holds this test's files; it is new for every test. */
export const home = () => process.env.TEABREAK_HOME!;

/** Runs the built program without a terminal. */
export function teabreak(args: string[], options: { env?: NodeJS.ProcessEnv; cwd?: string } = {}) {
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
