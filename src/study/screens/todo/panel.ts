import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Element } from '../../../ui/elements/element.js';
import { Label } from '../../../ui/elements/label.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import type { Task } from '../../todo/rules/task.js';
import { TABS, type Tab } from '../../todo/rules/view.js';
import { withMargin } from '../style.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import { ConflictNotice } from './conflict-notice.js';
import { currentTaskLines, drawCurrentTask } from './current-task.js';
import { drawDaySummary } from './day-summary.js';
import type { InputBar } from './input-bar.js';
import { ListHeader, TAB_NAMES } from './header.js';
import { AS_LINKS, inkOf } from './links.js';
import { askToAdopt, askToArchive, openViewMenu } from './list-menus.js';
import { askToRemove, togglePlanned, move, pick, remove, tick } from './task-actions.js';
import { TaskList } from './task-list.js';
import { openTaskMenu, planningCommands } from './task-menus.js';
import { HOVER } from './task-row.js';
import { drawWeeklyGoals, weeklyGoalRows } from './weekly-goals.js';

const WHY_EMPTY: Record<Tab, string> = {
  all: '',
  today: 'Nothing is due. In To do, * chooses a task for today.',
  upcoming: 'Nothing is due in the next two weeks. In To do, @ gives a task a date.',
};

/** The todo list or the day's plan, with the current task under it, worked by keys or the mouse. */
export class TodoPanel extends Element {
  private readonly header: ListHeader;
  private readonly list: TaskList;
  private readonly notice: Label;
  private readonly filterLine: Button;
  private readonly conflicts: ConflictNotice;
  private readonly conflictLine: Button;
  private readonly nextSteps: ButtonGroup;
  private readonly tools: ButtonGroup;
  private summary?: Rect;
  private goals?: Rect;
  private card?: Rect;

  constructor(
    private readonly scene: StudyScene,
    private readonly input: InputBar,
    moreLinks: () => Command[] = () => [],
  ) {
    super(scene);
    const { model } = scene;
    this.header = new ListHeader(this, model, () => [
      { label: '/', run: () => input.filter.open() },
      { label: 'view', key: 'v', run: () => openViewMenu(scene) },
      ...moreLinks(),
    ]);
    this.list = new TaskList(this, model, {
      onMark: (task) => tick(scene, task),
      onClick: (task, wasSelected) => wasSelected && pick(scene, task),
      onDrag: (task, by) => move(scene, task, by),
    });
    this.notice = new Label(
      this,
      () => this.noticeText(),
      () => ({ fg: model.list.problem ? THEME.warning : THEME.muted }),
    );
    const wide = { takesFocus: false, isSilent: true, face: drawWideLink };
    const clear = (): Command => ({ label: `✕ ${model.list.filter}`, run: () => model.list.setFilter('') });
    this.filterLine = new Button(this, clear, wide);
    this.conflicts = new ConflictNotice(scene, () => !this.hidden);
    const review = { label: '! Sync conflict: review', run: () => this.conflicts.open() };
    const warning = {
      ...wide,
      face: (canvas: Canvas, area: Rect, button: Button) => drawWideLink(canvas, area, button, THEME.warning),
    };
    this.conflictLine = new Button(this, () => review, warning);
    this.nextSteps = new ButtonGroup(this, () => this.nextStepCommands(), {
      ...wide,
      arrange: (area, labels) => labels.slice(0, area.rows).map((_, down) => lineOf(area, down)),
    });
    this.tools = new ButtonGroup(this, () => this.toolCommands(), AS_LINKS);
  }

  keys(): KeyRow[] {
    const { scene, input } = this;
    const { model } = scene;
    const { selected, filter, view, doneCount } = model.list;
    const { offeredList } = model;
    const [onBar, inMenu] = selected ? this.keysOf(selected) : [[], []];
    const nextTab = TABS[stepped(TABS.indexOf(view.tab), 1, TABS.length)];
    const when = (isOn: unknown, row: KeyRow): KeyRow[] => (isOn ? [row] : []);
    return [
      ...when(filter, { keys: ['escape'], label: 'clear filter', run: () => model.list.setFilter('') }),
      ...when(offeredList, {
        keys: ['i'],
        label: "todo.sh's list",
        run: () => askToAdopt(scene, offeredList!),
      }),
      ...when(this.conflicts.isShown, {
        keys: ['!'],
        label: 'conflict',
        about: 'review a conflict copy',
        run: () => this.conflicts.open(),
      }),
      { keys: ['a'], label: 'add', about: 'add a task', run: () => input.task.open() },
      ...onBar,
      {
        keys: ['tab'],
        label: TAB_NAMES[nextTab].toLowerCase(),
        about: 'to do, today, upcoming',
        run: () => model.changeView({ tab: nextTab }),
      },
      { keys: ['/'], label: 'filter', about: 'filter the list', run: () => input.filter.open() },
      ...inHelp(
        ...inMenu,
        { keys: ['v'], label: 'sort, hide, set goals', run: () => openViewMenu(scene) },
        ...when(doneCount, { keys: ['r'], label: 'archive finished tasks', run: () => askToArchive(scene) }),
      ),
    ];
  }

  protected override layOut(whole: Rect): void {
    const { model } = this.scene;
    const { view, filter, problem } = model.list;
    const area = withMargin(whole);
    let [top, bottom] = [0, area.rows];
    // The parts take their rows in order of importance. Each is shown only if the tasks keep `leaving` rows.
    const spare = (rows: number, leaving: number): boolean => rows > 0 && bottom - top - rows >= leaving;
    const above = (rows: number, leaving: number): Rect | undefined =>
      spare(rows, leaving) ? lineOf(area, (top += rows) - rows, rows) : undefined;
    const below = (rows: number, leaving: number): Rect | undefined =>
      spare(rows, leaving) ? lineOf(area, (bottom -= rows), rows) : undefined;

    this.card = below(currentTaskLines(model, area.cols, Math.ceil(area.rows / 4)).length, 1);
    const header = above(this.header.rowsAt(area.cols), 6) ?? above(1, 2);
    this.header.place(header);
    const tools = this.input.isOpen ? undefined : below(1, 2);
    this.tools.place(tools && inset(tools, 1, 0));
    above(header?.rows === 1 ? 1 : 0, 12);
    this.conflictLine.place(this.conflicts.isShown ? above(1, 1) : undefined);
    const summary = view.tab === 'today' ? (above(2, 5) ?? above(1, 2)) : undefined;
    this.summary = summary && inset(summary, 1, 0);
    const goals = summary && above(Math.min(weeklyGoalRows(model), Math.ceil((bottom - top) / 3)), 4);
    this.goals = goals && inset(goals, 1, 0);
    this.filterLine.place(filter !== '' && !this.input.filter.isOpen ? above(1, 1) : undefined);
    above(summary ? 1 : 0, 9);
    const last = below(1, 2);

    const body = lineOf(area, top, bottom - top);
    const noticeRows = this.noticeText() === '' ? 0 : this.notice.linesAt(body.cols - 2).length;
    const used = Math.min(body.rows, this.list.placeIn(body) + noticeRows);
    const stepsAt = used + (used > 0 && used < body.rows ? 1 : 0);
    this.notice.place(inset(lineOf(body, 0, Math.min(noticeRows, body.rows)), 1, 0));
    this.nextSteps.place(problem ? undefined : lineOf(body, stepsAt, body.rows - stepsAt + (last ? 1 : 0)));
  }

  protected override paint(canvas: Canvas): void {
    const { card, summary, goals } = this;
    if (summary) drawDaySummary(canvas, summary, this.scene.model);
    if (goals) drawWeeklyGoals(canvas, goals, this.scene.model);
    if (card) drawCurrentTask(canvas, this.scene.model, card);
  }

  private keysOf(task: Task): [onBar: KeyRow[], inMenu: KeyRow[]] {
    const { scene, input } = this;
    const picking = {
      keys: ['enter'],
      label: 'pick',
      about: 'make it current',
      run: () => pick(scene, task),
    };
    return [
      [
        { keys: ['x'], label: task.done ? 'untick' : 'tick', run: () => tick(scene, task) },
        ...(task.done ? [] : [picking]),
      ],
      [
        { ...this.list.element.keys()[0], shown: '↑↓ j k', label: 'select a task' },
        { keys: ['right'], shown: '→', label: 'its menu', run: () => openTaskMenu(scene, input.task, task) },
        { keys: ['e'], label: 'edit it', run: () => input.task.open(task) },
        ...planningCommands(scene, task).map(({ key, label, run }) => ({
          keys: [key],
          label: label.toLowerCase(),
          run: () => run(),
        })),
        {
          keys: ['shift+up', '<', 'shift+down', '>'],
          shown: '< >',
          label: 'move it (shift+↑↓)',
          repeats: true,
          run: (key) => move(scene, task, /up|</.test(key) ? -1 : 1),
        },
        { keys: ['d'], label: 'delete it (asks)', run: () => askToRemove(scene, task) },
        { keys: ['delete'], label: 'delete it at once', run: () => remove(scene, task) },
      ],
    ];
  }

  /** Says why the list is empty, if that is not obvious. */
  private noticeText(): string {
    const { list, offeredList } = this.scene.model;
    if (list.problem) return list.problem;
    if (list.tasks.length > 0) return '';
    if (offeredList) return 'todo.sh is set up here.';
    if (list.filter !== '') return 'No task matches.';
    return WHY_EMPTY[list.view.tab];
  }

  private nextStepCommands(): Command[] {
    const { scene, input } = this;
    const { model } = scene;
    const { offeredList, list } = model;
    const add = { label: `+ ${model.drafts.get('') ?? 'add a task'}`, run: () => input.task.open() };
    if (offeredList) return [{ label: '› use its list', run: () => askToAdopt(scene, offeredList) }, add];
    if (list.hiddenCount === 0 || list.view.showsHidden || list.view.tab !== 'all' || list.filter !== '')
      return [add];
    const show = (): void => model.changeView({ showsHidden: true });
    return [add, { label: `… ${list.hiddenCount} hidden or for later`, run: show }];
  }

  private toolCommands(): Command[] {
    const { scene, input } = this;
    const task = scene.model.list.selected;
    const undo = scene.model.undos.isEmpty ? [] : [{ label: 'undo', key: 'u', run: () => scene.undo() }];
    if (!task) return undo;
    const today = { label: '* today', run: () => togglePlanned(scene, task) };
    return [
      { label: 'edit', key: 'e', run: () => input.task.open(task) },
      ...(task.done || this.width < 32 ? [] : [today]),
      { label: '→ more', run: () => openTaskMenu(scene, input.task, task) },
      ...undo,
    ];
  }
}

function drawWideLink(canvas: Canvas, area: Rect, button: Button, fg = inkOf(button).fg): void {
  if (button.isLit) drawHighlight(canvas, area, HOVER);
  canvas.text(area.col + 1, area.row, truncate(button.command.label, area.cols - 1), { fg });
}
