import type { Stage } from '../../ui/stage.js';
import { orderFor, type Order } from '../cafe/order.js';
import { dayStart } from '../history/rules/days.js';
import { tallyBy, taskOf, type Tally } from '../history/rules/stats.js';
import { todayText } from '../history/rules/today.js';
import type { StudyData } from '../study-data.js';
import { announce } from '../timer/announce.js';
import { attend, reorder, type TimerAction } from '../timer/rules/actions.js';
import { announcementText, replacementText } from '../timer/rules/announcement.js';
import { statusOf, type Status } from '../timer/rules/status.js';
import { endsAt, hasLapsed, idleTimer, type Timer } from '../timer/rules/timer.js';
import { OpenList, type Undo } from '../todo/open-list.js';
import { Radio } from './radio.js';

const POLL_MS = 500;
/** The dots beside a task go back this far, so that years of history cost a pane nothing. */
const RECENT_DAYS = 90;

/** What all the study screens show, kept up with the files. It also announces the end of a phase. */
export class Desk {
  readonly list: OpenList;
  readonly undos: Undo[] = [];
  readonly radio: Radio;
  timer: Timer = idleTimer();
  /** A session is under way, or waits between two phases. */
  isSitting = false;
  served!: Order;
  today = '';
  taskTallies = new Map<string, Tally>();
  /** Told when `isSitting` changes. */
  onSitting?: () => void;
  private historySeen = '';
  private nextPoll?: NodeJS.Timeout;

  constructor(
    readonly stage: Stage,
    readonly data: StudyData,
  ) {
    this.list = new OpenList(data.todo, () => data.clock.now());
    this.radio = new Radio(stage);
    this.poll();
  }

  get status(): Status {
    return statusOf(this.timer, this.data.clock.now());
  }

  /** Throws a Failure. */
  act(action: TimerAction): void {
    this.data.timer.act(action);
    this.poll();
  }

  placeOrder(wanted: Order): void {
    const replacement = replacementText(this.data.timer.act(reorder(wanted.lengthMs)));
    if (replacement) this.stage.toast(replacement);
    this.data.usual.remember(wanted);
    this.served = wanted;
    this.poll();
  }

  /** Any key or click shows that someone is here, so the next focus may start by itself. */
  noteAttention(): void {
    if (this.timer.attended) return;
    this.data.timer.actOrNotify(attend);
    this.timer = { ...this.timer, attended: true };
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

  poll(): void {
    const { timer, isSitting } = this;
    const now = this.data.clock.now();
    this.data.timer.keepUp();
    this.timer = this.data.timer.read();
    this.isSitting = this.timer.current.state !== 'idle' && !hasLapsed(this.timer, now);
    if (this.timer !== timer)
      this.served = orderFor(this.timer.orderMs ?? this.data.timer.plan().lengthMs.focus, this.data.usual);
    this.announce();
    const changes = [this.timer !== timer, this.list.check(), this.reloadHistory(now)];
    clearTimeout(this.nextPoll);
    this.nextPoll = setTimeout(() => this.poll(), this.untilBeat(POLL_MS)).unref();
    if (!this.isSitting) this.radio.switchOff();
    if (this.isSitting !== isSitting) this.onSitting?.();
    if (changes.includes(true)) this.stage.refresh();
  }

  close(): void {
    this.radio.switchOff();
    clearTimeout(this.nextPoll);
  }

  private announce(): void {
    const { stage, data } = this;
    const announcement = data.timer.claimAnnouncement();
    if (!announcement) return;
    const voice = { chime: () => stage.sound.play('chime'), bell: () => stage.bell() };
    void announce(announcement, voice, data.settings.read());
    if (announcement.kind === 'pause') stage.toast(announcementText(announcement));
  }

  private reloadHistory(now: number): boolean {
    const seen = `${dayStart(now)} ${this.data.history.stamp()}`;
    if (seen === this.historySeen) return false;
    this.historySeen = seen;
    const sessions = this.data.history.sinceOrNone(dayStart(now, -RECENT_DAYS));
    this.today = todayText(sessions, now);
    this.taskTallies = tallyBy(sessions, taskOf);
    return true;
  }
}
