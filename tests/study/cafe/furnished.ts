import { drawCafe } from '../../../src/study/art/cafe.js';
import { REWARDS } from '../../../src/study/cafe/rules/rewards.js';
import { roomOf } from '../../../src/study/cafe/rules/room.js';
import { writeFileSync } from 'node:fs';
import { openStudy } from '../../../src/study/index.js';
import { openStudyData } from '../../../src/cli/study-data.js';
import { NO_WATCHER } from '../../support/command.js';
import { offlineStage, testClock } from '../../support/stage.js';
import { testContext } from '../../support/storage.js';

const HOUR = 3_600_000;
const TASKS = ['+thesis', '+biology', '+thesis', '+spanish', '+thesis', '+biology', '+piano'];

/** Finished focuses of an hour each, three a day, of which the last ends an hour before `now`. */
export const hoursOfFocus = (hours: number, now: number) =>
  Array.from({ length: hours }, (_, index) => {
    const back = hours - 1 - index;
    const end = now - HOUR - (24 * Math.floor(back / 3) + 2 * (back % 3)) * HOUR;
    const stretches: [number, number][] = [[end - HOUR, end]];
    return { stretches, finished: true, task: `Study ${TASKS[index % TASKS.length]}` };
  });

/** Study's home screen after so many hours of focus, on a summer evening, in the data folder of the environment. */
export function cafeAfter(hours: number, window: Parameters<typeof offlineStage>[0]) {
  const clock = testClock(new Date(2026, 5, 17, 20).getTime());
  const data = openStudyData(testContext({ clock, watcher: NO_WATCHER }));
  data.settings.change({ seasons: 'north' });
  writeFileSync(data.todo.path, 'Read chapter 6 +biology\n');
  data.history.log(hoursOfFocus(hours, clock.now()));
  const { stage, display } = offlineStage({ ...window, clock });
  openStudy(stage, data, { list: [], played: () => [], lastPlayed: () => undefined, open: async () => {} });
  stage.frame();
  return { stage, display, data, clock };
}

export const FULL_ROOM = roomOf(REWARDS, [{ id: '+thesis', name: 'thesis', focusMs: 300 * HOUR }]);

export const drawFullCafe = (canvas, area) => drawCafe(canvas, area, FULL_ROOM, { timeOfDay: 'evening' });
