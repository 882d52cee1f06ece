import type { Figure } from '../art/figure.js';
import type { Camera } from '../rules/camera.js';
import type { Level } from '../rules/level.js';
import type { HopEvent, World } from '../rules/state.js';

/** An event, and the clock when it happened. */
export interface TimedEvent extends HopEvent {
  at: number;
}

/** All that drawing reads. */
export interface LevelFrame {
  level: Level;
  world: World;
  ghost?: World;
  /** The hero in an outfit. */
  heroFigure?: Figure;
  camera: Camera;
  /** In ticks. Unlike the world's own, it runs on after the end. */
  clock: number;
  /** The last few seconds of events, oldest first. */
  recent: readonly TimedEvent[];
}

/** Ticks since an event of one of these types, or Infinity if there was none lately. */
export function since({ recent, clock }: LevelFrame, ...types: HopEvent['type'][]): number {
  return clock - (recent.findLast(({ type }) => types.includes(type))?.at ?? -Infinity);
}

/** Pose `a` for `every` ticks, then pose `b` for as long, and so on. */
export function alternatingPose(ticks: number, every: number): string {
  return Math.floor(ticks / every) % 2 === 0 ? 'a' : 'b';
}
