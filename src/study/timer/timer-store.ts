import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import { machineFileName } from '../../storage/machine-files.js';
import type { Storage } from '../../storage/storage.js';
import {
  idleTimer,
  isUnderWay,
  LONGEST_PHASE_MS,
  USUAL_CYCLE_LENGTH,
  type PhaseState,
  type Timer,
} from './rules/timer.js';

type StoredPhase = PhaseState & { isOvertime?: boolean };

/** Earlier releases marked overtime as `isOvertime`, with a length that reached only five minutes past the last key. */
const withOpenOvertime = ({ isOvertime, ...current }: StoredPhase): PhaseState =>
  isOvertime && isUnderWay(current) ? { ...current, countsUp: true, lengthMs: LONGEST_PHASE_MS } : current;

export function timerSchema(): v.GenericSchema<unknown, Timer> {
  const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
  const length = v.pipe(instant, v.minValue(1));
  const phase = v.picklist(['focus', 'break', 'long-break']);
  const task = v.nullable(v.string());
  const stretches = v.array(v.tuple([instant, instant]));
  const flag = v.optional(v.boolean(), false);
  const progress = { phase, lengthMs: length, stretches, isExtra: flag, countsUp: flag, isOvertime: flag };
  const entries = v.array(
    v.object({ stretches: v.pipe(stretches, v.nonEmpty()), finished: v.boolean(), task }),
  );
  const current: v.GenericSchema<unknown, StoredPhase> = v.variant('state', [
    v.object({ state: v.literal('idle') }),
    v.object({ state: v.literal('running'), ...progress, since: instant, automatic: v.boolean() }),
    v.object({
      state: v.literal('paused'),
      ...progress,
      bySleep: v.boolean(),
      announced: v.optional(v.boolean(), true),
    }),
    v.object({ state: v.literal('finished'), phase, at: instant }),
  ]);

  return v.object({
    current: v.pipe(current, v.transform(withOpenOvertime)),
    focusesEnded: v.pipe(v.number(), v.integer(), v.minValue(0)),
    cycleLength: v.optional(v.pipe(length, v.integer()), USUAL_CYCLE_LENGTH),
    orderMs: v.nullable(length),
    plannedMs: v.optional(v.nullable(length), null),
    focusedMs: v.optional(instant, 0),
    task,
    earlierTasks: v.optional(v.array(v.object({ task, ms: instant })), []),
    attended: v.boolean(),
    unlogged: entries,
    longOvertime: v.optional(entries, []),
    unannounced: v.nullable(
      v.object({
        phase,
        next: phase,
        nextHasStarted: v.boolean(),
        hasOvertime: v.optional(v.boolean()),
        task,
      }),
    ),
    boot: v.optional(
      v.nullable(v.object({ host: v.string(), at: v.number(), sleptMs: v.optional(v.number()) })),
      null,
    ),
  });
}

export function timerFormat(storage: Storage): Format<Timer> {
  return {
    folder: 'data',
    name: machineFileName(storage, 'timer.json'),
    version: 1,
    collections: ['unlogged', 'longOvertime'],
    empty: idleTimer,
    schema: timerSchema(),
  };
}
