import { readFileSync, rmSync } from 'node:fs';
import { writeAtomically } from '../storage/files.js';
import type { Storage } from '../storage/storage.js';

export type SilenceCause = 'no-player' | 'failed';

/** This file exists from when the user is told that there is no sound until a sound plays. */
const notePath = (storage: Storage): string => storage.path('data', 'no-sound');

/** Why there was no sound, if none has played since. */
export function notedSilence(storage: Storage): string | undefined {
  try {
    return readFileSync(notePath(storage), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** Records why there is no sound. Returns true if the user has not been told yet. */
export function noteSilence(storage: Storage, cause: SilenceCause): boolean {
  const noted = notedSilence(storage);
  try {
    if (noted !== cause) writeAtomically(notePath(storage), `${cause}\n`);
  } catch {
    // The user is told again next time.
  }
  return noted === undefined;
}

export function forgetSilence(storage: Storage): void {
  try {
    rmSync(notePath(storage), { force: true });
  } catch {
    // Doctor names the folder that cannot be written.
  }
}
