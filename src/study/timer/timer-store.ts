import * as v from 'valibot';
import { Store } from '../../storage/store.js';
import { idleTimer, USUAL_CYCLE_LENGTH, type Timer } from './rules/timer.js';

export function createTimerStore(): Store<Timer> {
  const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
  const length = v.pipe(instant, v.minValue(1));
  const phase = v.picklist(['focus', 'break', 'long-break']);
  const task = v.nullable(v.string());
  const stretches = v.array(v.tuple([instant, instant]));
  const flag = v.optional(v.boolean(), false);
  const begun = { phase, lengthMs: length, stretches, isExtra: flag, isOvertime: flag };

  return new Store<Timer>({
    folder: 'data',
    name: 'timer.json',
    version: 1,
    collections: ['unlogged'],
    empty: idleTimer,
    schema: v.object({
      current: v.variant('state', [
        v.object({ state: v.literal('idle') }),
        v.object({ state: v.literal('running'), ...begun, since: instant, automatic: v.boolean() }),
        v.object({
          state: v.literal('paused'),
          ...begun,
          bySleep: v.boolean(),
          announced: v.optional(v.boolean(), true),
        }),
        v.object({ state: v.literal('finished'), phase, at: instant }),
      ]),
      focusesEnded: v.pipe(v.number(), v.integer(), v.minValue(0)),
      cycleLength: v.optional(v.pipe(length, v.integer()), USUAL_CYCLE_LENGTH),
      orderMs: v.nullable(length),
      task,
      earlierTasks: v.optional(v.array(v.object({ task, ms: instant })), []),
      attended: v.boolean(),
      unlogged: v.array(
        v.object({ stretches: v.pipe(stretches, v.nonEmpty()), finished: v.boolean(), task }),
      ),
      unannounced: v.nullable(
        v.object({
          phase,
          next: phase,
          nextHasStarted: v.boolean(),
          hasOvertime: v.optional(v.boolean()),
          task,
        }),
      ),
      boot: v.optional(v.nullable(v.object({ host: v.string(), at: v.number() })), null),
    }),
  });
}
