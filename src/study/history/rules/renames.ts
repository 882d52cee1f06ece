import type { Session } from '../../timer/rules/timer.js';
import { projectsOf, wordsOf } from '../../todo/rules/task.js';
import { identityOf } from './identity.js';

/** What was logged before `at` under the identity `from` belongs to the task that reads `to`. */
export interface Rename {
  from: string;
  to: string;
  at: number;
}

/** A line of the list: its task's text, which is empty for a blank line, and whether that is done. */
export type SeenLine = [text: string, done: boolean];

/** Past this many comparisons it is another list, and not an edit. */
const MOST_PAIRS = 100_000;
const LEAST_LIKENESS = 0.5;

interface Stranger {
  index: number;
  text: string;
  identity: string;
  letterPairs: Set<string>;
  /** The nearest task above it that both lists have. */
  anchor: string;
}

function letterPairsOf(identity: string): Set<string> {
  const words = identity.replace(/ \+\S+/g, '').slice(0, 200);
  return new Set(Array.from({ length: words.length - 1 }, (_, at) => words.slice(at, at + 2)));
}

/** The lines whose task the other list lacks. */
function strangersIn(lines: readonly SeenLine[], other: readonly SeenLine[]): Stranger[] {
  const otherTexts = new Set(other.map(([text]) => text));
  let otherIdentities: Set<string> | undefined;
  let anchor = '';
  return lines.flatMap(([text], index) => {
    if (text === '') return [];
    if (otherTexts.has(text)) {
      anchor = text;
      return [];
    }
    const identity = identityOf(text);
    otherIdentities ??= new Set([...otherTexts].map(identityOf));
    return otherIdentities.has(identity)
      ? []
      : { index, text, identity, letterPairs: letterPairsOf(identity), anchor };
  });
}

function likeness({ letterPairs: a }: Stranger, { letterPairs: b }: Stranger): number {
  return [...a].filter((pair) => b.has(pair)).length / Math.max(1, Math.min(a.size, b.size));
}

function hasAllWordsOf(fresh: Stranger, gone: Stranger): boolean {
  const words = wordsOf(fresh.identity);
  return wordsOf(gone.identity).every((word) => words.includes(word));
}

/**
 * The tasks that were reworded between two looks at the list. One that was deleted, which leaves a blank line,
 * or finished, is never taken for the one that came after it.
 */
export function findRenames(
  before: readonly SeenLine[],
  after: readonly SeenLine[],
  wasArchived: (text: string) => boolean,
  at: number,
): Rename[] {
  const [missing, fresh] = [strangersIn(before, after), strangersIn(after, before)];
  if (fresh.length === 0 || missing.length * fresh.length > MOST_PAIRS) return [];
  const gone = missing.filter(
    ({ index, text }) => !before[index][1] && after[index]?.[0] !== '' && !wasArchived(text),
  );
  const isOnlyChange = missing.length === 1 && fresh.length === 1 && before.length === after.length;
  const isEdit = (old: Stranger, now: Stranger): boolean =>
    hasAllWordsOf(now, old) ||
    (old.anchor === now.anchor && likeness(old, now) >= LEAST_LIKENESS) ||
    (isOnlyChange && old.index === now.index && `${projectsOf(old.text)}` === `${projectsOf(now.text)}`);
  const pairs = gone
    .flatMap((old) =>
      fresh.filter((now) => isEdit(old, now)).map((now) => ({ old, now, likeness: likeness(old, now) })),
    )
    .sort(
      (a, b) =>
        b.likeness - a.likeness || Math.abs(a.old.index - a.now.index) - Math.abs(b.old.index - b.now.index),
    );
  const taken = new Set<Stranger>();
  return pairs.flatMap(({ old, now }) => {
    if (taken.has(old) || taken.has(now)) return [];
    taken.add(old).add(now);
    return { from: old.identity, to: now.text, at };
  });
}

/** The sessions, each with its task as that was last worded. A later task with the old words is not touched. */
export function renamed<S extends Session>(sessions: readonly S[], renames: readonly Rename[]): readonly S[] {
  if (renames.length === 0) return sessions;
  const byIdentity = new Map<string, Rename[]>();
  for (const rename of renames) byIdentity.set(rename.from, [...(byIdentity.get(rename.from) ?? []), rename]);
  const byText = new Map<string, Rename[]>();
  const latest = (text: string, since: number): string => {
    if (!byText.has(text)) byText.set(text, byIdentity.get(identityOf(text)) ?? []);
    const next = byText.get(text)!.find(({ at }) => at > since);
    return next ? latest(next.to, next.at) : text;
  };
  return sessions.map((session) => {
    const task = session.task === null ? null : latest(session.task, session.stretches[0][0]);
    return task === session.task ? session : { ...session, task };
  });
}
