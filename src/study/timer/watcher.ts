import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { FilePlayer } from '../../audio/playback.js';
import { orElse } from '../../core/failure.js';
import { claimMinuteWarning, WARNING_EFFECT, WATCHER_DELAY_MS } from '../minute-warning.js';
import type { StudyData } from '../study-data.js';
import { announce, ringTerminalBell } from './announce.js';
import { pendingAnnouncement, type Announcement } from './rules/announcement.js';
import { endsAt } from './rules/timer.js';
import type { WatcherProcess } from './watcher-process.js';

const TICK_MS = 1_000;
/** An open pane gets this long to announce first, since it knows its own terminal and its --mute. */
const PANE_HEAD_START_MS = 400;

/**
 * The loop of the watcher, a detached `teabreak watch-timer` that lives for as long as a phase runs.
 *
 * The timer needs no process in order to count, since timer.json says when the phase began. The watcher does the
 * two things that a file cannot. It ends a phase on time and announces that, even with no pane open. And every
 * second it gives a sign of life, by setting the modification time of watcher.pid. A sleeping machine runs no
 * process, so a gap in those signs tells when it slept. `bringUpToDate` in rules/machine-time.ts reads them,
 * and has the worked examples.
 *
 * `terminal` is the device in which to ring the bell. Tests pass a `sleep` that moves their clock.
 */
export async function watchTimer(
  { clock, storage, settings, timer }: StudyData,
  self: WatcherProcess,
  terminal: string | undefined,
  sleep: (ms: number) => Promise<unknown> = setTimeout,
): Promise<void> {
  const play = (effect: string): Promise<boolean> =>
    new FilePlayer(storage).playEffect(effect, settings.read());
  const alerts = {
    chime: () => play('chime'),
    bell: () => ringTerminalBell(terminal),
  };
  /** Where the timer cannot be written, only this keeps an announcement from being repeated at every tick. */
  let lastAnnounced: Announcement | undefined;

  async function tick(): Promise<void> {
    // The time is read first, so a sleep that begins during this tick shows as a gap at the next.
    const seen = timer.inspect();
    const isStored = timer.storeProgress();
    const pending = pendingAnnouncement(seen.timer);
    // If a pause for sleep could not be stored, we give no sign, so that other processes still see the gap.
    if (isStored) self.giveSignOfLife(seen.now);
    else if (pending?.kind !== 'pause') self.giveSignOfLife(seen.now - seen.clockStepMs);

    if (claimMinuteWarning(storage, seen.timer, seen.now, WATCHER_DELAY_MS)) void play(WARNING_EFFECT);

    if (!pending) lastAnnounced = undefined;
    else {
      await sleep(PANE_HEAD_START_MS);
      const ours = timer.claimAnnouncement() ?? (isStored ? pendingAnnouncement(timer.read()) : pending);
      if (ours && !isDeepStrictEqual(ours, lastAnnounced))
        void announce(storage, ours, alerts, settings.read());
      lastAnnounced = ours;
    }
    // Under the lock, so that a timer started at this moment is not left unwatched.
    const retire = (): unknown => self.isThisProcess() && !timer.needsWatcher() && self.removeFile();
    if (!timer.needsWatcher() && self.isThisProcess()) orElse(() => timer.locked(retire));
  }

  // The process that started us writes our id to watcher.pid under the lock, so wait for that.
  if (self.namesAnother()) orElse(() => timer.locked(() => undefined));
  while (self.isThisProcess()) {
    await tick();
    if (!self.isThisProcess()) return;
    const { current } = timer.read();
    const untilEnd = current.state === 'running' ? endsAt(current) - clock.now() : TICK_MS;
    await sleep(Math.max(1, Math.min(TICK_MS, untilEnd)));
  }
}
