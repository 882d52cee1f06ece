import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/audio/find-program.js';
import { effectPath, playFile, playOnce } from '../../src/audio/playback.js';
import { findPlayer } from '../../src/audio/players.js';
import { home } from '../support/command.js';
import { fakePrograms } from './fake-programs.js';

const half = { mute: false, volume: 50 };

test('a program is an executable file, found in the order asked for', () => {
  fakePrograms({ mpv: '', paplay: '' });
  mkdirSync(join(home(), 'bin', 'afplay'));
  writeFileSync(join(home(), 'bin', 'pw-play'), '');
  expect(findProgram(['nothing', 'mpv', 'paplay'])).toBe('mpv');
  expect(findPlayer()).toBe('paplay');
});

test.each([
  ['afplay', '-v 0.2500'],
  ['pw-play', '--volume=0.2500'],
  ['paplay', '--volume=41285'],
  ['play', '-v 0.2500'],
  ['ffplay', '-volume 25'],
  ['mpv', '--volume=63'],
  ['mplayer', '-softvol -volume 25'],
])('%s is given the volume in its own terms', async (name, option) => {
  const calls = fakePrograms({ [name]: '' });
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
  await playFile(file, 1, new AbortController().signal);
  expect(calls()[0].file).not.toContain('calc');
  expect(calls()[0].file).toContain(Buffer.from(file).toString('base64'));
});

test('a failing player gives way to the next, which then goes first', async () => {
  const calls = fakePrograms({ 'pw-play': 'exit 1', mpv: '' });
  expect([await playOnce('pop', half), await playOnce('pop', half)]).toEqual([true, true]);
  expect(calls().map((call) => call.name)).toEqual(['pw-play', 'mpv', 'mpv']);
});

test('playOnce is false when muted or when no player works', async () => {
  const calls = fakePrograms({ paplay: 'exit 1' });
  expect(await playOnce('pop', { mute: true, volume: 80 })).toBe(false);
  expect(calls()).toEqual([]);
  expect(await playOnce('pop', half)).toBe(false);
  expect(calls()).toHaveLength(1);
});
