import { existsSync, rmSync } from 'node:fs';
import * as v from 'valibot';
import { Failure, orElse } from '../../core/failure.js';
import type { Format } from '../../storage/format.js';
import { machineFileName } from '../../storage/machine-files.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { isFromAnotherHost } from '../timer/earlier-timer.js';
import { RecordInTheWay } from '../timer/restorable.js';
import { changeSchema, type UndoableChange } from './changes.js';

const MAX_STEPS = 100;
/** Every change writes the file again, so a huge archiving pushes older steps out, and is soon pushed out itself. */
const MAX_CHARACTERS = 1_000_000;

/** What one key or command did. */
export interface Step {
  /** In the past tense and without a full stop, as `Ticked "Essay"`. */
  name: string;
  changes: UndoableChange[];
  /** The record stood in its way. `u` goes on to the steps before it, and `timer undo` can try it again. */
  isPassedOver?: boolean;
}

export type Direction = 'undo' | 'redo';

/** Oldest first. */
type Stacks = Record<Direction, Step[]>;

function undoFormat(name: string): Format<Stacks> {
  const steps = v.array(
    v.object({ name: v.string(), changes: v.array(changeSchema()), isPassedOver: v.optional(v.boolean()) }),
  );
  return {
    folder: 'data',
    name,
    version: 2,
    collections: ['undo', 'redo'],
    schema: v.object({ undo: steps, redo: steps }),
    empty: () => ({ undo: [], redo: [] }),
  };
}

/**
 * Earlier releases kept one undo.json for all machines. A machine that has none of its own takes the steps from
 * there, but leaves those of another host's timer: undoing one would bring that host's focus back here.
 */
function adoptEarlierSteps(storage: Storage, own: Store<Stacks>): void {
  if (!existsSync(storage.path('data', 'undo.json')) || existsSync(own.path)) return;
  const earlier = storage.open(undoFormat('undo.json'));
  const isForeign = ({ changes }: Step): boolean =>
    changes.some((change) => change.kind === 'timer' && isFromAnotherHost(change.before, storage));
  const only = ({ undo, redo }: Stacks, isWanted: (step: Step) => boolean): Stacks => ({
    undo: undo.filter(isWanted),
    redo: redo.filter(isWanted),
  });
  const stacks = earlier.readOrFail();
  own.update((current) => (existsSync(own.path) ? current : only(stacks, (step) => !isForeign(step))));
  const left = earlier.update((current) => only(current, isForeign));
  if (left.undo.length + left.redo.length === 0) orElse(() => rmSync(earlier.path, { force: true }));
}

function pushed(steps: readonly Step[], step: Step): Step[] {
  let room = MAX_CHARACTERS;
  const older = steps.slice(1 - MAX_STEPS);
  const firstKept = older.findLastIndex((old) => (room -= JSON.stringify(old).length) < 0) + 1;
  return [...older.slice(firstKept), step];
}

/**
 * The steps that can be undone and redone. Every pane and command on this machine shares them, so they outlast a pane.
 *
 * Reverting a change gives another change, whose own reversal is the redo: reverting "deleted line 3" gives
 * "restored line 3". Each is checked against the files as they are then. So, unlike in an editor, a new step
 * need not empty the redo stack, and `u` pressed by mistake loses nothing whatever keys follow it.
 */
export class UndoFile {
  private readonly store: Store<Stacks>;

  constructor(storage: Storage) {
    this.store = storage.open(undoFormat(machineFileName(storage, 'undo.json')));
    storage.notices.attempt(() => adoptEarlierSteps(storage, this.store));
  }

  steps(direction: Direction): readonly Step[] {
    return this.store.read()[direction];
  }

  push(step: Step, direction: Direction = 'undo'): void {
    this.store.updateOrRemember((stacks) => ({ ...stacks, [direction]: pushed(stacks[direction], step) }));
  }

  /** Reverts the newest wanted step, and gives a sentence about that if there was one. Throws a Failure. */
  revertLast(
    direction: Direction,
    isWanted: (step: Step) => boolean,
    revert: (change: UndoableChange) => UndoableChange,
  ): string | undefined {
    if (!this.steps(direction).some(isWanted)) return undefined;
    const step = this.take(direction, isWanted);
    if (!step) return undefined;
    const name = step.name.charAt(0).toLowerCase() + step.name.slice(1);
    try {
      const changes = step.changes.toReversed().map(revert);
      this.push({ name: step.name, changes }, direction === 'undo' ? 'redo' : 'undo');
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // A disk that failed may recover, but a step that no longer applies must not block those before it.
      if (error.cause) this.push(step, direction);
      // The step may hold the only copy of a cancelled focus.
      const canRetry = error instanceof RecordInTheWay && direction === 'undo';
      if (canRetry) this.push({ ...step, isPassedOver: true });
      const advice = canRetry ? ' Mend that, and run "teabreak timer undo".' : '';
      throw new Failure(`Not ${direction}ne: ${name}. ${error.message}${advice}`);
    }
    return `${direction === 'undo' ? 'Undone' : 'Redone'}: ${name}.`;
  }

  /** The step leaves the file before it is reverted, so that two panes cannot both revert it. */
  private take(direction: Direction, isWanted: (step: Step) => boolean): Step | undefined {
    let step: Step | undefined;
    this.store.updateOrRemember((stacks) => {
      const index = stacks[direction].findLastIndex(isWanted);
      step = stacks[direction][index];
      return step ? { ...stacks, [direction]: stacks[direction].toSpliced(index, 1) } : stacks;
    });
    return step;
  }
}
