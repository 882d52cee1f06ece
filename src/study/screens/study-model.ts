import { truncate } from '../../graphics/text.js';
import type { Scene } from '../../ui/elements/scene.js';
import type { Stage } from '../../ui/stage.js';
import { lengthOf, orderFor, orderText, usualOrder, type Order } from '../cafe/order.js';
import { outdoorsAt, outdoorsKey, type Outdoors } from '../cafe/outdoors.js';
import { CafeProgress } from '../cafe/progress.js';
import type { OrderIds } from '../cafe/usual.js';
import { HistoryEditor } from '../history/history-editor.js';
import { renameTask } from '../history/rename-task.js';
import { calendarOf, dateOf, dayStart, startOfDate, type Calendar } from '../history/rules/days.js';
import { RecentTaskTotals } from '../history/recent-task-totals.js';
import { claimMinuteWarning, WARNING_EFFECT } from '../minute-warning.js';
import type { StudyData } from '../study-data.js';
import { announce } from '../timer/announce.js';
import { markAttended, orderOrJoin, reorder, type TimerAction } from '../timer/rules/actions.js';
import {
  actionText,
  announcementText,
  droppedTaskText,
  pendingAnnouncement,
  replacementText,
} from '../timer/rules/announcement.js';
import { spanText } from '../timer/rules/duration.js';
import { statusOf, type TimerStatus } from '../timer/rules/status.js';
import { endsAt, hasLapsed, idleTimer, isInFocus, orderedLength } from '../timer/rules/timer.js';
import { cutsPhaseShort } from '../timer/rules/undo.js';
import { TodoListModel } from '../todo/list-model.js';
import { estimateIn, tagIn } from '../todo/rules/tags.js';
import { focusesLeft } from '../todo/rules/day-plan.js';
import type { Task } from '../todo/rules/task.js';
import type { GoalSettings } from '../todo/rules/weekly-goals.js';
import { listToOffer } from '../todo/todo-path.js';
import type { PictureSize, SavedView } from '../todo/view-file.js';
import { UndoFile } from '../undo/undo-file.js';
import { timerChange, type UndoableChange } from '../undo/changes.js';
import { Mixer } from './mixer/mixer.js';
import { UndoActions } from './undo-actions.js';

/** How often the files' stamps are compared. */
const CHECK_MS = 500;
/** How often it polls even with no new stamp, to notice what no file shows, such as a watcher that has died. */
const POLL_MS = 5000;

/**
 * The state that the study screens share: the timer, the list, the order and the day's totals.
 *
 * The files are the truth, since other panes and commands change them too. So every change is written to its file
 * first, and `poll` then reads the state back. When another shell runs `timer pause`, timer.json gets a new stamp,
 * and the same `poll` shows the pause within half a second. A change that cannot be made throws a Failure.
 */
export class StudyModel {
  readonly list: TodoListModel;
  readonly mixer: Mixer;
  readonly tallies: RecentTaskTotals;
  readonly cafe: CafeProgress;
  readonly undos: UndoActions;
  /** Text that Esc left unsaved, by the line that was being edited; a new task's is under ''. */
  readonly drafts = new Map<string, string>();
  timer = idleTimer();
  /** The task of the focus under way, or else the one that the next focus will have. */
  currentTask: string | null = null;
  /** A phase is under way, or the timer waits between two. */
  isInSession = false;
  order!: Order;
  usual?: Order;
  pictureSize: PictureSize;
  private todoShList?: string;
  private lastOutdoors?: Outdoors;
  private toGo?: { todays: readonly Task[]; count: number };
  private polled = { at: 0, stamps: '' };
  onSessionStart?: () => void;

  constructor(
    private readonly stage: Stage,
    readonly data: StudyData,
  ) {
    const { picture, ...view } = data.listView.read();
    this.list = new TodoListModel(
      data.todo,
      () => dateOf(data.clock.now(), this.calendar),
      (from, to) => {
        renameTask(data, from, to);
        this.poll();
      },
    );
    this.list.setView(view);
    this.pictureSize = picture;
    const revert = (change: UndoableChange): UndoableChange => {
      const reverted = this.revert(change);
      this.poll();
      return reverted;
    };
    const say = (message: string): void => stage.toast(message);
    this.undos = new UndoActions(new UndoFile(data.storage), say, revert, () => data.todo.path);
    this.mixer = new Mixer(stage);
    this.tallies = new RecentTaskTotals(data);
    this.cafe = new CafeProgress(data);
  }

  get status(): TimerStatus {
    return { ...statusOf(this.timer, this.data.clock.now()), task: this.currentTask };
  }

  get calendar(): Calendar {
    return calendarOf(this.data.settings.read());
  }

  /** What the café's window shows. Once a screen has asked, it is drawn again when that changes. */
  get outdoors(): Outdoors {
    return (this.lastOutdoors = outdoorsAt(this.data.clock.now(), this.stage.preferences.settings.seasons));
  }

  get today(): string {
    return `today ${spanText(this.tallies.today.focusMs)}`;
  }

  /** The path of todo.sh's configuration, while the user has no list here. */
  get offeredList(): string | undefined {
    return this.list.all.length === 0 ? this.todoShList : undefined;
  }

  /** The focuses that were finished on the task. If it recurs and has an estimate, only this occurrence counts. */
  focusesOn(task: Task): number {
    const { text, created } = task;
    if (!created || !tagIn(text, 'rec') || !estimateIn(text)) return this.tallies.of(text).focuses;
    // It was created by the tick that finished the last occurrence, so that day's focuses belong to the last one.
    const began = dayStart(
      startOfDate(created, this.calendar),
      this.calendar,
      Number((tagIn(text, 'due') ?? '') > created),
    );
    return this.tallies.of(text, began).focuses;
  }

  focusesTodayOn({ text }: Task): number {
    return this.tallies.todayOn(text).focuses;
  }

  /** The focuses that today's tasks still need. It is worked out anew only when they or the record change. */
  get focusesToGo(): number {
    const { todays } = this.list;
    if (this.toGo?.todays !== todays) this.toGo = { todays, count: focusesLeft(todays, this) };
    return this.toGo.count;
  }

  /** Shows the list in another way, now and the next time. */
  changeView(changes: Partial<SavedView>): void {
    const { picture, ...view } = { ...this.list.view, picture: this.pictureSize, ...changes };
    this.list.setView(view);
    this.pictureSize = picture;
    this.data.listView.updateOrRemember(() => ({ ...view, picture }));
  }

  setGoals(goals: GoalSettings): UndoableChange {
    const { weeklyGoal, projectGoals } = this.data.settings.read();
    this.data.settings.change(goals);
    return { kind: 'goals', was: { weeklyGoal, projectGoals } };
  }

  /** Makes this file the list. An empty path means teabreak's own file. */
  useList(todoFile: string): UndoableChange {
    const was = this.data.settings.read().todoFile;
    this.data.settings.change({ todoFile });
    this.poll();
    return { kind: 'todoFile', was };
  }

  /** Keeps up with the files for as long as the scene is open. */
  follow(scene: Scene): void {
    this.poll();
    scene.every(
      () => this.untilBeat(CHECK_MS),
      () => {
        this.pollIfDue();
        this.keepSoundInStep();
      },
    );
    scene.onClose(() => {
      this.mixer.setMode('off');
      for (const draft of this.drafts.values()) this.stage.atExit.lines.add(`Not saved: ${draft}`);
    });
  }

  /** Applies an action to the timer, and gives the change for undo, if there was one. */
  act(action: TimerAction): UndoableChange | undefined {
    const change = this.data.timer.act(action);
    this.poll();
    return change.applied ? timerChange(change) : undefined;
  }

  /** Applies an action as a step that can be undone. Without a name, the step is named for what became of the phase. */
  actAndRecord(action: TimerAction, name?: string): void {
    const task = this.currentTask;
    const change = this.act(action);
    if (change?.kind === 'timer') this.undos.record(name ?? actionText(change), change, this.doneText(task));
  }

  /** A task's text, as a message names it. */
  quoted(text: string): string {
    return `"${truncate(this.list.nameOf(text), 24)}"`;
  }

  /** Takes the task that was current. If it no longer is because it has been ticked, this gives a sentence that says so. */
  doneText(task: string | null): string | undefined {
    const isDropped = task !== null && task === this.timer.task && this.currentTask === null;
    return isDropped ? `${this.quoted(task)} is done, so the next focus has no task.` : undefined;
  }

  placeOrder(order: Order): void {
    const { place, drink, lengthMs } = order;
    const change = this.act(reorder(lengthOf(order)));
    const usual = this.makeUsual({ place: place.id, drink: drink.id, lengthMs });
    this.undos.record(`Ordered ${orderText(order)}`, change ? [usual, change] : usual);
  }

  /** For a length given on the command line, where nobody can be asked first. */
  orderAtOnce(lengthMs: number): void {
    const change = this.data.timer.actOrNotify(orderOrJoin(lengthMs));
    if (!change) return;
    const dropped = droppedTaskText(change);
    if (cutsPhaseShort(change))
      this.undos.record(actionText(change), timerChange(change), replacementText(change));
    if (dropped) this.stage.queueToast(dropped);
  }

  /** After any key or click, the next focus may start by itself. */
  noteAttention(): void {
    if (this.timer.attended) return;
    this.data.timer.adjust(markAttended);
    this.poll();
  }

  /** The time until the countdown next passes a multiple of `beatMs`. With 1200 ms left and a beat of 500, it is 201. */
  untilBeat(beatMs: number): number {
    const { current } = this.timer;
    const left = (current.state === 'running' ? endsAt(current) : 0) - this.data.clock.now();
    return (((left % beatMs) + beatMs) % beatMs || beatMs) + 1;
  }

  /** The time until a screen that shows the countdown must be drawn again. */
  untilNextSecond(): number | undefined {
    return this.timer.current.state === 'running' ? this.untilBeat(1000) : undefined;
  }

  private makeUsual({ place, drink, lengthMs }: OrderIds): UndoableChange {
    const last = this.usual ?? this.order;
    this.data.usual.remember({ place: { id: place }, drink: { id: drink }, lengthMs });
    this.poll();
    return { kind: 'usual', was: { place: last.place.id, drink: last.drink.id, lengthMs: last.lengthMs } };
  }

  /** Takes a change back, and gives the change that would make it again. */
  private revert(change: UndoableChange): UndoableChange {
    switch (change.kind) {
      case 'list':
        return this.list.revert(change);
      case 'timer':
        return timerChange(this.data.timer.undo(change));
      case 'mend':
        new HistoryEditor(this.data)[change.isUndone ? 'redo' : 'undo'](change.mend);
        return { ...change, isUndone: !change.isUndone };
      case 'usual':
        return this.makeUsual(change.was);
      case 'goals':
        return this.setGoals(change.was);
      case 'todoFile':
        return this.useList(change.was);
    }
  }

  /** A pane is open all day, so it polls only when that may find something. */
  private pollIfDue(): void {
    const { clock, timer, todo, history } = this.data;
    const { current } = this.timer;
    const [now, stamps] = [clock.now(), `${timer.stamp()} ${todo.stamp()} ${history.stamp()}`];
    const isOver = current.state === 'running' && now >= endsAt(current);
    if (!isOver && stamps === this.polled.stamps && Math.abs(now - this.polled.at) < POLL_MS) return;
    this.polled = { at: now, stamps };
    this.poll();
  }

  /** Takes in whatever has changed in the files. */
  poll(): void {
    const { timer, isInSession, usual, data } = this;
    data.timer.sync();
    const hasNewTallies = this.tallies.check();
    if (hasNewTallies) this.toGo = undefined;
    this.timer = data.timer.read();
    if (this.cafe.check(this.timer)) this.stage.refresh();
    if (this.lastOutdoors && outdoorsKey(this.lastOutdoors) !== outdoorsKey(this.outdoors))
      this.stage.refresh();
    this.isInSession = this.timer.current.state !== 'idle' && !hasLapsed(this.timer, data.clock.now());
    this.usual = usualOrder(data.usual);
    const isReordered = (['place', 'drink', 'lengthMs'] as const).some(
      (part) => this.usual?.[part] !== usual?.[part],
    );
    const hasChanged = this.timer !== timer || isReordered;
    if (hasChanged || !this.order)
      this.order = orderFor(orderedLength(this.timer, data.timer.config()), data.usual);
    this.announce();
    const isListNew = this.list.check();
    if (isListNew) this.todoShList = listToOffer(data.storage);
    if (hasChanged || isListNew) this.followCurrentTask(isListNew);
    if (hasChanged || isListNew || hasNewTallies) this.stage.refresh();
    this.keepSoundInStep();
    if (this.isInSession && !isInSession) this.onSessionStart?.();
  }

  private keepSoundInStep(): void {
    const { stage, data, timer } = this;
    this.mixer.update(!this.isInSession ? 'none' : isInFocus(timer.current) ? 'focus' : 'break');
    if (claimMinuteWarning(data.storage, timer, data.clock.now())) stage.sound.play(WARNING_EFFECT);
  }

  /** Updates the current task, and tells the user if it was ticked or if the selected task has gone from the file. */
  private followCurrentTask(isListNew: boolean): void {
    const { task, current } = this.timer;
    const last = this.currentTask;
    const lost = isListNew ? this.list.lost : undefined;
    this.currentTask = task === null || isInFocus(current) ? task : this.data.timer.config().openTask(task);
    const done = this.doneText(last);
    if (done) this.stage.toast(done);
    else if (lost) {
      const kept = lost.text === this.currentTask ? ' It stays the current task.' : '';
      this.stage.toast(`${this.quoted(lost.text)} was changed or removed elsewhere.${kept}`);
    }
  }

  private announce(): void {
    const { stage, data } = this;
    const announcement = pendingAnnouncement(this.timer) && data.timer.claimAnnouncement();
    if (!announcement) return;
    const voice = { chime: () => stage.sound.play('chime'), bell: () => stage.bell() };
    void announce(this.data.storage, announcement, voice, data.settings.read());
    if (announcement.kind === 'pause') stage.toast(announcementText(announcement));
  }
}
