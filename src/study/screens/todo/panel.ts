import type { Canvas } from '../../../graphics/canvas.js';
import { clamp } from '../../../core/easing.js';
import { contains, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { Failure } from '../../../core/failure.js';
import { isClick, type InputEvent, type MouseEvent } from '../../../terminal/events.js';
import type { KeyHint } from '../../../ui/scene.js';
import { TextField } from '../../../ui/text-field.js';
import { pickTask } from '../../timer/rules/actions.js';
import { asOneLine, type Task } from '../../todo/rules/task.js';
import type { Desk } from '../desk.js';
import type { KeyHelp } from '../key-help.js';
import { bodyOf, layOutPanel, MARK_COLS, type PanelLayout } from './layout.js';
import { drawTodoPanel, sessionsOf, type PanelState, type Typing } from './view.js';

const LONGEST_TYPED = 2000;
const WHEEL_ROWS = 3;

export const TODO_HELP: KeyHelp = [
  ['↑↓ j k', 'select a task'],
  ['a', 'add a task'],
  ['x', 'tick or untick it'],
  ['enter', 'make it current'],
  ['e', 'edit it'],
  ['J K', 'move it, or drag it'],
  ['d', 'delete it'],
  ['u', 'undo a delete'],
];

/** The todo list, edited in place by keys or the mouse. */
export class TodoPanel implements PanelState {
  typing?: Typing;
  pointer?: { col: number; row: number };
  private scroll = 0;
  /** The selection that was last scrolled into sight. The wheel may take it out again. */
  private followed = -1;
  private grab?: { wasSelected: boolean; hasMoved: boolean };

  constructor(readonly desk: Desk) {}

  keys(): KeyHint[] {
    const { selected } = this.desk.list;
    if (this.typing) {
      return [
        { key: 'enter', label: this.typing.task ? 'save' : 'add' },
        { key: 'esc', label: 'cancel' },
      ];
    }
    const add = { key: 'a', label: 'add' };
    if (!selected) return [add];
    const tick = { key: 'x', label: selected.done ? 'untick' : 'tick' };
    return selected.done ? [add, tick] : [add, tick, { key: 'enter', label: 'pick' }];
  }

  /** Keeps the selection in sight. Call it before drawing. */
  update(area: Rect): void {
    const { tasks, index } = this.desk.list;
    const { rows } = bodyOf(area);
    if (index !== this.followed) this.scroll = clamp(this.scroll, index - rows + 1, index);
    this.followed = index;
    this.scroll = clamp(this.scroll, 0, Math.max(0, tasks.length - rows));
  }

  draw(canvas: Canvas, area: Rect): void {
    drawTodoPanel(canvas, this.layOut(area), this);
  }

  /** While a task is being typed, it takes every key. */
  handle(event: InputEvent, key: string | undefined, area: Rect): boolean {
    this.update(area);
    if (this.typing) this.type(event, key, this.typing);
    else if (event.type === 'mouse') return this.point(event, area);
    else if (event.type === 'paste') this.beginTyping().field.handle(event);
    else if (key !== undefined && event.type === 'key') {
      return this.navigate(key, bodyOf(area).rows) || (event.action === 'press' && this.command(key));
    } else return false;
    return true;
  }

  private layOut(area: Rect): PanelLayout {
    const { desk } = this;
    return layOutPanel(area, desk.list.tasks, this.scroll, (task) => sessionsOf(desk, task));
  }

  private navigate(key: string, page: number): boolean {
    const { list } = this.desk;
    const steps: Record<string, number | undefined> = {
      up: -1,
      k: -1,
      down: 1,
      j: 1,
      'page-up': -page,
      'page-down': page,
      home: -Infinity,
      end: Infinity,
    };
    const moves: Record<string, -1 | 1 | undefined> = { K: -1, 'shift+up': -1, J: 1, 'shift+down': 1 };
    const [step, move] = [steps[key], moves[key]];
    if (step) list.select(list.index + step);
    else if (move && list.selected) list.move(list.selected, move);
    else return false;
    this.followed = -1;
    return true;
  }

  private command(key: string): boolean {
    const { list, stage } = this.desk;
    const task = list.selected;
    if (key === 'a') this.beginTyping();
    else if (key === 'u') this.desk.undos.pop()?.();
    else if (!task) return false;
    else if (key === 'e') this.beginTyping(task);
    else if (key === 'enter') this.pick(task);
    else if (key === 'x') {
      list.toggle(task);
      stage.sound.play('pop');
    } else if (key === 'd' || key === 'delete') {
      this.desk.undos.push(list.remove(task).undo);
      stage.toast(`Deleted "${truncate(task.text, 24)}". u undoes.`);
    } else return false;
    this.followed = -1;
    return true;
  }

  private pick(task: Task): void {
    if (task.done) return;
    this.desk.act(pickTask(this.desk.timer.task === task.text ? null : task.text));
    this.desk.stage.sound.play('click');
  }

  private beginTyping(task?: Task): Typing {
    const { problem } = this.desk.list;
    if (problem) throw new Failure(problem);
    if (task && task.line.length > LONGEST_TYPED) {
      throw new Failure(`This task is longer than ${LONGEST_TYPED} characters. Change it in an editor.`);
    }
    return (this.typing = { field: new TextField(task?.line, LONGEST_TYPED), task });
  }

  private type(event: InputEvent, key: string | undefined, typing: Typing): void {
    if (typing.field.handle(event)) {
      if (typing.field.refused)
        this.desk.stage.toast(`A task holds at most ${LONGEST_TYPED} characters here.`);
    } else if (key === 'escape') this.typing = undefined;
    else if (key === 'enter' || isClick(event)) this.save(typing);
  }

  /** If the file cannot take the text, it stays in the field. */
  private save({ field, task }: Typing): void {
    const { desk } = this;
    const line = asOneLine(field.text);
    if (line !== '' && field.text !== task?.line) {
      if (task) {
        const result = desk.list.edit(task, line);
        if ('conflict' in result)
          throw new Failure('That task was changed elsewhere just now, so nothing was done.');
        const { text } = result.task;
        if (desk.timer.task === task.text) desk.act(pickTask(text));
      } else desk.list.add(line);
      desk.stage.sound.play('pop');
    }
    this.typing = undefined;
    this.followed = -1;
  }

  private point(event: MouseEvent, area: Rect): boolean {
    const { list } = this.desk;
    const { rows, add, tools } = this.layOut(area);
    const row = rows.find(({ rect }) => contains(rect, event));
    const { action } = event;
    const { grab } = this;
    this.pointer = event;
    if (action !== 'drag') this.grab = undefined;
    if (action === 'drag' && grab && row) {
      // A long task is several rows high, so only its first row draws a task that comes from below.
      while (row.index !== list.index && list.selected && (row.isFirst || row.index > list.index)) {
        const { index } = list;
        list.move(list.selected, row.index > index ? 1 : -1);
        grab.hasMoved = true;
        if (Math.abs(row.index - list.index) >= Math.abs(row.index - index)) break;
      }
    } else if (!contains(area, event)) return false;
    else if (action === 'release' && grab?.wasSelected && !grab.hasMoved) this.command('enter');
    else if (action.startsWith('wheel')) this.scroll += action === 'wheel-up' ? -WHEEL_ROWS : WHEEL_ROWS;
    else if (action === 'press' && row) {
      const wasSelected = row.index === list.index;
      list.select(row.index);
      if (row.isFirst && event.col < row.rect.col + MARK_COLS) this.command('x');
      else this.grab = { wasSelected, hasMoved: false };
    } else if (action === 'press') {
      const key = add && contains(add, event) ? 'a' : tools.find(({ rect }) => contains(rect, event))?.key;
      if (key && !this.navigate(key, 0)) this.command(key);
    }
    return true;
  }
}
