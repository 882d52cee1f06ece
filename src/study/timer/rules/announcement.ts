import { countdownText, spanText, timeOfDayText } from './duration.js';
import {
  isUnderWay,
  isInFocus,
  isOvertime,
  PHASE_NAMES,
  remainingMs,
  stretchesUntil,
  totalMs,
  type PhaseState,
  type PhaseEnd,
  type Timer,
} from './timer.js';
import { titleOf } from '../../todo/rules/tags.js';
import { isSamePhase, type Transition } from './undo.js';

/** Something that the timer did by itself. */
export type Announcement =
  ({ kind: 'ending' } & PhaseEnd) | { kind: 'pause'; at: number | undefined; remainingMs: number };

export function pendingAnnouncement({ current, unannounced }: Timer): Announcement | undefined {
  if (current.state === 'paused' && !current.announced) {
    return { kind: 'pause', at: current.stretches.at(-1)?.[1], remainingMs: remainingMs(current, 0) };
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
    const left = countdownText(announcement.remainingMs);
    return ['Focus paused', `The computer slept or shut down${when}, with ${left} left.`];
  }
  const { phase, next, nextHasStarted, hasOvertime } = announcement;
  const name = PHASE_NAMES[next].toLowerCase();
  if (hasOvertime) return ['Focus done', `The clock counts on until you take your ${name}.`];
  if (phase === 'focus')
    return ['Focus done', nextHasStarted ? `Your ${name} has begun.` : `Time for a ${name}.`];
  return ['Break over', nextHasStarted ? 'The next focus has begun.' : 'Back to work when you are ready.'];
}

export const announcementText = (announcement: Announcement): string => wordingOf(announcement).join('. ');

const phaseText = (current: PhaseState): string =>
  isOvertime(current)
    ? 'overtime'
    : current.state === 'idle'
      ? 'session'
      : PHASE_NAMES[current.phase].toLowerCase();

/** Names what an action did to the phase, in the past tense: `Paused the focus`. */
export function actionText({ before: { current: was }, after: { current: is } }: Transition): string {
  if (is.state === 'idle') return 'Ended the session';
  if (!isUnderWay(is)) return `Ended the ${phaseText(was)}`;
  if (is.state === 'paused') return `Paused the ${phaseText(is)}`;
  if (was.state === 'paused' && (isSamePhase(was, is) || was.stretches.length === 0))
    return `Resumed the ${phaseText(is)}`;
  return `Started a ${phaseText(is)} of ${spanText(is.lengthMs)}`;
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
  const studiedMs = totalMs(stretchesUntil(old, at));
  const kept = studiedMs >= 1000 ? ` The ${spanText(studiedMs)} so far still count.` : '';
  return `A focus of ${spanText(fresh.lengthMs)} replaces the one under way.${kept}`;
}
