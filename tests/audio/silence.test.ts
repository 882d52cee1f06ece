import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as settle } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { FilePlayer } from '../../src/audio/playback.js';
import { AudioServer, type AudioRequest } from '../../src/audio/server.js';
import { home } from '../support/command.js';
import { testStorage } from '../support/storage.js';
import { fakePrograms, until } from './fake-programs.js';

const EFFECT = { effect: 'pop', gain: 1 };
const TUNE = { music: [{ score: 'hop-1' }], gain: 1 };

/** What one launch says, once its player has ended. */
async function noticesOfLaunch(request: AudioRequest) {
  const notices: string[] = [];
  const play = vi.spyOn(FilePlayer.prototype, 'play');
  const server = new AudioServer(
    testStorage(),
    (notice) => notices.push(notice),
    async () => ({ file: '/tune.wav' }),
  );
  server.handle(request);
  await until(() => expect(play).toHaveResolved());
  play.mockRestore();
  await settle();
  await server.close();
  return notices;
}

test.each([
  ['an effect', EFFECT],
  ['a tune', TUNE],
])('"No sound" is said for %s once, and again only after a sound has played', async (_, request) => {
  const device = join(home(), 'device');
  fakePrograms({ paplay: `[ -e "${device}" ]` });
  const noSound = [expect.stringContaining('No sound')];
  expect(await noticesOfLaunch(request)).toEqual(noSound);
  expect(await noticesOfLaunch(EFFECT)).toEqual([]);
  expect(await noticesOfLaunch(TUNE)).toEqual([]);
  writeFileSync(device, '');
  expect(await noticesOfLaunch(request)).toEqual([]);
  rmSync(device);
  expect(await noticesOfLaunch(request)).toEqual(noSound);
});
