const STAND_MS = 2_000;

export type CompanionPose = 'stride' | 'pass' | 'stand' | 'puff';

interface Stroll {
  /** Whole cells from the left end. */
  offset: number;
  facing: 'left' | 'right';
  /** How long it has stood at an edge, or undefined while it walks. */
  stoodMs?: number;
}

/** Where a walker is on a track `span` cells long: it crosses, stands at the edge, turns and comes back. */
export function strollAt(timeMs: number, span: number, stepMs: number): Stroll {
  const crossingMs = span * stepMs;
  const legMs = crossingMs + STAND_MS;
  const isOutward = Math.floor(timeMs / legMs) % 2 === 0;
  const elapsed = timeMs % legMs;
  const steps = Math.min(span, Math.floor(elapsed / stepMs));
  return {
    offset: isOutward ? steps : span - steps,
    facing: isOutward ? 'right' : 'left',
    stoodMs: elapsed >= crossingMs ? elapsed - crossingMs : undefined,
  };
}
