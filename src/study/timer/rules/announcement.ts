import { countdownText, spanText, timeOfDayText } from './duration.js';
import { clipped } from './parts.js';
import {
  elapsedMs,
  isUnderWay,
  isInFocus,
  isOvertime,
  isStopwatch,
  PHASE_NAMES,
  phaseStartOf,
  remainingMs,
  stretchesUntil,
  totalMs,
  type FocusEntry,
  type Paused,
  type PhaseState,
  type Running,
  type PhaseEnd,
  type Timer,
} from './timer.js';
import { titleOf } from '../../todo/rules/tags.js';
import { isSamePhase, type Transition } from './undo.js';

/** Something that the timer did by itself. */
export type Announcement =
  | ({ kind: 'ending' } & PhaseEnd)
  | { kind: 'pause'; at: number | undefined; remainingMs: number; countedMs?: number };

export function pendingAnnouncement({ current, unannounced }: Timer): Announcement | undefined {
  if (current.state === 'paused' && !current.announced) {
    const counted = current.countsUp && { countedMs: elapsedMs(current, 0) };
    return {
      kind: 'pause',
      at: current.stretches.at(-1)?.[1],
      remainingMs: remainingMs(current, 0),
      ...counted,
    };
  }
  return unannounced ? { kind: 'ending', ...unannounced } : undefined;
}

export function markAnnounced(timer: Timer): Timer {
  if (!pendingAnnouncement(timer)) return timer;
  const { current } = timer;
  return {
    ...timer,
    current: current.state === 'paused' ? { ...current, announced: true } : current,
    unannounced: null,
  };
}

export function wordingOf(announcement: Announcement): [title: string, body: string] {
  if (announcement.kind === 'pause') {
    const when = announcement.at === undefined ? '' : ` at ${timeOfDayText(announcement.at)}`;
    const { remainingMs, countedMs } = announcement;
    const time =
      countedMs === undefined ? `${countdownText(remainingMs)} left` : `${spanText(countedMs)} counted`;
    return ['Focus paused', `The computer slept or shut down${when}, with ${time}.`];
  }
  const { phase, next, nextHasStarted, hasOvertime } = announcement;
  const name = PHASE_NAMES[next].toLowerCase();
  if (hasOvertime) return ['Focus done', `The clock counts on until you take your ${name}.`];
  if (phase === 'focus')
    return ['Focus done', nextHasStarted ? `Your ${name} has begun.` : `Time for a ${name}.`];
  return ['Break over', nextHasStarted ? 'The next focus has begun.' : 'Back to work when you are ready.'];
}

export const announcementText = (announcement: Announcement): string => wordingOf(announcement).join('. ');

export function phaseText(current: PhaseState): string {
  if (isOvertime(current)) return 'overtime';
  if (isStopwatch(current)) return 'stopwatch';
  return current.state === 'idle' ? 'session' : PHASE_NAMES[current.phase].toLowerCase();
}

/** Names the time in `longOvertime`. Only a stopwatch is logged there as a finished focus. */
export const longOvertimeName = (entries: readonly FocusEntry[]): string =>
  entries.some(({ finished }) => finished) ? 'stopwatch time' : 'overtime';

/** `focus of 25 min`, or `stopwatch`. */
const phaseAndLengthText = (current: Running | Paused): string =>
  phaseText(current) + (current.countsUp ? '' : ` of ${spanText(current.lengthMs)}`);

/** Names what an action did to the phase, in the past tense: `Paused the focus`. */
export function actionText({ before: { current: was }, after: { current: is } }: Transition): string {
  if (is.state === 'idle') return 'Ended the session';
  if (!isUnderWay(is)) return `Ended the ${phaseText(was)}`;
  if (is.state === 'paused') return `Paused the ${phaseText(is)}`;
  if (was.state === 'paused' && (isSamePhase(was, is) || was.stretches.length === 0))
    return `Resumed the ${phaseText(is)}`;
  return `Started a ${phaseAndLengthText(is)}`;
}

/** What to tell a user whose focus began without the task that was current. */
export function droppedTaskText({ before, after }: Transition): string | undefined {
  if (before.task === null || after.task !== null || isSamePhase(before.current, after.current))
    return undefined;
  return `"${titleOf(before.task)}" is done, so this focus has no task.`;
}

/** What to tell a user whose action put a new focus in the place of one that was under way. */
export function replacementText({ before, after, at }: Transition): string | undefined {
  const [old, fresh] = [before.current, after.current];
  if (!isInFocus(old) || !isInFocus(fresh) || isSamePhase(old, fresh)) return undefined;
  // The new focus may have begun in the past, and taken that time over.
  const studiedMs = totalMs(clipped(stretchesUntil(old, at), 0, phaseStartOf(fresh)));
  const kept = studiedMs >= 1000 ? ` The ${spanText(studiedMs)} so far still count.` : '';
  return `A ${phaseAndLengthText(fresh)} replaces the ${old.countsUp === fresh.countsUp ? 'one' : phaseText(old)} under way.${kept}`;
}
