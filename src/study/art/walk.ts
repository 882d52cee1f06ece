import { clamp } from '../../core/easing.js';

const STAND_MS = 2_000;

export type CompanionPose = 'stride' | 'pass' | 'stand' | 'blink' | 'puff' | 'reach';

interface WalkPosition {
  /** Whole cells from the left end. */
  offset: number;
  facing: 'left' | 'right';
  /** How long it has stood at an edge, or undefined while it walks. */
  stoodMs?: number;
}

/** Where a walker is on a track `span` cells long: it crosses, stands at the edge, turns and comes back. */
export function walkPositionAt(timeMs: number, span: number, stepMs: number): WalkPosition {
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

const WALKS = { everyMs: 24_000, walkMs: 2_000 };

/**
 * In pixels every step is a picture to send, and a pane is open all day. So there the companion walks for 2 seconds
 * in every 24, and rests in between. This gives how long it has walked in all, and how long its rest has lasted so
 * far. At 30 s, it has walked for 4 s and has been resting for 4 s.
 */
export function withRests(timeMs: number): { walkedMs: number; restedMs?: number } {
  const { everyMs, walkMs } = WALKS;
  const elapsed = timeMs % everyMs;
  return {
    walkedMs: Math.floor(timeMs / everyMs) * walkMs + Math.min(elapsed, walkMs),
    restedMs: elapsed >= walkMs ? elapsed - walkMs : undefined,
  };
}

const SHOWS = { everyMs: 72_000, fromMs: 8000, lastsMs: 10_000 };

/**
 * A companion that knows tricks stops for one of them for 10 seconds in every 72, which falls within a rest. This gives
 * the time that was not spent on tricks, and during one, how many came before it and how many seconds it has lasted.
 */
export function withTricks(timeMs: number): { freeMs: number; show?: { turn: number; second: number } } {
  const { everyMs, fromMs, lastsMs } = SHOWS;
  const [turn, shownMs] = [Math.floor(timeMs / everyMs), (timeMs % everyMs) - fromMs];
  return {
    freeMs: timeMs - turn * lastsMs - clamp(shownMs, 0, lastsMs),
    show: shownMs >= 0 && shownMs < lastsMs ? { turn, second: Math.floor(shownMs / 1000) } : undefined,
  };
}
