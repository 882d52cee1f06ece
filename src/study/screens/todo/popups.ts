import { Failure } from '../../../core/failure.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import { backToWork, pickTask, type TimerAction } from '../../timer/rules/actions.js';
import { refusalOf } from '../../todo/rules/tag-advice.js';
import { withDatesSpelt } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { withMargin } from '../style.js';
import { StudyScene, type Study } from '../study-scene.js';
import { InputBar } from './input-bar.js';
import { TaskList } from './task-list.js';

/** A window that asks one thing and then closes. */
abstract class Popup extends StudyScene {
  protected override readonly editor: InputBar = new InputBar(this);
  private readonly heading = new Label(this, () => this.help().title, { fg: THEME.accent, bold: true });
  protected body: Rect = this.rect;

  constructor(study: Study) {
    super(study, { toastsAtTop: true });
  }

  protected override layOut(area: Rect): void {
    const rows = area.rows - this.editor.placeIn(area);
    this.heading.place(rows > 1 ? inset(lineOf(area, 0), 2, 0) : undefined);
    this.body = withMargin(rows > 1 ? lineOf(area, 1, rows - 1) : lineOf(area, 0, rows));
  }
}

export class AddPopup extends Popup {
  constructor(study: Study) {
    super(study);
    this.editor.task.open();
  }

  override update(): void {
    if (!this.editor.isOpen && this.stage.layer === this) this.close();
  }

  keys(): KeyRow[] {
    return this.editor.keys().map((row) => (row.keys.includes('escape') ? { ...row, label: 'cancel' } : row));
  }

  help(): Help {
    return { title: 'Add a task', lines: [] };
  }
}

/** The open tasks, most urgent first, under a filter. Words that match none of them become a new task. */
export class PickPopup extends Popup {
  private readonly list = new TaskList(this, this.model, {
    onMark: (task) => this.pick(task),
    onClick: (task) => this.pick(task),
  });
  private readonly notice = new Label(this, () => this.noticeText(), { fg: THEME.muted });

  constructor(study: Study) {
    super(study);
    this.model.list.setView({ tab: 'all', byUrgency: true, showsFinished: false, showsHidden: false });
    this.model.list.select(0);
    this.editor.filter.open();
  }

  override update(): void {
    this.editor.filter.isOpen = true;
  }

  keys(): KeyRow[] {
    const { selected, filter, problem } = this.model.list;
    const add = { label: 'add and start', run: () => this.addAndStart(filter) };
    return [
      ...(selected ? [{ keys: ['enter'], label: 'pick', run: () => this.pick(selected) }] : []),
      // A new task's words may well be part of an old one's, so there is a key for that too.
      ...(filter && !problem ? [{ keys: [selected ? 'ctrl+n' : 'enter'], ...add }] : []),
      ...this.editor.keys().filter(({ keys }) => keys.includes('tab') || (selected && keys.includes('up'))),
      this.closeKey('cancel', ['escape']),
    ];
  }

  help(): Help {
    return { title: 'Pick a task', lines: [] };
  }

  protected override layOut(area: Rect): void {
    super.layOut(area);
    this.notice.place(this.list.placeIn(this.body) === 0 ? inset(this.body, 1, 0) : undefined);
  }

  private noticeText(): string {
    const { problem, filter } = this.model.list;
    if (problem) return problem;
    return filter ? 'No such task. Enter adds it and starts a focus on it.' : 'No open task. Type a new one.';
  }

  /** A focus that is under way goes on, with the new task. A break gives way to a focus. */
  private addAndStart(text: string): void {
    const { list, undos } = this.model;
    const refusal = refusalOf(withDatesSpelt(text, list.today));
    if (refusal) throw new Failure(refusal);
    const added = list.add(text);
    if (!added) return;
    undos.record(`Added ${this.model.quoted(added.task.text)}`, added.undo);
    const pick = pickTask(added.task.text);
    const start: TimerAction = (timer, now, plan) => backToWork(pick(timer, now, plan), now, plan);
    this.model.actAndRecord(start, `Started ${this.model.quoted(added.task.text)}`);
    this.close();
  }

  private pick(task: Task): void {
    this.model.actAndRecord(pickTask(task.text), `Picked ${this.model.quoted(task.text)}`);
    this.close();
  }
}
