import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { home as testHome } from '../support/command.js';
import { Pty } from '../support/pty.js';

const MOST_BYTES = 1_500_000;
const RUNS =
  /^(package\.json|README\.md|LICENSE|bin\/[^/]+|dist\/[^/]+|levels\/((dots|earlier|letters)\/)?[^/]+\.txt|sounds\/[^/]+\.wav)$/;

test('the tarball installs outside the checkout, and plays', async () => {
  const home = testHome();
  const run = (program: string, args: string[], cwd = home) =>
    execFileSync(program, args, { cwd, encoding: 'utf8' });
  const packed = JSON.parse(run('npm', ['pack', '--json', '--silent', '--pack-destination', home], '.'));
  const [{ filename, size, files }] = Object.values(packed);
  assert(size < MOST_BYTES, `The tarball has ${size} bytes.`);
  assert.deepEqual(
    files.filter(({ path }) => !RUNS.test(path)),
    [],
  );

  run('npm', ['install', '--global', '--prefix', home, join(home, filename)]);
  const installed = () => readdirSync(join(home, 'lib'), { recursive: true }).sort();
  const asInstalled = installed();
  const command = join(home, 'bin', 'teabreak');
  run(command, ['todo', 'add', 'try the tarball']);
  assert.match(run(command, ['todo', 'list']), /try the tarball/);

  const game = new Pty(['--mute'], { command });
  try {
    await game.clickOn('Letters');
    await game.waitFor('any key');
    game.press('x');
    await game.clickOn('Race');
    await game.waitFor('Capitals');
    game.press('left');
    await game.clickOn('Start');
    game.press(...'abcdefghijklmnopqrstuvwxyz');
    await game.waitFor('Play again');
  } finally {
    await game.stop();
  }
  assert.equal(JSON.parse(run(command, ['scores', '--json']))[0].game, 'letters');

  const hop = new Pty(['hop', '--mute'], { command });
  try {
    await hop.clickOn('Start');
    await hop.waitFor('1-1');
  } finally {
    await hop.stop();
  }

  const dots = new Pty(['dots', '--mute', '--mode', 'journey'], { command });
  try {
    await dots.clickOn('Start');
    await dots.waitFor('First Links');
  } finally {
    await dots.stop();
  }
  assert.deepEqual(installed(), asInstalled);
});
