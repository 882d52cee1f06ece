import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CafeProgress } from '../../src/study/cafe/progress.js';
import { hoursOfFocus } from '../study/cafe/furnished.js';
import { inHome, offlineStudyData } from '../study/support.js';

test('album, format 1', () => {
  copyFileSync(new URL('samples/album-1.json', import.meta.url), inHome('album.json'));
  const data = offlineStudyData();
  data.history.log(hoursOfFocus(2, Date.now()));
  expect(new CafeProgress(data).updateRoom()).toMatchObject({
    things: ['monstera-seedling', 'floor-lamp'],
    shelves: [{ name: 'biology' }],
  });
});
