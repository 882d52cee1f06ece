import { digest } from '../../../core/digest.js';

/**
 * One version of an entry or a rename: a line of the record. Lines are only ever added, and the record is a function
 * of the set of them. So it does not matter in what order they arrive, or how often.
 *
 * Say a laptop logs an entry (rev a), and both it and a desktop edit that before they meet (b and c, each of which
 * replaces a). Nothing replaces b or c, so they are in conflict: the later stands, and the other can be restored.
 * Had the desktop seen b first, c would replace b, and would stand even if the desktop's clock were behind.
 */
export interface Version<T = unknown> {
  id: string;
  /** A digest of the first version, which tells apart two entries that were given one id. Migrated ones have none. */
  origin?: string;
  /** Names this version. */
  rev: string;
  /** When it was written. A migrated version has a small number, which only ranks it among other migrated ones. */
  at: number;
  /** The machine that wrote it, as NAME.ID. Migrated versions have none. */
  by?: string;
  /** The versions that it was made from, newest first. */
  replaces?: string[];
  /** Null for a deletion. */
  value: T | null;
  /** Marks a deletion that the user asked for, unlike one that an undo made. An import does not bring that back. */
  isUnwanted?: boolean;
}

/** All that is known of one entry or rename. */
export interface Item<T> {
  /** Unique in the record. */
  id: string;
  /** Oldest first. */
  versions: Version<T>[];
  first: Version<T>;
  standing: Version<T>;
  /** The versions that nothing replaces, newest first. */
  heads: Version<T>[];
}

export interface Author {
  by: string;
  now: number;
}

/** Naming more than the last one keeps a version that is still on its way from looking like a conflict. */
const MOST_ANCESTORS = 8;

export const compareText = (a = '', b = ''): number => (a < b ? -1 : Number(a > b));
const oldestFirst = (a: Version, b: Version): number => a.at - b.at || compareText(a.rev, b.rev);

export const isSameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const digestOf = (value: unknown): string => digest(JSON.stringify(value));

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function itemOf<T>(id: string, versions: Version<T>[]): Item<T> {
  if (versions.length === 1)
    return { id, versions, first: versions[0], standing: versions[0], heads: versions };
  const replaced = new Set(versions.flatMap(({ replaces }) => replaces ?? []));
  const heads = versions.filter(({ rev }) => !replaced.has(rev)).reverse();
  return { id, versions, first: versions[0], standing: heads[0] ?? versions[versions.length - 1], heads };
}

/** Deleted items are included. If two were given one id, the older keeps it, and the other gets a longer one. */
export function itemsOf<T>(versions: Iterable<Version<T>>): Item<T>[] {
  const items: Item<T>[] = [];
  for (const [id, all] of groupedBy(versions, ({ id }) => id)) {
    const origins =
      all.length === 1 ? [all] : groupedBy(all.sort(oldestFirst), (v) => v.origin ?? '').values();
    let isOldest = true;
    for (const own of origins) {
      items.push(itemOf(isOldest ? id : id + (own[0].origin ?? own[0].rev).slice(0, 5), own));
      isOldest = false;
    }
  }
  return items;
}

/** The versions that lost to the standing one, newest first. Two machines that made the same change do not differ. */
export const overruled = <T>({ standing, heads }: Item<T>): Version<T>[] =>
  heads.filter(
    ({ value }, index) =>
      index > 0 && ![standing, ...heads.slice(1, index)].some((later) => isSameValue(later.value, value)),
  );

export function firstVersion<T>(id: string, value: T, { by, now }: Author): Version<T> {
  const origin = digestOf(value);
  return { id, origin, rev: digest(`${by} ${now} ${origin}`), at: now, by, value };
}

/**
 * Replaces the standing version. An overruled one stays on offer, unless this restores it or it is `dismissed`.
 */
export function nextVersion<T>(
  { standing, heads }: Item<T>,
  value: T | null,
  { by, now }: Author,
  dismissed: readonly Version<T>[] = [],
): Version<T> {
  const settled = [standing.value, value, ...dismissed.map((version) => version.value)];
  const parents = heads.filter((head) => settled.some((own) => isSameValue(own, head.value)));
  const ancestors = standing.replaces?.slice(0, MOST_ANCESTORS) ?? [];
  const replaces = [...new Set([standing.rev, ...parents.map(({ rev }) => rev), ...ancestors])];
  const at = Math.max(now, standing.at + 1);
  const { id, origin } = standing;
  return { id, origin, rev: digestOf([by, at, replaces, value]), at, by, replaces, value };
}
