import type { Scene } from '../../ui/elements/scene.js';
import type { Stage } from '../../ui/stage.js';
import { orderFor, usualOrder, type Order } from '../cafe/order.js';
import { renameTask } from '../history/rename-task.js';
import { dayStart } from '../history/rules/days.js';
import { TaskTallies } from '../history/task-tallies.js';
import type { StudyData } from '../study-data.js';
import { announce } from '../timer/announce.js';
import { attend, awaitsAttention, reorder, type TimerAction } from '../timer/rules/actions.js';
import { announcementText, pendingAnnouncement, replacementText } from '../timer/rules/announcement.js';
import { spanText } from '../timer/rules/duration.js';
import { statusOf, type Status } from '../timer/rules/status.js';
import { endsAt, hasLapsed, idleTimer } from '../timer/rules/timer.js';
import type { TimerChange } from '../timer/shared-timer.js';
import { OpenList, type Undo } from '../todo/open-list.js';
import { estimateIn, tagIn } from '../todo/rules/tags.js';
import { focusesLeft } from '../todo/rules/day-plan.js';
import type { Task } from '../todo/rules/task.js';
import { listToOffer } from '../todo/todo-path.js';
import type { PictureSize, SavedView } from '../todo/view-file.js';
import { Radio } from './radio.js';
import { TypingGuard } from './typing-guard.js';
import { both, UndoStack } from './undo-stack.js';

const GLANCE_MS = 500;
/** For what no file shows, such as a watcher that has died. */
const POLL_MS = 5000;

/** What all the study screens show and change, kept up with the files. Changes throw a Failure. */
export class StudyModel {
  readonly list: OpenList;
  readonly radio: Radio;
  readonly tallies: TaskTallies;
  readonly guard = new TypingGuard((message) => this.stage.toast(message));
  readonly undos = new UndoStack(this.guard);
  /** Text that Esc left unsaved, by the line that was being edited; a new task's is under ''. */
  readonly drafts = new Map<string, string>();
  timer = idleTimer();
  /** A phase is under way, or the timer waits between two. */
  isInSession = false;
  order!: Order;
  usual?: Order;
  pictureSize: PictureSize;
  private todoShList?: string;
  private toGo?: { todays: readonly Task[]; count: number };
  private polled = { at: 0, stamps: '' };
  onSessionStart?: () => void;

  constructor(
    private readonly stage: Stage,
    readonly data: StudyData,
  ) {
    const { picture, ...view } = data.listView.read();
    this.list = new OpenList(
      data.todo,
      () => data.clock.now(),
      (from, to) => {
        renameTask(data, from, to);
        this.timer = data.timer.read();
      },
    );
    this.list.setView(view);
    this.pictureSize = picture;
    this.radio = new Radio(stage);
    this.tallies = new TaskTallies(data);
  }

  get status(): Status {
    return statusOf(this.timer, this.data.clock.now());
  }

  get today(): string {
    return `today ${spanText(this.tallies.today.focusMs)}`;
  }

  get focusesToday(): number {
    return this.tallies.today.sessions;
  }

  /** The path of todo.sh's list, while the user has none here. */
  get offeredList(): string | undefined {
    return this.list.all.length === 0 ? this.todoShList : undefined;
  }

  /** The focuses that were finished on the task. The estimate of one that recurs is for this occurrence alone. */
  focusesOn(task: Task): number {
    const { text, created } = task;
    if (!created || !tagIn(text, 'rec') || !estimateIn(text)) return this.tallies.of(text).sessions;
    // The tick that made it closed the occurrence before, on the same day.
    const began = dayStart(
      new Date(`${created}T12:00`).getTime(),
      Number((tagIn(text, 'due') ?? '') > created),
    );
    return this.tallies.of(text, began).sessions;
  }

  /** The focuses that today's tasks still need. It is worked out anew only when they or the record change. */
  get focusesToGo(): number {
    const { todays } = this.list;
    if (this.toGo?.todays !== todays)
      this.toGo = { todays, count: focusesLeft(todays, (task) => this.focusesOn(task)) };
    return this.toGo.count;
  }

  /** Shows the list in another way, now and the next time. */
  changeView(changes: Partial<SavedView>): void {
    const show = ({ picture, ...view }: SavedView): void => {
      this.list.setView(view);
      this.pictureSize = picture;
      this.data.listView.updateOrRemember(() => ({ ...view, picture }));
    };
    const last = { ...this.list.view, picture: this.pictureSize };
    show({ ...last, ...changes });
    this.guard.ifStray(() => show(last));
  }

  /** Makes this file the list. With none, it is teabreak's own. */
  useList(todoFile: string): void {
    this.data.settings.change({ todoFile });
    this.poll();
  }

  /** All that the home screen's buttons need. */
  readTimer(): void {
    const { data } = this;
    this.timer = data.timer.read();
    this.isInSession = this.timer.current.state !== 'idle' && !hasLapsed(this.timer, data.clock.now());
    this.usual = usualOrder(data.usual);
  }

  /** Keeps up with the files for as long as the scene is open. */
  follow(scene: Scene): void {
    this.poll();
    scene.every(
      () => this.untilBeat(GLANCE_MS),
      () => this.glance(),
    );
    scene.onClose(() => {
      this.radio.switchOff();
      for (const draft of this.drafts.values()) this.stage.partingLines.add(`Not saved: ${draft}`);
    });
  }

  /** Gives the way to take it back, if it changed anything. */
  act(action: TimerAction): Undo | undefined {
    const change = this.data.timer.act(action);
    this.poll();
    return change.applied ? this.undoOf(change) : undefined;
  }

  placeOrder(wanted: Order): void {
    const serve = (next: Order, last: Order): Undo => {
      this.data.usual.remember(next);
      this.poll();
      return () => serve(last, next);
    };
    const last = this.usual ?? this.order;
    const undo = this.act(reorder(wanted.lengthMs));
    this.undos.record('the order', both(serve(wanted, last), undo));
  }

  /** For a length given on the command line, where nobody can be asked first. */
  announceReplacement(change: TimerChange | undefined): void {
    const text = change && replacementText(change);
    if (!text) return;
    this.stage.toast(`${text} u undoes.`);
    this.undos.record('the new focus', this.undoOf(change));
  }

  /** Any key or click shows that someone is here, so the next focus may start by itself, and overtime goes on. */
  noteAttention(): void {
    const now = this.data.clock.now();
    if (!awaitsAttention(this.timer, now)) return;
    this.data.timer.adjust(attend);
    this.timer = this.data.timer.read();
  }

  /** The time to the next beat of a rhythm that is in step with the countdown's seconds. */
  untilBeat(beatMs: number): number {
    const { current } = this.timer;
    const left = (current.state === 'running' ? endsAt(current) : 0) - this.data.clock.now();
    return (((left % beatMs) + beatMs) % beatMs || beatMs) + 1;
  }

  /** When a screen that shows the countdown must be drawn again. */
  untilNextSecond(): number | undefined {
    return this.timer.current.state === 'running' ? this.untilBeat(1000) : undefined;
  }

  private undoOf(change: TimerChange): Undo {
    return () => {
      const undone = this.data.timer.undo(change);
      this.poll();
      return this.undoOf(undone);
    };
  }

  /** A pane is open all day, so it polls only when that may find something. */
  private glance(): void {
    const { clock, timer, todo, history } = this.data;
    const { current } = this.timer;
    const [now, stamps] = [clock.now(), `${timer.stamp()} ${todo.stamp()} ${history.stamp()}`];
    const isOver = current.state === 'running' && now >= endsAt(current);
    if (!isOver && stamps === this.polled.stamps && Math.abs(now - this.polled.at) < POLL_MS) return;
    this.polled = { at: now, stamps };
    this.poll();
  }

  private poll(): void {
    const { timer, isInSession, usual, data } = this;
    data.timer.keepUp();
    const hasNewTallies = this.tallies.check();
    if (hasNewTallies) this.toGo = undefined;
    this.readTimer();
    const isReordered = this.usual?.place !== usual?.place || this.usual?.lengthMs !== usual?.lengthMs;
    const hasChanged = this.timer !== timer || isReordered;
    if (hasChanged || !this.order)
      this.order = orderFor(this.timer.orderMs ?? data.timer.plan().lengthMs.focus, data.usual);
    this.announce();
    const isListNew = this.list.check();
    if (isListNew) this.todoShList = listToOffer(data.settings);
    if ([hasChanged, isListNew, hasNewTallies].includes(true)) this.stage.refresh();
    if (!this.isInSession) this.radio.switchOff();
    else if (!isInSession) this.onSessionStart?.();
  }

  private announce(): void {
    const { stage, data } = this;
    const announcement = pendingAnnouncement(this.timer) && data.timer.claimAnnouncement();
    if (!announcement) return;
    const voice = { chime: () => stage.sound.play('chime'), bell: () => stage.bell() };
    void announce(announcement, voice, data.settings.read());
    if (announcement.kind === 'pause') stage.toast(announcementText(announcement));
  }
}
