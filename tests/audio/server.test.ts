import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { AudioServer } from '../../src/audio/server.js';
import { home } from '../support/command.js';
import { testStorage } from '../support/storage.js';
import { fakePrograms, FOREVER, isAlive, until } from './fake-programs.js';

const RAIN = { ambience: { rain: 70 }, gain: 1 };
const rendered = async (_, loop) =>
  'file' in loop ? loop : { file: `/${Object.entries(loop.ambience).flat().join('-')}.wav`, roundMs: 60_000 };

/** A server whose waits, for a round or between two tracks, last until `endWait` is called. */
function start(scripts: Record<string, string>, fileOf: typeof rendered | null = rendered) {
  const calls = fakePrograms(scripts);
  const notices: string[] = [];
  const waits: (() => void)[] = [];
  const sleep = (_: number, signal: AbortSignal) =>
    new Promise<undefined>((resolve, reject) => {
      waits.push(() => resolve(undefined));
      void once(signal, 'abort').then(reject);
    });
  const server = new AudioServer(testStorage(), (notice) => notices.push(notice), fileOf ?? undefined, sleep);
  onTestFinished(() => server.close());
  const endWait = async (index = 0) => {
    await until(() => expect(waits.length).toBeGreaterThan(index));
    waits.splice(index, 1)[0]();
  };
  return { server, calls, notices, endWait };
}

test('at most five effects sound at once, and close ends them', async () => {
  const { server, calls } = start({ paplay: FOREVER });
  for (let note = 1; note <= 7; note++) {
    server.handle({ effect: `note-${note}`, gain: 1 });
    await until(() => expect(calls()).toHaveLength(note));
  }
  await until(() => expect(calls().filter(isAlive)).toEqual(calls().slice(2)));
  await server.close();
  expect(calls().filter(isAlive)).toEqual([]);
});

test('a missing device is reported once, and the player is left alone after that', async () => {
  const { server, calls, notices } = start({ paplay: 'exit 1', say: '' });
  server.handle({ effect: 'pop', gain: 1 });
  await until(() => expect(notices).toEqual([expect.stringContaining('no device')]));
  server.handle({ effect: 'coin', gain: 1 });
  server.handle({ speech: [{ text: 'B' }], voice: { program: 'say', name: 'Daniel' }, gain: 1 });
  await until(() => expect(calls().map((call) => call.name)).toEqual(['paplay', 'say']));
});

test('new speech cuts the old short, and its text is never an option', async () => {
  const { server, calls } = start({ 'espeak-ng': FOREVER });
  const voice = { program: 'espeak-ng', name: 'en' };
  server.handle({ speech: [{ text: 'A' }], voice, gain: 1 });
  await until(() => expect(calls()).toHaveLength(1));
  server.handle({ speech: [{ text: '-w' }], voice, gain: 1 });
  await until(() => expect(calls().map(isAlive)).toEqual([false, true]));
  expect(calls()[1].args.slice(-2)).toEqual(['--', '-w']);
});

test('speech that waits begins when the old has ended, unless other speech came first', async () => {
  const { server, calls } = start({ 'espeak-ng': FOREVER });
  const say = (text: string, waits: boolean) =>
    server.handle({ speech: [{ text }], voice: { program: 'espeak-ng', name: 'en' }, gain: 1, waits });
  const said = () => calls().map(({ args }) => args.at(-1));
  say('reward', true);
  say('stale', true);
  await until(() => expect(said()).toEqual(['reward']));
  say('miss', false);
  say('question', true);
  await until(() => expect(calls().map(isAlive)).toEqual([false, true]));
  process.kill(calls()[1].pid);
  await until(() => expect(said()).toEqual(['reward', 'miss', 'question']));
});

test('music loops in order, without a file that no player here can play', async () => {
  const { server, calls, notices, endWait } = start({ aplay: '' });
  server.handle({ music: ['/a.wav', '/b.mp3', '/c.WAV'].map((file) => ({ file })), gain: 1 });
  await endWait();
  await endWait();
  await until(() => expect(calls().map(({ file }) => basename(file))).toEqual(['a.wav', 'c.WAV', 'a.wav']));
  expect(notices).toEqual([expect.stringContaining('can play mp3')]);
});

test('a cache that cannot be written is named', async () => {
  const { server, notices } = start({ paplay: FOREVER }, null);
  writeFileSync(join(home(), 'cache'), '');
  server.handle({ music: [{ score: 'hop-boss' }], gain: 1 });
  await until(() => expect(notices).toEqual([expect.stringMatching(/^No music\. Cannot write .*hop-boss/)]));
});

test('ambience starts again while its last round still rings, and both stop together', async () => {
  const { server, calls, endWait } = start({ paplay: FOREVER });
  server.handle(RAIN);
  await until(() => expect(calls()).toHaveLength(1));
  await endWait();
  await until(() => expect(calls().map(isAlive)).toEqual([true, true]));
  process.kill(calls()[0].pid);
  await endWait();
  await until(() => expect(calls().map(isAlive)).toEqual([false, true, true]));
  await server.close();
  expect(calls().filter(isAlive)).toEqual([]);
});

test('on a device that takes one player at a time, the next round waits for the last', async () => {
  const [device, refused] = [join(home(), 'device'), join(home(), 'refused')];
  const { server, calls, notices, endWait } = start({
    paplay: `/bin/mkdir "${device}" || { : > "${refused}"; exit 1; }
     until [ -e "${refused}" ]; do /bin/sleep 0.01; done
     /bin/rm -r "${refused}" "${device}"`,
  });
  server.handle(RAIN);
  await until(() => expect(existsSync(device)).toBe(true));
  await endWait();
  // The second round is refused. Its wait is left running, and the pause before the next track follows it.
  await endWait(1);
  await until(() => expect(calls()).toHaveLength(3));
  expect(notices).toEqual([]);
});

test('a new mix begins before the old one ends, beside the music, and silence ends only the mixes', async () => {
  const { server, calls, endWait } = start({ paplay: FOREVER });
  const playing = () =>
    calls()
      .filter(isAlive)
      .map(({ file }) => basename(file));
  server.handle({ music: [{ file: '/song.ogg' }], gain: 1 });
  await until(() => expect(playing()).toEqual(['song.ogg']));
  server.handle(RAIN);
  await until(() => expect(playing()).toEqual(['song.ogg', 'rain-70.wav']));
  // As when a fader is dragged, only the last of these is played.
  for (const fire of [10, 20, 30]) server.handle({ ambience: { fire }, gain: 1 });
  await until(() => expect(playing()).toEqual(['song.ogg', 'rain-70.wav', 'fire-30.wav']));
  // The waits are the round of each mix, and then the handover.
  await endWait(2);
  await until(() => expect(playing()).toEqual(['song.ogg', 'fire-30.wav']));
  server.handle({ ambience: { fire: 0 }, gain: 1 });
  await until(() => expect(playing()).toEqual(['song.ogg']));
  expect(calls()).toHaveLength(3);
});
