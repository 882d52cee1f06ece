import { clipped } from '../../../timer/rules/parts.js';
import { HOUR_MS, type Stretch } from '../../../timer/rules/timer.js';

export interface Use<Owner> {
  stretch: Stretch;
  owner: Owner;
}

function* hoursOf([from, to]: Stretch): Generator<number> {
  for (let hour = Math.floor(from / HOUR_MS); hour * HOUR_MS < to; hour++) yield hour;
}

/** Who has which time. It is kept by the hour, so that a question costs no more in a record of many years. */
export class UsedTime<Owner> {
  private readonly byHour = new Map<number, Use<Owner>[]>();

  add(stretches: readonly Stretch[], owner: Owner): void {
    for (const stretch of stretches) {
      const use = { stretch, owner };
      for (const hour of hoursOf(stretch))
        if (!this.byHour.get(hour)?.push(use)) this.byHour.set(hour, [use]);
    }
  }

  /** The uses that overlap these stretches, in the order of their starts. */
  within(stretches: readonly Stretch[]): Use<Owner>[] {
    const uses = new Set<Use<Owner>>();
    for (const wanted of stretches) {
      for (const hour of hoursOf(wanted)) {
        for (const use of this.byHour.get(hour) ?? [])
          if (use.stretch[0] < wanted[1] && use.stretch[1] > wanted[0]) uses.add(use);
      }
    }
    return [...uses].sort((a, b) => a.stretch[0] - b.stretch[0]);
  }
}

/** What is left of the stretches without the uses, which are in the order of their starts. */
export function unused(stretches: readonly Stretch[], uses: readonly Use<unknown>[]): Stretch[] {
  const left: Stretch[] = [];
  let from = 0;
  for (const { stretch } of uses) {
    left.push(...clipped(stretches, from, stretch[0]));
    from = Math.max(from, stretch[1]);
  }
  return [...left, ...clipped(stretches, from)];
}
