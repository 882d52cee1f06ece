import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { home } from '../support/command.js';
import { linesOf, savedPlayers, scoresPath, write, WRITER } from './writers.js';

test('games that end at once lose no score', async () => {
  const reported = await Promise.all([...'abcd'].map((name) => write(name, 25)));
  expect(reported.flat()).toHaveLength(100);
  expect(savedPlayers().sort()).toEqual(reported.flat().sort());
});

test('a writer that is killed while it holds the lock does not stop the next', async () => {
  const env = { ...process.env, DIE_HOLDING: scoresPath() };
  expect(spawnSync(process.execPath, [WRITER, 'a', '1'], { env }).signal).toBe('SIGKILL');
  expect(existsSync(`${scoresPath()}.lock`)).toBe(true);
  expect(await write('b', 1)).toEqual(['b-0']);
  expect(savedPlayers().sort()).toEqual(['a-0', 'b-0']);
});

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
