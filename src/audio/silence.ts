import { readFileSync, rmSync } from 'node:fs';
import { writeAtomically } from '../storage/files.js';
import { storedPath } from '../storage/paths.js';

export type SilenceCause = 'no-player' | 'failed';

/** It exists from when the user is told that there is no sound until a sound plays. */
const notePath = (): string => storedPath('data', 'no-sound');

/** Why there was no sound, if none has played since. */
export function notedSilence(): string | undefined {
  try {
    return readFileSync(notePath(), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** True if this is news to the user. */
export function noteSilence(cause: SilenceCause): boolean {
  const noted = notedSilence();
  try {
    if (noted !== cause) writeAtomically(notePath(), `${cause}\n`);
  } catch {
    // The user is told again next time.
  }
  return noted === undefined;
}

export function forgetSilence(): void {
  try {
    rmSync(notePath(), { force: true });
  } catch {
    // Doctor names the folder that cannot be written.
  }
}
