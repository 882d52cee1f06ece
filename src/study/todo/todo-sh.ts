import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OtherWriters } from '../../storage/edited/change-edited-file.js';
import { followLinks, pause } from '../../storage/files.js';

/** `sed -i` fills a file of such a name beside the list, moves the list away, and puts that file in its place. */
const SED_DRAFT = /^sed[A-Za-z0-9]{6}$/;
/** A draft that has not grown for this long was left by a sed that died. */
const SED_TIMEOUT_MS = 1_000;
/** For so long after another program's write, it is taken to be still at work. */
const AT_WORK_MS = 2_000;
/** How long we wait for a program that has opened the list to write: long if one is at work, and short if not. */
const LONG_WAIT_MS = 100;
const SHORT_WAIT_MS = 2;

export const modifiedAt = (path: string): number | undefined =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs;

function sedDraftTimes(folder: string): (number | undefined)[] {
  try {
    return readdirSync(folder)
      .filter((name) => SED_DRAFT.test(name))
      .map((name) => modifiedAt(join(folder, name)));
  } catch {
    // A folder that cannot be listed may still hold a list that can be written.
    return [];
  }
}

/**
 * todo.sh takes no lock: it adds with `>>` and edits with `sed -i`.
 *
 * On a network drive a file's time comes from the server's clock, which may be minutes from ours. So it is compared
 * with the time of the folder in which we have just made or removed our lock.
 */
export function todoShWriters(path: string, lastWroteAt: number | undefined): OtherWriters {
  const lockFolder = dirname(followLinks(path));
  const isWithin = (ms: number, instant: number | undefined): boolean =>
    instant !== undefined && Math.abs((modifiedAt(lockFolder) ?? instant) - instant) < ms;
  const areBusy = (): boolean => sedDraftTimes(dirname(path)).some((at) => isWithin(SED_TIMEOUT_MS, at));
  return {
    areBusy,
    letFinish: () => {
      pause(isWithin(AT_WORK_MS, lastWroteAt) ? LONG_WAIT_MS : SHORT_WAIT_MS);
      const began = performance.now();
      while (areBusy() && performance.now() - began < SED_TIMEOUT_MS) pause(SHORT_WAIT_MS);
    },
  };
}

/** todo.sh only appends to the archive. A longer wait here would give it time to overwrite our change to the list. */
export const TODO_SH_APPENDING: OtherWriters = {
  areBusy: () => false,
  letFinish: () => pause(SHORT_WAIT_MS),
};
