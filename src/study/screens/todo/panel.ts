import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import type { MouseEvent } from '../../../terminal/events.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { Buttons } from '../../../ui/elements/buttons.js';
import { Element } from '../../../ui/elements/element.js';
import { Field } from '../../../ui/elements/field.js';
import { Label } from '../../../ui/elements/label.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import type { Task } from '../../todo/rules/task.js';
import { CAFE_COLOURS, withMargin } from '../look.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import type { TaskEditor } from './editor.js';
import { askToRemove, move, pick, remove, tick } from './task-actions.js';
import { drawTask, HOVER, linesOf, MARK_COLS } from './task-row.js';

const MOST_LINES = 3;
const TITLE_COLS = 7;

const inkOf = ({ isLit }: Button): { fg: number } => ({ fg: isLit ? THEME.accent : CAFE_COLOURS.faint });

/** The todo list, edited in place by keys or the mouse. */
export class TodoPanel extends Element {
  private readonly list: List<Task>;
  private readonly problem: Label;
  private readonly addButton: Button;
  private readonly tools: Buttons;
  private readonly field: Field;
  private header?: Rect;
  private heights?: number[];
  /** A press on the selected task picks it, unless it goes on to drag it. */
  private grab?: { picks: boolean };

  constructor(
    private readonly scene: StudyScene,
    private readonly editor: TaskEditor,
  ) {
    super(scene);
    const { model } = scene;
    this.list = new List(this, {
      items: () => model.list.tasks,
      selection: model.list,
      heights: () => this.heights,
      paintRow: (canvas, row) => {
        if (row.isSelected && editor.isOpen && editor.task) canvas.fill(row.area, THEME.night);
        else drawTask(canvas, model, { ...row, isSelected: row.isSelected && !editor.isOpen });
      },
      onRow: (event, row) => this.pointAt(event, row),
    });
    this.problem = new Label(this, () => model.list.problem ?? '', { fg: THEME.warning });
    const add = (): Command => ({
      label: `+ ${model.drafts.get('') ?? 'add a task'}`,
      run: () => editor.open(),
    });
    this.addButton = new Button(this, add, {
      takesFocus: false,
      isSilent: true,
      face(canvas, area, button) {
        if (button.isLit) canvas.fill(area, HOVER);
        canvas.text(area.col + 1, area.row, truncate(button.command.label, area.cols - 1), inkOf(button));
      },
    });
    this.tools = new Buttons(this, () => this.toolCommands(), {
      takesFocus: false,
      isSilent: true,
      arrange(area, labels) {
        let end = area.col - 1;
        const places = labels.map(({ length }) => ({
          ...area,
          col: (end += length + 2) - length,
          cols: length,
        }));
        return places.filter(({ col, cols }) => col + cols <= area.col + area.cols);
      },
      face(canvas, { col, row }, button) {
        const { label, key = '' } = button.command;
        canvas.text(col, row, label, inkOf(button));
        canvas.text(col, row, key, { ...inkOf(button), underline: true });
      },
    });
    this.field = new Field(this, () => editor.line, { prompt: () => (editor.task ? ' › ' : ' + ') });
  }

  keys(): KeyRow[] {
    const { scene, editor } = this;
    const task = scene.model.list.selected;
    const add = { keys: ['a'], label: 'add', about: 'add a task', run: () => editor.open() };
    if (!task) return [add];
    const picking = {
      keys: ['enter'],
      label: 'pick',
      about: 'make it current',
      run: () => pick(scene, task),
    };
    return [
      add,
      { keys: ['x'], label: task.done ? 'untick' : 'tick', run: () => tick(scene, task) },
      ...(task.done ? [] : [picking]),
      ...inHelp(
        { ...this.list.keys()[0], shown: '↑↓ j k', label: 'select a task' },
        { keys: ['e'], label: 'edit it', run: () => editor.open(task) },
        {
          keys: ['shift+up', '<', 'shift+down', '>'],
          shown: '< >',
          label: 'move it (shift+↑↓)',
          repeats: true,
          run: (key) => move(scene, task, /up|</.test(key) ? -1 : 1),
        },
        { keys: ['d'], label: 'delete it (asks)', run: () => askToRemove(scene, task) },
        { keys: ['delete'], label: 'delete it at once', run: () => remove(scene, task) },
      ),
    ];
  }

  protected override layOut(area: Rect): void {
    const { model } = this.scene;
    const { tasks, problem, index } = model.list;
    const above = area.rows >= 14 ? 2 : area.rows >= 4 ? 1 : 0;
    const below = area.rows >= 9 ? 2 : area.rows >= 3 ? 1 : 0;
    const body = lineOf(withMargin(area), above, area.rows - above - below);
    const top = lineOf(body, -above);
    // Long tasks wrap while the whole list fits that way, and are cut to a line each once it does not.
    const heights =
      tasks.length < body.rows ? tasks.map((task) => linesOf(model, task, body.cols, MOST_LINES).length) : [];
    const wrapped = heights.reduce((sum, rows) => sum + rows, 0);
    this.heights = wrapped > 0 && wrapped <= body.rows ? heights : undefined;
    const used = Math.min(body.rows, this.heights ? wrapped : tasks.length);
    const addLine = lineOf(body, used + (used > 0 && used < body.rows ? 1 : 0));
    const hasAdd = below > 0 || used === 0;
    this.header = above > 0 ? inset(top, 1, 0) : undefined;
    this.list.place(body);
    this.list.render();
    this.problem.place(problem ? inset(body, 1, 0) : undefined);
    this.addButton.place(hasAdd && !problem ? addLine : undefined);
    // In a low panel the tools take the place of the count.
    const besideTitle = this.header && {
      ...top,
      col: top.col + 1 + TITLE_COLS,
      cols: top.cols - 2 - TITLE_COLS,
    };
    this.tools.place(below > 1 ? lineOf(body, body.rows + 1) : besideTitle);
    const edited = this.editor.task && this.list.rows().find((row) => row.index === index)?.area;
    const line = edited ?? (hasAdd ? addLine : lineOf(body, body.rows - 1));
    this.field.place(this.editor.isOpen ? lineOf(line, 0) : undefined);
  }

  protected override paint(canvas: Canvas): void {
    const { header } = this;
    const { tasks, doneCount } = this.scene.model.list;
    if (!header) return;
    canvas.text(header.col, header.row, 'To do', { fg: THEME.ink, bold: true });
    if (tasks.length === 0 || header.cols < 16 || this.tools.atop === header.row) return;
    const count = `${doneCount} / ${tasks.length}`;
    canvas.text(header.col + header.cols, header.row, count, { fg: CAFE_COLOURS.faint, align: 'right' });
  }

  private toolCommands(): Command[] {
    const { scene, editor } = this;
    const task = scene.model.list.selected;
    const undo = scene.model.undos.isEmpty ? [] : [{ label: 'undo', key: 'u', run: () => scene.undo() }];
    if (!task) return undo;
    return [
      { label: 'edit', key: 'e', run: () => editor.open(task) },
      { label: 'delete', key: 'd', run: () => remove(scene, task) },
      { label: '↑', run: () => move(scene, task, -1) },
      { label: '↓', run: () => move(scene, task, 1) },
      ...undo,
    ];
  }

  private pointAt({ action, col, row }: MouseEvent, { item, index, area, isSelected }: ListRow<Task>): void {
    const { scene, grab } = this;
    const { list } = scene.model;
    const isOnFirstLine = row === area.row;
    if (action !== 'drag') this.grab = undefined;
    if (action === 'press' && isOnFirstLine && col < area.col + MARK_COLS) tick(scene, item);
    else if (action === 'press') this.grab = { picks: isSelected };
    else if (action === 'release' && grab?.picks && isSelected) pick(scene, item);
    // A long task is several rows high, so only its first row draws a task that comes from below.
    else if (
      action === 'drag' &&
      grab &&
      list.selected &&
      !isSelected &&
      (isOnFirstLine || index > list.index)
    ) {
      grab.picks = false;
      move(scene, list.selected, index - list.index);
    }
  }
}
