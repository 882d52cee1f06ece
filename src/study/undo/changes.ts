import * as v from 'valibot';
import { isEntry } from '../history/store/values.js';
import type { HistoryChange } from '../history/rules/entries.js';
import type { FocusEntry } from '../timer/rules/timer.js';
import type { Transition } from '../timer/rules/undo.js';
import { timerSchema } from '../timer/timer-store.js';
import type { GoalSettings } from '../todo/rules/weekly-goals.js';

/** A line of the list, and its number from 1. */
export interface NumberedLine {
  id: number;
  line: string;
}

/** What was done to the list. It names only the lines that changed. */
export type ListEdit =
  | { did: 'add' | 'withdraw' | 'archive' | 'unarchive'; lines: NumberedLine[] }
  | { did: 'remove' | 'restore'; task: NumberedLine }
  | { did: 'move'; task: NumberedLine; by: number }
  | { did: 'rewrite'; task: NumberedLine; was: string }
  | { did: 'rewriteAll'; lines: (NumberedLine & { was: string })[] }
  /** `successor` is the one that an unticking took away. */
  | { did: 'tick'; task: NumberedLine; was: string; successor?: NumberedLine };

export interface ListChange {
  kind: 'list';
  path: string;
  edit: ListEdit;
}

/** Something that the user did, as plain data with all that is needed to revert it. */
export type UndoableChange =
  | ListChange
  | ({ kind: 'timer' } & Transition)
  /** An edit of the record. undo.json stores it under this name. */
  | { kind: 'mend'; mend: HistoryChange; isUndone?: boolean }
  | { kind: 'usual'; was: { place: string; drink: string; lengthMs: number } }
  | { kind: 'goals'; was: GoalSettings }
  | { kind: 'todoFile'; was: string };

export const timerChange = ({ before, after, at, discarded }: Transition): UndoableChange => ({
  kind: 'timer',
  before,
  after,
  at,
  discarded,
});

export function changeSchema(): v.GenericSchema<unknown, UndoableChange> {
  const whole = v.pipe(v.number(), v.integer());
  const positive = v.pipe(whole, v.minValue(1));
  const text = v.string();
  const task = v.object({ id: positive, line: text });
  const entries = v.array(v.custom<FocusEntry>(isEntry));
  const timer = timerSchema();
  const edit = v.variant('did', [
    v.object({ did: v.picklist(['add', 'withdraw', 'archive', 'unarchive']), lines: v.array(task) }),
    v.object({ did: v.picklist(['remove', 'restore']), task }),
    v.object({ did: v.literal('move'), task, by: whole }),
    v.object({ did: v.literal('rewrite'), task, was: text }),
    v.object({ did: v.literal('rewriteAll'), lines: v.array(v.object({ ...task.entries, was: text })) }),
    v.object({ did: v.literal('tick'), task, was: text, successor: v.optional(task) }),
  ]);
  return v.variant('kind', [
    v.object({ kind: v.literal('list'), path: text, edit }),
    v.object({
      kind: v.literal('timer'),
      before: timer,
      after: timer,
      at: v.number(),
      discarded: v.optional(v.array(v.tuple([v.number(), v.number()]))),
    }),
    v.object({
      kind: v.literal('mend'),
      mend: v.object({ removed: entries, added: entries }),
      isUndone: v.optional(v.boolean()),
    }),
    v.object({ kind: v.literal('usual'), was: v.object({ place: text, drink: text, lengthMs: positive }) }),
    v.object({ kind: v.literal('goals'), was: v.object({ weeklyGoal: v.number(), projectGoals: text }) }),
    v.object({ kind: v.literal('todoFile'), was: text }),
  ]);
}
