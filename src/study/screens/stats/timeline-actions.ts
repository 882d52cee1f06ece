import { Failure } from '../../../core/failure.js';
import { authorText, restoration, versionText } from '../../history/conflicts.js';
import type { Conflict, EntryVersion } from '../../history/history.js';
import { HistoryEditor } from '../../history/history-editor.js';
import type { WholeRecord } from '../../history/read-record.js';
import { usualStartOf } from '../../history/rules/chart-bars.js';
import {
  endOf,
  entryText,
  idOf,
  startOf,
  type EntryEdit,
  type HistoryChange,
} from '../../history/rules/entries.js';
import type { Period } from '../../history/rules/period.js';
import { sliceOf } from '../../timer/rules/parts.js';
import { MINUTE_MS, totalMs, type FocusEntry } from '../../timer/rules/timer.js';
import { startAction } from '../../timer/start-action.js';
import type { StudyScene } from '../study-scene.js';
import { askFor, askForNote, askForTask, LENGTH, NUDGE_MS, timeOn } from './entry-dialogs.js';

const RECENT_ENTRIES = 200;

/** The timeline's commands. Each asks for what it needs, changes the record, and adds a step for undo. */
export class TimelineActions {
  private readonly historyEditor: HistoryEditor;

  constructor(
    private readonly scene: StudyScene,
    private readonly record: () => WholeRecord,
    private readonly onChanged: (entry: FocusEntry) => void,
  ) {
    this.historyEditor = new HistoryEditor(scene.model.data);
  }

  /** Asks for a new entry. It suggests a start after the selected entry, or else a focus that has just ended. */
  add(day: Period, selected: FocusEntry | undefined): void {
    const { scene, now } = this;
    const { lengthMs } = scene.model.order;
    const usualStart = day.end > now ? now : usualStartOf(day);
    const wanted = selected ? endOf(selected) + NUDGE_MS : usualStart;
    let start = Math.max(day.start, Math.min(wanted, now - lengthMs));
    let entry: FocusEntry;
    const add = (ms: number): void =>
      void ([entry] = this.recordStep('Added a focus', this.historyEditor.add(start, ms, null)).added);
    const askLength = (): void =>
      askFor(scene, 'How long was it?', LENGTH, lengthMs, add, () => this.giveToTask(entry));
    const offered = start - (start % MINUTE_MS);
    askFor(
      scene,
      'When did it begin?',
      timeOn(day.start, now, scene.model.calendar),
      offered,
      (ms) => (start = ms),
      askLength,
    );
  }

  beginEarlier(): void {
    const { model } = this.scene;
    askFor(this.scene, 'How long ago did you begin?', LENGTH, 2 * NUDGE_MS, (ms) =>
      model.actAndRecord(startAction(model.data.history, { agoMs: ms })),
    );
  }

  giveToTask(entry: FocusEntry): void {
    const { logged, tasks } = this.record();
    const recent = logged.slice(-RECENT_ENTRIES).flatMap(({ task }) => task ?? []);
    const known = [
      ...(entry.task === null ? [] : [entry.task]),
      ...recent.reverse(),
      ...tasks.filter(({ done }) => !done).map(({ text }) => text),
    ];
    askForTask(
      this.scene,
      known,
      (task) => task !== entry.task && this.edit('Gave the entry to another task', entry, { task }),
    );
  }

  move(entry: FocusEntry): void {
    askFor(
      this.scene,
      'When did it begin?',
      timeOn(startOf(entry), this.now, this.scene.model.calendar),
      startOf(entry),
      (start) => this.moveBy(entry, start - startOf(entry)),
    );
  }

  moveBy(entry: FocusEntry, ms: number): void {
    if (ms !== 0) this.edit('Moved the entry', entry, { start: startOf(entry) + ms });
  }

  resize(entry: FocusEntry): void {
    const lengthMs = totalMs(entry.stretches);
    askFor(this.scene, 'How long was it?', LENGTH, lengthMs, (ms) => this.lengthenBy(entry, ms - lengthMs));
  }

  lengthenBy(entry: FocusEntry, ms: number): void {
    const lengthMs = totalMs(entry.stretches) + ms;
    if (lengthMs < 1000) throw new Failure('That would leave nothing of it. d deletes it.');
    if (ms !== 0) this.edit('Changed the length of the entry', entry, { lengthMs });
  }

  /** Offers the middle of the entry, and then asks what its second part was for. */
  split(day: Period, entry: FocusEntry): void {
    const { scene, now } = this;
    const middle =
      sliceOf(entry.stretches, Math.round(totalMs(entry.stretches) / 2))[0]?.[0] ?? startOf(entry);
    let second: FocusEntry;
    const split = (at: number): void =>
      void ([, second] = this.recordStep('Split the entry', this.historyEditor.split(idOf(entry), at)).added);
    const time = timeOn(day.start, now, scene.model.calendar);
    const minute = middle - (middle % MINUTE_MS);
    askFor(scene, 'Where does it split?', time, minute > startOf(entry) ? minute : middle, split, () =>
      this.giveToTask(second),
    );
  }

  annotate(entry: FocusEntry): void {
    askForNote(this.scene, entry.note ?? '', (note) => this.edit('Changed the note', entry, { note }));
  }

  removeOverlap(entry: FocusEntry): void {
    const change = this.historyEditor.removeOverlap(idOf(entry));
    this.recordStep(
      change.added.length > 0
        ? 'Took the overlap out of the entry'
        : 'Deleted the entry, which was all overlap',
      change,
    );
  }

  /** Shows what each machine made of an entry. Keeping the one that stands cannot be undone, so it does not come first. */
  chooseVersion(conflict: Conflict): void {
    const { history, timer } = this.scene.model.data;
    const { id, standing, others } = conflict;
    const described = (name: string, version: EntryVersion): string[] => [
      `${name}, ${authorText(version)}:`,
      `  ${versionText(version)}`,
    ];
    const nameOf = (index: number): string => (others.length > 1 ? `other ${index + 1}` : 'other');
    this.scene.ask({
      title: 'Two machines changed this entry',
      lines: [
        ...described('The one in use', standing),
        ...others.flatMap((other, index) => described(`The ${nameOf(index)}`, other)),
      ],
      isList: true,
      actions: [
        { label: 'Decide later', run() {} },
        { label: 'Keep the one in use', run: () => timer.locked(() => history.keepStanding(id)) },
        ...others.map((other, index) => ({
          label: `Restore the ${nameOf(index)}`,
          run: () =>
            this.recordStep(
              'Restored the other version',
              this.historyEditor.redo(restoration(conflict, other)),
            ),
        })),
      ],
    });
  }

  askToRemove(entry: FocusEntry): void {
    this.scene.confirm('Delete this entry?', entryText(entry), ['Keep it', 'Delete'], () =>
      this.remove(entry),
    );
  }

  remove(entry: FocusEntry): void {
    this.recordStep('Deleted the entry', this.historyEditor.remove(idOf(entry)));
  }

  private get now(): number {
    return this.scene.model.data.clock.now();
  }

  private edit(name: string, entry: FocusEntry, changes: EntryEdit): void {
    this.recordStep(name, this.historyEditor.edit(idOf(entry), changes));
  }

  private recordStep(name: string, mend: HistoryChange): HistoryChange {
    this.scene.model.undos.record(name, { kind: 'mend', mend });
    this.scene.stage.sound.play('pop');
    mend.added.forEach(this.onChanged);
    return mend;
  }
}
