import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AudioServer } from '../../src/audio/server.js';
import { home } from '../support/command.js';
import { testStorage } from '../support/storage.js';
import { fakePrograms, FOREVER, isAlive, until } from './fake-programs.js';

// A real round lasts a minute or more.
vi.mock('../../src/audio/music-cache.js', () => ({
  cachedScore: async () => ({ file: '/rain.wav', roundMs: 200 }),
}));

function playRain(paplay: string) {
  const calls = fakePrograms({ paplay });
  const notices: string[] = [];
  const server = new AudioServer(testStorage(), (notice) => notices.push(notice));
  onTestFinished(() => server.close());
  server.handle({ music: [{ score: 'noise' }], gain: 1 });
  return { server, calls, notices };
}

test('endless music starts again while its last round still rings, and both stop together', async () => {
  const { server, calls } = playRain(FOREVER);
  await until(() => expect(calls().map(isAlive)).toEqual([true, true]));
  process.kill(calls()[0].pid);
  await until(() => expect(calls().map(isAlive)).toEqual([false, true, true]));
  await server.close();
  expect(calls().filter(isAlive)).toEqual([]);
});

test('on a device that takes one player at a time, the next round waits for the last', async () => {
  const [device, played] = [join(home(), 'device'), join(home(), 'played')];
  const { calls, notices } = playRain(
    `/bin/mkdir "${device}" || { : > "${played}"; exit 1; }
     until [ -e "${played}" ]; do /bin/sleep 0.05; done
     /bin/rm -r "${played}" "${device}"`,
  );
  await until(() => expect(calls().length).toBeGreaterThan(4));
  expect(notices).toEqual([]);
});
