import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findProgram } from '../../src/audio/find-program.js';
import { effectPath, FilePlayer } from '../../src/audio/playback.js';
import { findPlayer } from '../../src/audio/players.js';
import { home } from '../support/command.js';
import { testStorage } from '../support/storage.js';
import { fakePrograms } from './fake-programs.js';

const half = { mute: false, volume: 50 };
const playOnce = (effect: string, level: typeof half) =>
  new FilePlayer(testStorage()).playEffect(effect, level);

test('a program is an executable file, found in the order asked for', () => {
  fakePrograms({ mpv: '', paplay: '' });
  mkdirSync(join(home(), 'bin', 'afplay'));
  writeFileSync(join(home(), 'bin', 'pw-play'), '');
  expect(findProgram(['nothing', 'mpv', 'paplay'])).toBe('mpv');
  expect(findPlayer()).toBe('paplay');
});

test('a program in a folder that PATH names only by a relative path is not found', () => {
  fakePrograms({ mpv: '' });
  vi.stubEnv('PATH', relative('.', join(home(), 'bin')));
  expect(findProgram(['mpv'])).toBeUndefined();
});

test.each([
  ['afplay', '-v 0.2500'],
  ['pw-play', '--media-role=teabreak --volume=0.2500'],
  ['paplay', '--client-name=teabreak --volume=41285'],
  ['play', '-v 0.2500'],
  ['ffplay', '-volume 25'],
  ['mpv', '--volume=63'],
  ['mplayer', '-softvol -volume 25'],
])('%s is given the volume in its own terms', async (name, option) => {
  const calls = fakePrograms({ [name]: 'echo ID_AUDIO_CODEC=pcm' });
  expect(await playOnce('chime', half)).toBe(true);
  expect(calls()[0].args.join(' ')).toContain(`${option} ${effectPath('chime')}`);
});

test('a player with no volume option gets a quieter copy, which is then removed', async () => {
  const kept = join(home(), 'kept.wav');
  const calls = fakePrograms({ aplay: `/bin/cp "$file" "${kept}"` });
  await playOnce('pop', half);
  const peak = (file: string) => Math.max(...new Int16Array(new Uint8Array(readFileSync(file)).buffer, 44));
  expect(peak(kept) / peak(effectPath('pop'))).toBeCloseTo(0.25, 2);
  expect(existsSync(calls()[0].file)).toBe(false);
});

test('PowerShell gets the path as data, whatever is in it', async () => {
  const calls = fakePrograms({ powershell: '' });
  const file = join(home(), "it’s $(calc) 'x'.wav");
  await new FilePlayer(testStorage()).play(file, 1, new AbortController().signal);
  expect(calls()[0].file).not.toContain('calc');
  expect(calls()[0].file).toContain(Buffer.from(file).toString('base64'));
});

test('a failing player gives way to the next, which then goes first', async () => {
  const calls = fakePrograms({ 'pw-play': 'exit 1', mpv: '' });
  const playback = new FilePlayer(testStorage());
  expect([await playback.playEffect('pop', half), await playback.playEffect('pop', half)]).toEqual([
    true,
    true,
  ]);
  expect(calls().map((call) => call.name)).toEqual(['pw-play', 'mpv', 'mpv']);
});

test('an effect is not played when muted or when no player works', async () => {
  const calls = fakePrograms({ paplay: 'exit 1' });
  expect(await playOnce('pop', { mute: true, volume: 80 })).toBe(false);
  expect(calls()).toEqual([]);
  expect(await playOnce('pop', half)).toBe(false);
  expect(calls()).toHaveLength(1);
});

// What ffplay 5.1 and MPlayer 1.5 print, before each exits with 0.
test.each([
  ['ffplay', 'no device', `echo "Failed to open file '$file' or configure filtergraph" >&2`],
  ['ffplay', 'a damaged file', 'echo "$file: Invalid argument" >&2'],
  ['mplayer', 'no device', 'echo ID_AUDIO_NCH=1; echo ID_EXIT=EOF'],
])('%s has not played with %s', async (name, _, script) => {
  fakePrograms({ [name]: script });
  expect(await playOnce('pop', half)).toBe(false);
});

test('ffplay has played although it complained of one frame', async () => {
  fakePrograms({ ffplay: 'echo "[mp3float @ 0x1] Header missing" >&2' });
  expect(await playOnce('pop', half)).toBe(true);
});

test('mpg123 is kept from the output that hangs with no device', async () => {
  const calls = fakePrograms({ mpg123: '' });
  await new FilePlayer(testStorage()).play('/a.mp3', 1, new AbortController().signal);
  expect(calls()[0].args.join(' ')).toMatch(/^-o (?!.*openal)pulse,alsa/);
});

test('the copy that a killed process left is removed, and nothing else', async () => {
  fakePrograms({ powershell: '' });
  const folder = join(home(), 'tmp');
  mkdirSync(folder);
  vi.stubEnv('TMPDIR', folder);
  const [left, inUse] = ['a', 'b'].map((digit) => `teabreak-${digit.repeat(36)}.wav`);
  for (const name of [left, inUse, 'teabreak-song.wav']) writeFileSync(join(folder, name), '');
  for (const name of [left, 'teabreak-song.wav']) utimesSync(join(folder, name), 0, 0);
  await playOnce('pop', half);
  expect(readdirSync(folder).sort()).toEqual([inUse, 'teabreak-song.wav']);
});
