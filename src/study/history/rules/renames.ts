import { totalMs, type FocusEntry } from '../../timer/rules/timer.js';
import { endOf, startOf, type Diff } from './entries.js';
import { identityOf } from './identity.js';

/** `unknown` is for those of earlier releases, which did not tell an edit from a guess. */
export const RENAME_SOURCES = ['edit', 'command', 'unknown'] as const;

/** The time that began before `at` under the identity `from` counts for the task that reads `to`. */
export interface Rename {
  from: string;
  to: string;
  at: number;
  /** Time that had ended by then stays where it is. */
  since?: number;
  source: (typeof RENAME_SOURCES)[number];
}

export type RenamesChange = Diff<Rename>;

/** The instant for a new rename. No two share one, so that a rename that is put back finds its place in a chain. */
export const unusedInstant = (renames: readonly Rename[], now: number): number =>
  renames.reduce((free, { at }) => (at === free ? free + 1 : free), now);

/**
 * What an edit of a line changes in the renames. `openTexts` are the texts of the list's open tasks after it.
 *
 * An edit back to the words before cancels the first edit. Say "Essay" is edited by a slip into "Call mum",
 * which has hours of its own, and that is undone. A second rename would hand those hours to "Essay" too.
 * So the first is removed, and only what was logged in between follows the line.
 */
export function changeForEdit(
  renames: readonly Rename[],
  [oldText, newText]: [string, string],
  openTexts: readonly string[],
  now: number,
): RenamesChange {
  const at = unusedInstant(renames, now);
  const [from, to] = [identityOf(oldText), identityOf(newText)];
  const last = renames.findLast((rename) => rename.from === from || identityOf(rename.to) === from);
  const cancelled = last?.source === 'edit' && last.from === to && last.since === undefined ? [last] : [];
  // If another open task has the old words, the time stays with that one.
  const isShared = openTexts.some((text) => identityOf(text) === from);
  const rename: Rename = { from, to: newText, at, since: cancelled[0]?.at, source: 'edit' };
  return { removed: cancelled, added: isShared ? [] : [rename] };
}

/** Gives the renames that an entry goes through, in order. A later task with the old words goes through none. */
function renamesApplying(renames: readonly Rename[]): (entry: FocusEntry) => Rename[] {
  const byIdentity = new Map<string, number[]>();
  // An earlier release stored identities with their accents as they were typed.
  const identities = renames.map(({ from }) => from.normalize());
  identities.forEach((from, index) => byIdentity.set(from, [...(byIdentity.get(from) ?? []), index]));
  const byText = new Map<string, number[]>();
  const chain = (entry: FocusEntry, text: string, after: number): Rename[] => {
    if (!byText.has(text)) byText.set(text, byIdentity.get(identityOf(text)) ?? []);
    const next = byText.get(text)!.find((index) => {
      const { at, since = 0 } = renames[index];
      return index > after && startOf(entry) < at && endOf(entry) > since;
    });
    return next === undefined ? [] : [renames[next], ...chain(entry, renames[next].to, next)];
  };
  return (entry) => (entry.task === null ? [] : chain(entry, entry.task, -1));
}

/** The entries, each with its task as that was last worded. */
export function renamed<S extends FocusEntry>(
  entries: readonly S[],
  renames: readonly Rename[],
): readonly S[] {
  if (renames.length === 0) return entries;
  const applying = renamesApplying(renames);
  return entries.map((entry) => {
    const last = applying(entry).at(-1);
    return last ? { ...entry, task: last.to } : entry;
  });
}

/** A rename with its old words as they were logged, and the time that it moves. */
export interface RenameEffect extends Rename {
  oldText: string;
  focusMs: number;
}

export function effectsOf(renames: readonly Rename[], entries: readonly FocusEntry[]): RenameEffect[] {
  const effects = new Map(renames.map((rename) => [rename, { ...rename, oldText: rename.from, focusMs: 0 }]));
  const applying = renamesApplying(renames);
  for (const entry of entries) {
    applying(entry).forEach((rename, step, chain) => {
      const effect = effects.get(rename)!;
      effect.oldText = step === 0 ? entry.task! : chain[step - 1].to;
      effect.focusMs += totalMs(entry.stretches);
    });
  }
  return [...effects.values()];
}
