import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { contains, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { isClick, type InputEvent } from '../../../terminal/events.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Element } from '../../../ui/elements/element.js';
import { TextField } from '../../../ui/elements/text-field.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { LineEditor } from '../../../ui/line-editor.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { dayText } from '../../../core/calendar.js';
import { completionsOf } from '../../todo/rules/completion.js';
import { refusalOf } from '../../todo/rules/tag-advice.js';
import { dateIn, withDatesSpelt } from '../../todo/rules/tags.js';
import { CAFE_COLOURS } from '../style.js';
import type { StudyScene } from '../study-scene.js';
import { TaskEditor } from './task-editor.js';
import { FilterEditor } from './filter-editor.js';
import { inLine } from './links.js';

const MOST_COMPLETIONS = 8;
const EXAMPLE = '+project @context due:fri est:2 rec:1w';

/** The field in which a task or a filter is typed. It spans the pane, under a row of completions or a hint. */
export class InputBar extends Element {
  readonly task: TaskEditor;
  readonly filter: FilterEditor;
  private readonly field: TextField;
  private readonly choices: ButtonGroup;

  constructor(
    private readonly scene: StudyScene,
    isListShown?: () => boolean,
  ) {
    super(scene);
    this.task = new TaskEditor(scene, isListShown);
    this.filter = new FilterEditor(scene.model);
    this.field = new TextField(this, () => this.line, {
      prompt: () => (this.filter.isOpen ? ' / ' : this.task.task ? ' › ' : ' + '),
    });
    const commands = (): { label: string; run(): void }[] =>
      this.completions().map((label) => ({ label, run: () => this.complete(label) }));
    this.choices = new ButtonGroup(this, commands, {
      takesFocus: false,
      isSilent: true,
      arrange: inLine(2, 0),
      face(canvas, area, button) {
        const { label } = button.command;
        const isLit = button.isLit || button === button.parent.children[0];
        const fg = label.startsWith('@') ? CAFE_COLOURS.sky : CAFE_COLOURS.mint;
        if (isLit) drawHighlight(canvas, area, THEME.raised, true);
        canvas.text(area.col + 1, area.row, label, { fg, marked: isLit });
      },
    });
  }

  get isOpen(): boolean {
    return this.task.isOpen || this.filter.isOpen;
  }

  /** Takes the lowest rows of the area while it is open, and gives how many. */
  placeIn(area: Rect): number {
    const rows = this.isOpen ? Math.min(area.rows, 2) : 0;
    this.place(rows > 0 ? lineOf(area, area.rows - rows, rows) : undefined);
    return rows;
  }

  keys(): KeyRow[] {
    const [accept, ...rest] = (this.filter.isOpen ? this.filter : this.task).keys();
    const [first] = this.completions();
    return [
      accept,
      ...(first ? [{ keys: ['tab'], label: 'complete', run: () => this.complete(first) }] : []),
      ...rest,
    ];
  }

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse' && !this.hidden && contains(this.rect, event)) return false;
    if (!this.filter.isOpen) return this.task.handle(event);
    if (isClick(event) && event.row < this.rect.row) this.filter.isOpen = false;
    return this.filter.handle(event);
  }

  protected override layOut(area: Rect): void {
    this.field.place(lineOf(area, area.rows - 1));
    this.choices.place(area.rows > 1 ? inset(lineOf(area, 0), 2, 0) : undefined);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.night);
    if (area.rows < 2 || this.choices.all.length > 0) return;
    canvas.text(area.col + 3, area.row, truncate(this.hint(), area.cols - 3), { fg: CAFE_COLOURS.faint });
  }

  private get line(): LineEditor {
    return (this.filter.isOpen ? this.filter : this.task).line;
  }

  private completions(): string[] {
    const { word } = this.line;
    // A filter holds dates as the file does, so only its projects and contexts are completed.
    const isWanted = /^[+@]/.test(word) || (this.task.isOpen && word.includes(':'));
    return isWanted ? completionsOf(word, this.scene.model.list.labels).slice(0, MOST_COMPLETIONS) : [];
  }

  private complete(word: string): void {
    this.line.completeWord(word);
    if (this.filter.isOpen) this.filter.apply();
  }

  private hint(): string {
    const { tasks, today, filter } = this.scene.model.list;
    if (this.filter.isOpen)
      return filter === '' ? 'words, +project or @context' : counted(tasks.length, 'task');
    const text = withDatesSpelt(this.line.text, today);
    const due = dateIn(text, 'due');
    if (!due) return refusalOf(text) ?? EXAMPLE;
    const year = due.slice(0, 4);
    return refusalOf(text) ?? `due ${dayText(due)}${today.startsWith(year) ? '' : ` ${year}`}`;
  }
}
