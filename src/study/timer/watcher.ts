import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { playOnce } from '../../audio/playback.js';
import { Failure } from '../../core/failure.js';
import { withLock } from '../../storage/files.js';
import { readSettings } from '../../storage/settings.js';
import { announce, ringFromAfar } from './announce.js';
import { claimEnding, needsWatcher, readTimer, updateTimer } from './live-timer.js';
import { followClockBack } from './rules/phases.js';
import { endsAt, type Ending } from './rules/timer.js';
import { timerStore } from './timer-store.js';
import { holdsPost, leavePost, showLife } from './watch-post.js';

const BEAT_MS = 1_000;
/** An open pane knows its terminal and its --mute, so it gets this long to announce first. */
const PANE_FIRST_MS = 400;
const CLOCK_STEP_MS = 2_000;

const clockOffset = (): number => Date.now() - performance.now();

/** Leaves under the lock, so that a timer started at this moment is not left unwatched. */
function retires(): boolean {
  return withLock(timerStore.path, () => {
    if (!holdsPost()) return true;
    if (needsWatcher(timerStore.read())) return false;
    leavePost();
    return true;
  });
}

function announceFromAfar(ending: Ending, terminal: string | undefined): void {
  void announce(ending, {
    chime: () => playOnce('chime', readSettings()),
    bell: () => ringFromAfar(terminal),
  });
}

async function announceIfNoPaneDoes(terminal: string | undefined): Promise<void> {
  await sleep(PANE_FIRST_MS);
  const ending = claimEnding();
  if (ending) announceFromAfar(ending, terminal);
}

/** The detached process: it shows that the machine is awake, ends phases, and exits once no timer runs. */
export async function watchTimer(terminal: string | undefined): Promise<void> {
  // Whoever started us names us while holding the lock.
  if (existsSync(dirname(timerStore.path))) withLock(timerStore.path, () => undefined);
  let offset = clockOffset();
  while (holdsPost()) {
    try {
      const setBackMs = Math.round(offset - clockOffset());
      offset = clockOffset();
      if (setBackMs > CLOCK_STEP_MS) updateTimer((timer) => followClockBack(timer, setBackMs));
      // Taken first: a sleep that begins after this instant shows as a gap at the next beat.
      const awakeAt = Date.now();
      let unstored: Ending | undefined;
      const timer = readTimer((ending) => (unstored = ending));
      if (!needsWatcher(timer) && retires()) return;
      // An end that cannot be stored cannot be claimed. A sign of life after it keeps it from coming up again.
      showLife(unstored ? Date.now() : awakeAt);
      if (unstored) announceFromAfar(unstored, terminal);
      else if (timer.unannounced) await announceIfNoPaneDoes(terminal);
      const untilEnd = timer.current.state === 'running' ? endsAt(timer.current) - Date.now() : BEAT_MS;
      await sleep(Math.max(1, Math.min(BEAT_MS, untilEnd)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      await sleep(BEAT_MS);
    }
  }
}
