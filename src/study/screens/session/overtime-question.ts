import { Failure } from '../../../core/failure.js';
import { HistoryEditor } from '../../history/history-editor.js';
import { endOf, idOf, startOf } from '../../history/rules/entries.js';
import { timesText } from '../../history/rules/local-time.js';
import { isSameEntry } from '../../timer/restorable.js';
import { settleOvertime } from '../../timer/rules/actions.js';
import { longOvertimeName } from '../../timer/rules/announcement.js';
import { spanText } from '../../timer/rules/duration.js';
import { totalMs, type FocusEntry } from '../../timer/rules/timer.js';
import type { UndoableChange } from '../../undo/changes.js';
import { askFor, LENGTH } from '../stats/entry-dialogs.js';
import type { StudyScene } from '../study-scene.js';

const lengthOf = (entries: readonly FocusEntry[]): number =>
  totalMs(entries.flatMap(({ stretches }) => stretches));

/** Asks how much to keep of a long overtime, or of a stopwatch that nobody ended. All of it is in the record already, so leaving the question loses nothing. */
export class OvertimeQuestion {
  private askedAbout?: number;

  constructor(private readonly scene: StudyScene) {}

  /** Call it while the user is neither typing nor at another question. */
  askIfDue(): void {
    const { scene } = this;
    const logged = scene.model.timer.longOvertime;
    if (logged.length === 0) return void (this.askedAbout = undefined);
    const start = startOf(logged[0]);
    if (start === this.askedAbout) return;
    this.askedAbout = start;
    const record = scene.model.data.history.sinceOrNone(start);
    const entries = logged.flatMap((own) => record.find((entry) => isSameEntry(own, entry)) ?? []);
    // An entry that the user has edited or deleted since is taken as the answer.
    if (entries.length < logged.length) return this.settle();
    const allMs = lengthOf(entries);
    const keepAll = (): void => {
      this.settle();
      scene.stage.toast(`Kept all ${spanText(allMs)} of ${longOvertimeName(entries)}.`);
    };
    const keepPart = (): void =>
      askFor(scene, 'How much of it did you study?', LENGTH, allMs, (ms) => {
        if (ms > allMs) throw new Failure(`It ran for only ${spanText(allMs)}.`);
        if (ms === allMs) keepAll();
        else this.shorten(entries, ms);
      });
    scene.ask({
      title: `Keep this ${longOvertimeName(entries)}?`,
      lines: [`It ran for ${spanText(allMs)}, ${timesText(start, endOf(entries[entries.length - 1]))}.`],
      actions: [
        { label: 'All', run: keepAll },
        { label: 'Part', run: keepPart },
        { label: 'None', run: () => this.shorten(entries, 0) },
      ],
      onCancel: keepAll,
    });
  }

  private settle(): void {
    this.scene.model.data.timer.adjust(settleOvertime);
  }

  /** Keeps the first `keptMs`, which may span several entries if the task changed. */
  private shorten(entries: readonly FocusEntry[], keptMs: number): void {
    const { model } = this.scene;
    const historyEditor = new HistoryEditor(model.data);
    const changes = entries.flatMap((entry, index): UndoableChange[] => {
      const lengthMs = keptMs - lengthOf(entries.slice(0, index));
      if (lengthMs >= lengthOf([entry])) return [];
      const mend =
        lengthMs < 1000 ? historyEditor.remove(idOf(entry)) : historyEditor.edit(idOf(entry), { lengthMs });
      return [{ kind: 'mend', mend }];
    });
    this.settle();
    model.undos.record(
      keptMs > 0
        ? `Cut the ${longOvertimeName(entries)} to ${spanText(keptMs)}`
        : `Dropped the ${longOvertimeName(entries)}`,
      changes,
    );
  }
}
