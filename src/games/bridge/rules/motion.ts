import { REACH } from './lands.js';
import { HERO, judge, rightOf, type Pillar, type Verdict } from './pillars.js';
import type { BridgeState } from './state.js';

/** Milliseconds for each unit, or for each degree of a turn. */
const PACE = { stretch: 4, turn: 4, walk: 4, slide: 2, fall: 2 };
/** From the middle of the waiting hero to the edge of the pillar. */
const STAND_BACK = 14;
/** The stick stops growing here, well past the farthest pillar. */
export const LONGEST_STICK = 240;
const FALL_DEPTH = 260;

const standingPlace = (pillar: Pillar): number => rightOf(pillar) - Math.min(STAND_BACK, pillar.width / 2);

/** Milliseconds for each unit that the stick grows. */
export const growthMsOf = ({ adventure }: BridgeState): number => adventure?.gap.growthMs ?? PACE.stretch;

export function stickLength(state: BridgeState): number {
  if (state.phase !== 'stretching' || !state.held) return state.stick;
  return Math.min(LONGEST_STICK, state.stick + (state.now - state.since) / growthMsOf(state));
}

/** Only meaningful once the stick has come down, which stops a drifting pillar. */
export function verdictOf(state: BridgeState): Verdict {
  return judge(rightOf(state.here) + state.stick, state.next);
}

/** The stick has missed or the hero has bumped into something, and all that is left is the walk and the fall. */
export function hasMissed(state: BridgeState): boolean {
  if (state.adventure?.bumped) return true;
  const isDown = state.phase === 'walking' || state.phase === 'falling';
  return isDown && ['short', 'long'].includes(verdictOf(state));
}

/** What the hero will walk into if he stays on his side of the stick, and where. */
export function bumpAhead({
  adventure,
  next,
}: BridgeState): { into: 'pillar' | 'wasp'; at: number } | undefined {
  if (!adventure) return undefined;
  const { isUnder, flippedAt, gap } = adventure;
  if (isUnder) return { into: 'pillar', at: next.left - HERO.width / 2 };
  if (gap.wasp === undefined || flippedAt > gap.wasp + REACH.wasp) return undefined;
  return { into: 'wasp', at: Math.max(flippedAt, gap.wasp - REACH.wasp) };
}

/** There is still time to change sides. */
export const isOverGap = (state: BridgeState): boolean =>
  positionsOf(state).heroX < state.next.left - HERO.width / 2;

/** Where the walk ends: on the next pillar, or at the tip of the stick and clear of both pillars. */
function walkEnd(state: BridgeState): number {
  const edge = rightOf(state.here);
  const tip = edge + state.stick;
  switch (verdictOf(state)) {
    case 'short':
      return Math.min(Math.max(tip, edge + HERO.width), state.next.left - HERO.width);
    case 'long':
      return Math.max(tip, rightOf(state.next) + HERO.width);
    default:
      return bumpAhead(state)?.at ?? standingPlace(state.next);
  }
}

/** How far the view has to slide after the latest crossing. */
function slideLength({ here, behind }: BridgeState): number {
  return rightOf(here) - rightOf(behind.at(-1)?.pillar ?? here);
}

/** How long the phase lasts, in milliseconds. */
export function phaseLength(state: BridgeState): number {
  switch (state.phase) {
    case 'turning':
      return 90 * PACE.turn;
    case 'walking':
      return (walkEnd(state) - standingPlace(state.here)) * (state.adventure?.gap.walkMs ?? PACE.walk);
    case 'transitioning':
      return slideLength(state) * PACE.slide;
    case 'falling':
      return FALL_DEPTH * PACE.fall;
    default:
      return Infinity;
  }
}

/** Where everything that moves is now. */
export interface Positions {
  /** From 0 to 1 through a phase that ends by itself. */
  progress: number;
  /** The place in the world that the view is pinned to: at rest, the foot of the stick. */
  camera: number;
  heroX: number;
  heroDrop: number;
  isUnder: boolean;
  /** Degrees from upright: 90 lies flat and 180 hangs down. */
  stickAngle: number;
}

export function positionsOf(state: BridgeState): Positions {
  const progress = Math.min(1, (state.now - state.since) / phaseLength(state));
  const camera = rightOf(state.here);
  const heroX = standingPlace(state.here);
  const isUnder = state.adventure?.isUnder ?? false;
  const rest = { progress, camera, heroX, heroDrop: 0, isUnder: false, stickAngle: 0 };
  switch (state.phase) {
    case 'turning':
      return { ...rest, stickAngle: 90 * progress };
    case 'walking': {
      const x = heroX + (walkEnd(state) - heroX) * progress;
      return { ...rest, stickAngle: 90, heroX: x, isUnder: isUnder && x >= camera + HERO.width / 2 };
    }
    case 'transitioning':
      return { ...rest, camera: camera - slideLength(state) * (1 - progress) };
    case 'falling': {
      const stickAngle = state.adventure?.bumped
        ? 90
        : Math.min(180, 90 + (state.now - state.since) / PACE.turn);
      return { ...rest, stickAngle, isUnder, heroX: walkEnd(state), heroDrop: FALL_DEPTH * progress };
    }
    default:
      return rest;
  }
}
