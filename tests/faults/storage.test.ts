import { spawn, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../src/core/random.js';
import { home } from '../support/command.js';

// Bundled, because tsx would take longer to start than everything else here.
const WRITER = resolve('node_modules/.cache/score-writer.mjs');
beforeAll(() => {
  buildSync({
    entryPoints: ['tests/faults/score-writer.ts'],
    outfile: WRITER,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['proper-lockfile'],
  });
});

const scoresPath = () => join(home(), 'scores.json');
const savedPlayers = () => JSON.parse(readFileSync(scoresPath(), 'utf8')).scores.map(({ player }) => player);
const linesOf = (text: string) => text.split('\n').slice(0, -1);

function write(name: string, count: number, killAfterMs?: number) {
  const child = spawn(process.execPath, [WRITER, name, `${count}`]);
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  if (killAfterMs !== undefined)
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), killAfterMs));
  return new Promise<string[]>((done) => child.on('close', () => done(linesOf(output))));
}

test('games that end at once lose no score', async () => {
  const reported = await Promise.all([...'abcd'].map((name) => write(name, 25)));
  expect(reported.flat()).toHaveLength(100);
  expect(savedPlayers().sort()).toEqual(reported.flat().sort());
});

test('200 writers killed at work lose nothing that was reported saved', async () => {
  const random = seedRandom('kills');
  const reported: string[] = [];
  let locksLeft = 0;
  for (let round = 0; round < 200; round++) {
    reported.push(...(await write(`w${round}`, Infinity, nextFloat(random) * 4)));
    const saved = new Set(savedPlayers());
    expect(reported.filter((player) => !saved.has(player))).toEqual([]);
    // The first lock that is left behind is waited out; the rest are aged, to save time.
    if (existsSync(`${scoresPath()}.lock`) && locksLeft++ > 0) utimesSync(`${scoresPath()}.lock`, 0, 0);
  }
  expect(locksLeft).toBeGreaterThan(20);
}, 600_000);

test('when there is no more room, the file stays whole and the cause is named', () => {
  const { stdout, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, WRITER, 'a', '1000'],
    { encoding: 'utf8' },
  );
  expect(stderr).toMatch(/^Cannot write .*scores\.json: the file would pass the size limit/);
  expect(savedPlayers()).toEqual(linesOf(stdout));
  expect(readdirSync(home())).toEqual(['scores.json']);
});

test('a read-only home is named as the cause, and left as it was', async () => {
  await write('a', 1);
  chmodSync(home(), 0o555);
  const asNobody = process.getuid?.() === 0 ? ['65534'] : [];
  const { status, stderr } = spawnSync(process.execPath, [WRITER, 'b', '1', ...asNobody], {
    encoding: 'utf8',
  });
  chmodSync(home(), 0o755);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/permission denied\. Changes last only until you quit/),
  ]);
  expect(savedPlayers()).toEqual(['a-0']);
});
