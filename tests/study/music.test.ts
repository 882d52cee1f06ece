import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCORES } from '../../src/audio/scores/all.js';
import { musicChoices } from '../../src/study/music.js';
import { home } from '../support/command.js';
import { notices, testStorage } from '../support/storage.js';

function choicesFor(musicFolder: string) {
  const storage = testStorage();
  storage.settings.change({ musicFolder });
  return musicChoices(storage);
}

function folderWith(...names: string[]) {
  mkdirSync(join(home(), 'songs'));
  for (const name of names) writeFileSync(join(home(), 'songs', name), '');
  return 'songs';
}

test('the steps are off and three scores that exist', () => {
  const [off, ...rest] = choicesFor('');
  expect(off).toEqual({ id: '', title: 'Off', tracks: [] });
  expect(rest).toHaveLength(3);
  for (const { tracks } of rest)
    expect(Object.keys(SCORES).map((score) => [{ score }])).toContainEqual(tracks);
});

test("the user's files take the place of the three tracks, in natural order", () => {
  const own = choicesFor(folderWith('10 z.MP3', '2 \x1b[2J.flac', 'cover.jpg', '._2.mp3')).slice(1);
  expect(own.map((choice) => choice.title)).toEqual(['2 ?[2J', '10 z']);
  expect(own[1].tracks).toEqual(
    ['10 z.MP3', '2 \x1b[2J.flac'].map((name) => ({ file: join(home(), 'songs', name) })),
  );
});

test('a large folder is one step', () => {
  const own = choicesFor(folderWith(...[...'abcdefghi'].map((name) => `${name}.ogg`))).slice(1);
  expect(own.map(({ title, tracks }) => [title, tracks.length])).toEqual([['songs', 9]]);
});

test('a missing or empty folder gives a notice and the built-in tracks', () => {
  expect(choicesFor('nowhere')).toEqual(choicesFor(''));
  expect(choicesFor(folderWith('notes.txt'))).toEqual(choicesFor(''));
  expect(notices).toEqual([expect.stringContaining('no such file'), expect.stringContaining('has no mp3')]);
});
