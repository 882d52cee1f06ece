import { Failure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import { actionText } from '../timer/rules/announcement.js';
import { cutsPhaseShort, type Transition } from '../timer/rules/undo.js';
import type { SharedTimer } from '../timer/shared-timer.js';
import { timerChange, type UndoableChange } from './changes.js';
import { UndoFile } from './undo-file.js';

/**
 * Makes a command's change undoable if it ended a phase. A pause or a start has an opposite command, and
 * scripts give so many of those that they would bury the steps of a pane.
 */
export function pushUndoIfPhaseEnded(storage: Storage, change: Transition, name = actionText(change)): void {
  if (cutsPhaseShort(change)) new UndoFile(storage).push({ name, changes: [timerChange(change)] });
}

/** Brings back the phase that a pane or a command last ended, and gives a sentence about that. Throws a Failure. */
export function restoreEndedPhase(storage: Storage, timer: SharedTimer): string {
  const endedPhase = (change: UndoableChange): boolean => change.kind === 'timer' && cutsPhaseShort(change);
  const sentence = new UndoFile(storage).revertLast(
    'undo',
    ({ changes }) => changes.some(endedPhase),
    (change) => (change.kind === 'timer' ? timerChange(timer.undo(change)) : change),
  );
  if (!sentence) throw new Failure('There is no cancelled, stopped or skipped phase to bring back.');
  return sentence;
}
