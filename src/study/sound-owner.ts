import { orElse } from '../core/failure.js';
import { readIfPresent, writeAtomically } from '../storage/files.js';
import type { Storage } from '../storage/storage.js';
import { isAlive } from './processes.js';

/** Every pane knows the same mix, and only one may play it. This file names that pane's process. */
export class SoundOwner {
  private readonly path: string;

  constructor(storage: Storage) {
    this.path = storage.path('cache', 'sound.pid');
  }

  /** Whether this pane may play. It takes over from one that has gone, and with `force` from any. */
  claim(force: boolean): boolean {
    const owner = this.read();
    if (owner === process.pid) return true;
    if (!force && isAlive(owner)) return false;
    // Where the cache cannot be written, every pane plays.
    orElse(() => writeAtomically(this.path, `${process.pid}\n`));
    return true;
  }

  release(): void {
    if (this.read() === process.pid) orElse(() => writeAtomically(this.path, ''));
  }

  private read(): number {
    return Number(orElse(() => readIfPresent(this.path))?.toString());
  }
}
