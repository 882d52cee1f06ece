import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll } from 'vitest';
import { home } from '../support/command.js';

// Bundled, because tsx would take longer to start than everything else here.
export const WRITER = resolve(`node_modules/.cache/score-writer-${process.env.VITEST_POOL_ID}.mjs`);
beforeAll(() => {
  buildSync({
    entryPoints: ['tests/faults/score-writer.ts'],
    outfile: WRITER,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
});

export const scoresPath = () => join(home(), 'scores.json');
export const savedPlayers = () =>
  JSON.parse(readFileSync(scoresPath(), 'utf8')).scores.map(({ player }) => player);
export const linesOf = (text: string) => text.split('\n').slice(0, -1);

export function write(name: string, count: number, killAfterMs?: number) {
  const child = spawn(process.execPath, [WRITER, name, `${count}`]);
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  if (killAfterMs !== undefined)
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), killAfterMs));
  return new Promise<string[]>((done) => child.on('close', () => done(linesOf(output))));
}
