import { identityOf } from '../../history/rules/identity.js';
import type { Task } from './task.js';

const SYNCTHING = /^\.sync-conflict-\d{8}-\d{6}/;
/** Dropbox and Nextcloud write ` (Ann's conflicted copy 2027-01-05)`, in the user's language. */
const DROPBOX = /^ \(.*(conflict|conflit|konflikt).*\)$/i;

/** Both put their mark before the extension, as in `todo.sync-conflict-20270105-093000-ABCDEFG.txt`. */
export function isConflictCopy(name: string, listName: string): boolean {
  const extension = /\.[^.]*$/.exec(listName)?.[0] ?? '';
  const stem = listName.slice(0, listName.length - extension.length);
  if (!name.startsWith(stem) || !name.endsWith(extension)) return false;
  const mark = name.slice(stem.length, name.length - extension.length);
  return SYNCTHING.test(mark) || DROPBOX.test(mark);
}

/** What a conflict copy has that the list and its archive have not. */
export interface Differences {
  /** Tasks that only the copy holds. */
  missing: Task[];
  /** The copy's version of tasks that have another tick, priority or tag here. Which is newer cannot be known. */
  changed: Task[];
}

/**
 * An open task is not accounted for by one in the archive: it may be the same chore, added again. Offering it once
 * too often costs a tick, where passing it over would lose it with the copy.
 */
export function differencesOf(
  copy: readonly Task[],
  held: readonly Task[],
  archived: readonly Task[],
): Differences {
  const lines = new Set([...held, ...archived].map(({ line }) => line.trim()));
  const [inList, inArchive] = [held, archived].map(
    (tasks) => new Set(tasks.map(({ text }) => identityOf(text))),
  );
  const isKnown = ({ text, done }: Task): boolean =>
    inList.has(identityOf(text)) || (done && inArchive.has(identityOf(text)));
  const others = copy.filter(({ line }) => !lines.has(line.trim()));
  return {
    missing: others.filter((task) => !isKnown(task)),
    changed: others.filter(isKnown),
  };
}
