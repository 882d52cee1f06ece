import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Playback } from '../../audio/playback.js';
import { orElse } from '../../core/failure.js';
import type { StudyData } from '../study-data.js';
import { announce, ringFromAfar } from './announce.js';
import { pendingAnnouncement, type Announcement } from './rules/announcement.js';
import { endsAt } from './rules/timer.js';
import type { WatcherProcess } from './watcher-process.js';

const BEAT_MS = 1_000;
/** An open pane knows its terminal and its --mute, so it gets this long to announce first. */
const PANE_FIRST_MS = 400;

/** The detached process: it shows that the machine is awake, ends phases, and exits once no timer runs. */
export async function watchTimer(
  { clock, storage, settings, timer }: StudyData,
  self: WatcherProcess,
  terminal: string | undefined,
): Promise<void> {
  const voice = {
    chime: () => new Playback(storage).playEffect('chime', settings.read()),
    bell: () => ringFromAfar(terminal),
  };
  /** On a disk that takes no writes, only this keeps it from being said at every beat. */
  let lastSaid: Announcement | undefined;

  async function beat(): Promise<void> {
    // Taken first: a sleep that begins after this instant shows as a gap at the next beat.
    const seen = timer.reckon();
    const isStored = timer.storeProgress();
    const pending = pendingAnnouncement(seen.timer);
    // Until a pause for sleep is stored, our silence is what tells every reader of it.
    if (isStored) self.showLife(seen.now);
    else if (pending?.kind !== 'pause') self.showLife(seen.now - seen.clockStepMs);

    if (!pending) lastSaid = undefined;
    else {
      await sleep(PANE_FIRST_MS);
      const ours = timer.claimAnnouncement() ?? (isStored ? pendingAnnouncement(timer.read()) : pending);
      if (ours && !isDeepStrictEqual(ours, lastSaid)) void announce(storage, ours, voice, settings.read());
      lastSaid = ours;
    }
    // Under the lock, so that a timer started at this moment is not left unwatched.
    const retire = (): unknown => self.isThisProcess() && !timer.needsWatcher() && self.removeFile();
    if (!timer.needsWatcher() && self.isThisProcess()) orElse(() => timer.locked(retire));
  }

  // Whoever started us names us while holding the lock.
  if (self.namesAnother()) orElse(() => timer.locked(() => undefined));
  while (self.isThisProcess()) {
    await beat();
    if (!self.isThisProcess()) return;
    const { current } = timer.read();
    const untilEnd = current.state === 'running' ? endsAt(current) - clock.now() : BEAT_MS;
    await sleep(Math.max(1, Math.min(BEAT_MS, untilEnd)));
  }
}
