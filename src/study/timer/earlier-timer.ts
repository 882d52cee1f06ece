import { existsSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { fileFailure } from '../../core/failure.js';
import { makeFolderFor, readIfPresent, renamePatiently, writeAtomically } from '../../storage/files.js';
import { decodeFile } from '../../storage/format.js';
import { withLock } from '../../storage/lock.js';
import type { Storage } from '../../storage/storage.js';
import { machineFileName } from '../../storage/machine-files.js';
import type { Timer } from './rules/timer.js';
import { timerFormat } from './timer-store.js';

/** Whether an earlier release stored this timer on another host. The first release named no host. */
export const isFromAnotherHost = ({ boot }: Timer, storage: Storage): boolean =>
  boot !== null && boot.host !== (storage.env.TEABREAK_HOST || hostname());

/**
 * Earlier releases kept timer.json and watcher.pid at the top of the data folder, for whichever machine came by.
 * This moves them into the machine's own folder, unless they are another host's, and says whether it did.
 *
 * It happens only while the machine has no timer of its own, because a sync tool may bring an old copy back at any
 * time. The old watcher exits once its watcher.pid has gone. That file keeps the watcher's last sign of life, and
 * is left without its watcher.release, so that the next look at the timer starts a new watcher. Throws a Failure.
 */
export function adoptEarlierTimer(storage: Storage): boolean {
  const earlier = (name: string): string => storage.path('data', name);
  const own = (name: string): string => storage.path('data', machineFileName(storage, name));
  const bytesToAdopt = (): Buffer | undefined => {
    if (!existsSync(earlier('timer.json')) || existsSync(own('timer.json'))) return undefined;
    const bytes = readIfPresent(earlier('timer.json'));
    const reading = decodeFile(timerFormat(storage), bytes);
    return 'value' in reading && isFromAnotherHost(reading.value, storage) ? undefined : bytes;
  };
  if (!bytesToAdopt()) return false;
  return withLock(earlier('timer.json'), () => {
    const bytes = bytesToAdopt();
    if (!bytes) return false;
    try {
      makeFolderFor(own('watcher.pid'));
      if (existsSync(earlier('watcher.pid'))) renamePatiently(earlier('watcher.pid'), own('watcher.pid'));
      writeAtomically(own('timer.json'), bytes);
      for (const name of ['timer.json', 'watcher.release']) rmSync(earlier(name), { force: true });
    } catch (error) {
      throw fileFailure('move', earlier('timer.json'), error);
    }
    return true;
  });
}
