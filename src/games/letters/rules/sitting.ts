/** How long a child has played without a proper rest. Times are milliseconds, and `lastAt` is since 1970. */
export interface Sitting {
  /** How long a parent lets it last, or 0 for as long as the child likes. */
  minutes: number;
  played: number;
  lastAt: number;
}

const MINUTE_MS = 60_000;
/** After this long with no play, a new sitting begins. */
export const REST_MS = 60 * MINUTE_MS;
/** Of a longer gap between two things that the child does, only this much was play. */
const LONGEST_THOUGHT_MS = 30_000;

/** A clock that was put back must not keep the tree asleep until it catches up. */
const hasRested = ({ lastAt }: Sitting, now: number): boolean => Math.abs(now - lastAt) >= REST_MS;

export const isOver = (sitting: Sitting, now: number): boolean =>
  sitting.minutes > 0 && sitting.played >= sitting.minutes * MINUTE_MS && !hasRested(sitting, now);

/** The sitting once the child has done something, such as picking a letter. */
export function withPlay(sitting: Sitting, now: number): Sitting {
  const gap = Math.min(Math.max(0, now - sitting.lastAt), LONGEST_THOUGHT_MS);
  return { ...sitting, played: hasRested(sitting, now) ? 0 : sitting.played + gap, lastAt: now };
}
