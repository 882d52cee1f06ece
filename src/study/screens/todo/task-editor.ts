import { Failure } from '../../../core/failure.js';
import { truncate } from '../../../graphics/text.js';
import { isClick, type InputEvent } from '../../../terminal/events.js';
import type { KeyRow } from '../../../ui/keys.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { refusalOf } from '../../todo/rules/tag-advice.js';
import { withDatesSpelt } from '../../todo/rules/tags.js';
import { asOneLine, type Task } from '../../todo/rules/task.js';
import type { StudyScene } from '../study-scene.js';

const LONGEST_TYPED = 2000;
const PREVIEW_LINES = 8;
const PREVIEW_COLS = 200;

/** Edits a new task or an existing one. If the file cannot take the text, it stays in the field. */
export class TaskEditor {
  isOpen = false;
  line = new LineEditor();
  /** The task as it was when the editing began; none for a new one. */
  task?: Task;

  constructor(
    private readonly scene: StudyScene,
    /** Whether the list is in sight, so that a paste may begin a task. */
    private readonly isShown = (): boolean => true,
  ) {}

  open(task?: Task): void {
    const { list, drafts } = this.scene.model;
    if (list.problem) throw new Failure(list.problem);
    if (task && task.line.length > LONGEST_TYPED)
      throw new Failure(`This task is longer than ${LONGEST_TYPED} characters. Change it in an editor.`);
    this.task = task;
    this.line = new LineEditor(drafts.get(this.original) ?? this.original, LONGEST_TYPED);
    this.isOpen = true;
  }

  keys(): KeyRow[] {
    return [
      { keys: ['enter'], label: this.task ? 'save' : 'add', run: () => this.save() },
      { keys: ['escape'], label: 'later', run: () => this.keepDraft() },
    ];
  }

  handle(event: InputEvent): boolean {
    const { stage } = this.scene;
    if (event.type === 'paste' && !this.isOpen && this.isShown()) this.open();
    if (!this.isOpen) return false;
    if (event.type === 'paste' && !this.task && /[\r\n]/.test(event.text.trim())) this.offerLines(event.text);
    else if (isClick(event) && event.row < stage.view.rows) this.save();
    else if (!this.line.handle(event)) return false;
    else if (this.line.refused) stage.toast(`A task holds at most ${LONGEST_TYPED} characters here.`);
    return true;
  }

  private get original(): string {
    return this.task?.line ?? '';
  }

  private get hasChanged(): boolean {
    return asOneLine(this.line.text) !== '' && this.line.text !== this.original;
  }

  private close(): void {
    this.scene.model.drafts.delete(this.original);
    this.isOpen = false;
  }

  private keepDraft(): void {
    this.close();
    if (!this.hasChanged) return;
    this.scene.model.drafts.set(this.original, this.line.text);
    this.scene.stage.toast(`Draft kept: ${this.task ? 'e' : 'a'} reopens it.`);
  }

  private refuseIfMisleading(line: string): void {
    const refusal = refusalOf(withDatesSpelt(line, this.scene.model.list.today), this.original);
    if (refusal) throw new Failure(refusal);
  }

  private save(): void {
    // Enter alone turns a `due:fri` that came from the file into the date that the hint shows.
    const spellsDate = withDatesSpelt(this.line.text, this.scene.model.list.today) !== this.line.text;
    if (!this.hasChanged && !spellsDate) return this.close();
    this.refuseIfMisleading(this.line.text);
    if (this.task) this.rewrite(this.task);
    else this.add(this.line.text);
  }

  private add(text: string, name?: string): void {
    const { model, stage } = this.scene;
    const change = model.list.add(text);
    const note = model.list.selected?.id === change?.task.id ? undefined : 'This view does not show it.';
    if (change) model.undos.record(`Added ${name ?? model.quoted(change.task.text)}`, change.undo, note);
    stage.sound.play('pop');
    this.close();
  }

  private offerLines(pasted: string): void {
    const text = this.line.text + pasted;
    const lines = text.trim().split(/\s*[\r\n]\s*/);
    for (const line of lines) this.refuseIfMisleading(line);
    const name = `${lines.length} tasks`;
    const preview = lines.slice(0, PREVIEW_LINES).map((line) => `□ ${truncate(line, PREVIEW_COLS)}`);
    this.scene.ask({
      title: `Add ${name}?`,
      lines: lines.length > PREVIEW_LINES ? [...preview, '…'] : preview,
      actions: [
        { label: 'Add them', run: () => this.add(text, name) },
        { label: 'Cancel', run() {} },
      ],
    });
  }

  private rewrite(task: Task): void {
    const { model, stage } = this.scene;
    const result = model.list.edit(task, this.line.text);
    if ('conflict' in result) return this.askWhich(result.theirs);
    stage.sound.play('pop');
    this.close();
    model.undos.record(`Edited ${model.quoted(task.text)}`, result.undo);
  }

  private askWhich(theirs: Task | undefined): void {
    const mine = this.line.text;
    this.scene.ask({
      title: `This task was ${theirs ? 'changed' : 'removed'} elsewhere`,
      lines: [...(theirs ? [`Theirs: ${truncate(theirs.line, PREVIEW_COLS)}`] : []), `Mine: ${mine}`],
      actions: [
        { label: theirs ? 'Keep both' : 'Add mine', run: () => this.add(mine) },
        ...(theirs ? [{ label: 'Use mine', run: () => this.rewrite(theirs) }] : []),
        { label: theirs ? 'Keep theirs' : 'Drop mine', run: () => this.close() },
      ],
    });
  }
}
