import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSound } from '../../src/audio/client.js';
import { notedSilence } from '../../src/audio/silence.js';
import { isWholeWav } from '../../src/audio/wav.js';
import { home } from '../support/command.js';
import { fakePrograms, FOREVER, isAlive, until } from './fake-programs.js';
import { notices, testStorage } from '../support/storage.js';

const LOUD = { mute: false, volume: 100 };
const song = (name: string) => ({ file: join(home(), name) });

/** A player whose parent is stopped stays as a zombie, in the state Z. */
const stateOf = ({ pid }) =>
  execFileSync('/bin/ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).trim();

function start(scripts: Record<string, string>, level = LOUD) {
  const calls = fakePrograms(scripts);
  const sound = createSound(level, testStorage().notices);
  onTestFinished(() => sound.close());
  return { sound, calls, notices, played: () => calls().map((call) => basename(call.file)) };
}

test('nothing asked for while muted is played, but music starts on unmuting', async () => {
  const { sound, played } = start({ paplay: FOREVER, say: '' }, { mute: true, volume: 100 });
  sound.play('pop');
  sound.speak([{ text: 'A' }], 'en');
  sound.playMusic([song('a.ogg')]);
  sound.setLevel(LOUD);
  await until(() => expect(played()).toEqual(['a.ogg']));
});

test('a first sound that is cut short is not taken for a missing device', async () => {
  const pidFile = join(home(), 'server');
  const { sound, calls, notices } = start({ paplay: `echo $PPID > "${pidFile}"; ${FOREVER}` });
  sound.play('pop');
  await until(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/\d\n/));
  const server = { pid: Number(readFileSync(pidFile, 'utf8')) };
  // On a busy machine the player has gone by the time that the server runs again.
  process.kill(server.pid, 'SIGSTOP');
  sound.close();
  await until(() => expect(stateOf(calls()[0])).toMatch(/^Z/));
  process.kill(server.pid, 'SIGCONT');
  await until(() => expect([server, ...calls()].filter(isAlive)).toEqual([]));
  expect([notices, notedSilence(testStorage())]).toEqual([[], undefined]);
});

test('no player outlives a program that is killed outright', async () => {
  const calls = fakePrograms({ paplay: FOREVER });
  const script = `const { createSound } = await import('./src/audio/client.ts');
    createSound({ mute: false, volume: 80 }).playMusic([{ file: '/a.ogg' }]);
    setInterval(() => {}, 1000);`;
  const program = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  onTestFinished(() => void program.kill());
  await until(() => expect(calls().filter(isAlive)).toHaveLength(1));
  program.kill('SIGKILL');
  await until(() => expect(calls().filter(isAlive)).toEqual([]));
});

test('a missing player is reported', async () => {
  const { sound, notices } = start({});
  sound.play('pop');
  await until(() => expect(notices).toEqual([expect.stringContaining('no audio player')]));
});

test('on Windows, closing leaves no temporary file', async () => {
  const { sound, calls } = start({ powershell: FOREVER }, { mute: false, volume: 50 });
  const folder = join(home(), 'tmp');
  mkdirSync(folder);
  vi.stubEnv('TMPDIR', folder);
  sound.play('pop');
  await until(() => expect(calls()).toHaveLength(1));
  expect(readdirSync(folder)).toHaveLength(1);
  // There, every signal kills at once.
  const { kill } = process;
  const spies = [
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32'),
    vi.spyOn(process, 'kill').mockImplementation((pid) => kill(pid, 'SIGKILL')),
  ];
  sound.close();
  spies.forEach((spy) => spy.mockRestore());
  await until(() => expect([readdirSync(folder), calls().filter(isAlive)]).toEqual([[], []]));
});

test('music follows the volume, ignores a repeated request and stays stopped', async () => {
  const { sound, calls, played } = start({
    afplay: FOREVER,
    say: `[ "$2" = '?' ] && echo 'Daniel  en_GB  # Hello'`,
  });
  sound.playMusic([song('a.mp3')]);
  await until(() => expect(calls()).toHaveLength(1));
  sound.setLevel({ mute: false, volume: 50 });
  await until(() => expect(calls().map(isAlive)).toEqual([false, true]));
  expect(calls()[1].args).toContain('0.2500');
  sound.playMusic([song('a.mp3')]);
  sound.play('pop');
  await until(() => expect(calls().map(isAlive)).toEqual([false, true, true]));
  sound.playMusic([]);
  await until(() => expect(calls().map(isAlive)).toEqual([false, false, true]));
  sound.speak([{ text: 'A' }], 'en');
  await until(() => expect(calls()).toHaveLength(5));
  sound.setLevel({ mute: true, volume: 50 });
  await until(() => expect(calls().filter(isAlive)).toEqual([]));
  expect(played()).toEqual(['a.mp3', 'a.mp3', 'pop.wav', '?', '[[volm 0.25]] A']);
});

test('a score is rendered to the cache, and again if that file is cut short', async () => {
  const { sound, calls } = start({ paplay: FOREVER });
  sound.playMusic([{ score: 'hop-boss' }]);
  await until(() => expect(calls()).toHaveLength(1));
  const { file } = calls()[0];
  expect(file).toContain(join(home(), 'cache', 'music', 'hop-boss-'));
  const ofOlderRelease = join(dirname(file), 'hop-boss-01234567.wav');
  writeFileSync(ofOlderRelease, '');
  truncateSync(file, 1000);
  sound.setLevel({ mute: false, volume: 50 });
  await until(() => expect(calls()).toHaveLength(2));
  expect(isWholeWav(readFileSync(file))).toBe(true);
  expect(existsSync(ofOlderRelease)).toBe(false);
});
