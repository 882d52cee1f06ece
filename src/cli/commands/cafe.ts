import { counted } from '../../core/words.js';
import { arrivalsOf, nextReward, waitText } from '../../study/cafe/rules/earning.js';
import { REWARDS } from '../../study/cafe/rules/rewards.js';
import { cafeStreak } from '../../study/cafe/rules/streak.js';
import { calendarOf, dateOf } from '../../study/history/rules/days.js';
import { countedOnce } from '../../study/history/rules/overlaps.js';
import { tallyDays, tallyOf } from '../../study/history/rules/stats.js';
import { spanText } from '../../study/timer/rules/duration.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';

export function cafe(context: Context, options: { json?: boolean }): void {
  const { clock, settings, timer, history } = openStudyData(context);
  const { output } = context;
  // Logs a phase that ended while nothing was watching.
  timer.sync();
  const entries = countedOnce(history.since(0));
  const calendar = calendarOf(settings.read());
  const total = tallyOf(entries);
  const streak = cafeStreak(tallyDays(entries, calendar), clock.now(), calendar).days;
  const [arrivals, next] = [arrivalsOf(entries), nextReward(total)];
  if (options.json) {
    return output.json({
      focusSeconds: Math.round(total.focusMs / 1000),
      streak,
      earned: arrivals.map(({ reward: { id, name, kind }, at }) => ({
        id,
        name,
        kind,
        at: new Date(at).toISOString(),
      })),
      next: next
        ? {
            id: next.id,
            name: next.name,
            kind: next.kind,
            focusSeconds: next.focusMs / 1000,
            remainingSeconds: Math.max(0, Math.ceil((next.focusMs - total.focusMs) / 1000)),
          }
        : null,
    });
  }
  const { bold, dim } = output.paint;
  output.lines(
    [
      ...arrivals.map(({ reward, at }) => `${dim(dateOf(at, calendar))}  ${reward.name}`),
      ...(arrivals.length > 0 ? [''] : []),
      `${bold('Focus')}   ${spanText(total.focusMs)}`,
      `${bold('Streak')}  ${counted(streak, 'day')}`,
      `${bold('Earned')}  ${arrivals.length} of ${REWARDS.length}`,
      ...(next ? [`${bold('Next')}    ${next.name}, ${waitText(next, total)}`] : []),
    ].join('\n'),
  );
}
