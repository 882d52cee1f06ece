import type { Stage } from '../../ui/stage.js';
import { orderFor, rememberUsual, type Order } from '../cafe/usual.js';
import { historyStamp } from '../history/history-files.js';
import { historyOrNone, todayText } from '../history/recent.js';
import { dayStart } from '../history/rules/days.js';
import { tallyBy, taskOf, type Tally } from '../history/rules/stats.js';
import { announce } from '../timer/announce.js';
import { act, actOrNotify, claimEnding, currentPlan, readTimer } from '../timer/live-timer.js';
import { attend, order, type Action } from '../timer/rules/actions.js';
import { statusOf, type Status } from '../timer/rules/status.js';
import { endsAt, hasLapsed, idleTimer, type Timer } from '../timer/rules/timer.js';
import { OpenList } from '../todo/open-list.js';
import { Radio } from './radio.js';

const POLL_MS = 500;
/** The dots beside a task go back this far, so that years of history cost a pane nothing. */
const RECENT_DAYS = 90;

/** What all the study screens show, kept up with the files. It also announces the end of a phase. */
export class Desk {
  readonly list = new OpenList();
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

  constructor(readonly stage: Stage) {
    this.radio = new Radio(stage);
    this.poll();
  }

  get status(): Status {
    return statusOf(this.timer, Date.now());
  }

  /** Throws a Failure. */
  act(action: Action): void {
    act(action);
    this.poll();
  }

  placeOrder(wanted: Order): void {
    rememberUsual(wanted);
    this.act(order(wanted.lengthMs));
  }

  /** Any key or click shows that someone is here, so the next focus may start by itself. */
  noteAttention(): void {
    if (this.timer.attended) return;
    actOrNotify(attend);
    this.timer = { ...this.timer, attended: true };
  }

  /** The time to the next beat of a rhythm that is in step with the countdown's seconds. */
  untilBeat(beatMs: number): number {
    const { current } = this.timer;
    const left = (current.state === 'running' ? endsAt(current) : 0) - Date.now();
    return (((left % beatMs) + beatMs) % beatMs || beatMs) + 1;
  }

  /** When a screen that shows the countdown must be drawn again. */
  untilNextSecond(): number | undefined {
    return this.timer.current.state === 'running' ? this.untilBeat(1000) : undefined;
  }

  poll(): void {
    const { timer, isSitting } = this;
    const now = Date.now();
    this.timer = readTimer();
    this.isSitting = this.timer.current.state !== 'idle' && !hasLapsed(this.timer, now);
    if (this.timer !== timer) this.served = orderFor(this.timer.orderMs ?? currentPlan().lengthMs.focus);
    if (this.timer.unannounced) this.announceEnding();
    const changes = [this.timer !== timer, this.list.reload(), this.reloadHistory(now)];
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

  private announceEnding(): void {
    const { stage } = this;
    const ending = claimEnding();
    if (ending) void announce(ending, { chime: () => stage.sound.play('chime'), bell: () => stage.bell() });
  }

  private reloadHistory(now: number): boolean {
    const seen = `${dayStart(now)} ${historyStamp()}`;
    if (seen === this.historySeen) return false;
    this.historySeen = seen;
    const sessions = historyOrNone(dayStart(now, -RECENT_DAYS));
    this.today = todayText(sessions, now);
    this.taskTallies = tallyBy(sessions, taskOf);
    return true;
  }
}
