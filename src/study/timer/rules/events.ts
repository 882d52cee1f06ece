import { isUnderWay, isOvertime, phaseStartOf, type Timer } from './timer.js';
import { isSamePhase } from './undo.js';

export type TimerEventName = 'start' | 'pause' | 'resume' | 'skip' | 'stop' | 'end';

/** One change of the timer, as the user's hook is told of it. */
export interface TimerEvent {
  name: TimerEventName;
  before: Timer;
  after: Timer;
  at: number;
  /** The user has said that it took effect this long before `at`. */
  agoMs?: number;
}

/** The event for what the timer did by itself. It compares no instants, since those move when the clock is set. */
export function eventOfProgress({ current: was }: Timer, { current: is }: Timer): TimerEventName | undefined {
  if (was.state !== 'running') return undefined;
  if (is.state === 'paused' && is.phase === was.phase) return 'pause';
  const goesOn = is.state === 'running' && is.phase === was.phase && isOvertime(is) === isOvertime(was);
  return goesOn ? undefined : 'end';
}

/** The event for an action. Picking another task in mid-focus is a start, since a new entry begins there. */
export function eventOfAction(before: Timer, after: Timer, isSkip: boolean): TimerEventName | undefined {
  const [was, is] = [before.current, after.current];
  // A phase that is paused in the instant of its start has no first instant yet.
  const isPausedAtStart =
    isUnderWay(was) && isUnderWay(is) && was.phase === is.phase && !(phaseStartOf(was) && phaseStartOf(is));
  if (!isSamePhase(was, is) && !isPausedAtStart) return isSkip ? 'skip' : isUnderWay(is) ? 'start' : 'stop';
  if (was.state !== is.state) return is.state === 'paused' ? 'pause' : 'resume';
  return is.state === 'running' && is.phase === 'focus' && before.task !== after.task ? 'start' : undefined;
}
