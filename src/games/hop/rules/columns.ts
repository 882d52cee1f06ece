const STRIP = 8;

/** Things grouped by strips of 8 columns, so that finding the near ones never walks the whole level. */
export interface ColumnIndex<T> {
  all: T[];
  strips: T[][];
}

const NOTHING: never[] = [];

export function indexByColumn<T>(
  all: T[],
  extent: (thing: T) => [left: number, right: number],
): ColumnIndex<T> {
  const strips: T[][] = [];
  for (const thing of all) {
    const [left, right] = extent(thing);
    for (let strip = stripOf(left); strip <= stripOf(right); strip++) {
      while (strips.length <= strip) strips.push([]);
      strips[strip].push(thing);
    }
  }
  return { all, strips };
}

export function stripOf(x: number): number {
  return Math.max(0, Math.floor(x / STRIP));
}

/** Everything that covers column `x`, and some things close to it. */
export function near<T>(columns: ColumnIndex<T>, x: number): readonly T[] {
  const strip = stripOf(x);
  return strip < columns.strips.length ? columns.strips[strip] : NOTHING;
}

/** Everything from `left` to `right`, each once, and some things close to them. */
export function between<T>(columns: ColumnIndex<T>, left: number, right: number): T[] {
  return [...new Set(columns.strips.slice(stripOf(left), stripOf(right) + 1).flat())];
}
