import { counted } from '../core/words.js';
import type { Drawing } from '../graphics/canvas.js';
import { drawCafe } from './art/cafe.js';
import { outdoorsAt } from './cafe/outdoors.js';
import { CafeProgress } from './cafe/progress.js';
import { REWARDS } from './cafe/rules/rewards.js';
import { cafeStreak } from './cafe/rules/streak.js';
import { calendarOf } from './history/rules/days.js';
import type { StudyData } from './study-data.js';
import { spanText } from './timer/rules/duration.js';

/** The café as it is now, for the menu and the player's page: a still picture, and labels with their values. */
export function cafeCard(data: StudyData): { draw: Drawing; facts: [string, string][] } {
  const cafe = new CafeProgress(data);
  const room = cafe.updateRoom();
  const [now, settings] = [data.clock.now(), data.settings.read()];
  const outdoors = outdoorsAt(now, settings.seasons);
  return {
    draw: (canvas, area) => drawCafe(canvas, area, room, outdoors),
    facts: [
      ['Earned', `${cafe.earned.length}/${REWARDS.length}`],
      ['Focus', spanText(cafe.total.focusMs)],
      ['Streak', counted(cafeStreak(cafe.days, now, calendarOf(settings)).days, 'day')],
    ],
  };
}
