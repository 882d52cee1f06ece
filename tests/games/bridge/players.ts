import { REACH } from '../../../src/games/bridge/rules/lands.js';
import { positionsOf } from '../../../src/games/bridge/rules/motion.js';
import { HERO, pillarAt, rightOf } from '../../../src/games/bridge/rules/pillars.js';

const TURN_MS = 360;

/** Lays a stick on the middle of the next pillar, and stops as it lands. */
export function layStick(match, offBy = 0) {
  const { state } = match;
  const growthMs = state.adventure?.gap.growthMs ?? 4;
  const missAt = (ms) => {
    const { left, width } = pillarAt(state.next, match.time + ms + TURN_MS);
    return rightOf(state.here) + ms / growthMs - left - width / 2 - offBy;
  };
  let ms = 0;
  while (missAt(ms) < 0) ms++;
  match.act('press');
  match.advance(match.time + ms);
  match.act('release');
  match.advance(match.time + TURN_MS);
}

export function walkTo(match, x) {
  const { walkMs } = match.state.adventure.gap;
  match.advance(match.time + Math.max(0, Math.floor((x - positionsOf(match.state).heroX) * walkMs)));
}

export function settle(match) {
  while (match.state.phase !== 'waiting' && !match.state.over) match.advance(match.time + 50);
}

/** Goes under at once, and comes up `lateMs` after the very last place where he could need to be under. */
export function crossForHoney(match, lateMs = 0, offBy = 0) {
  const { drops, wasp } = match.state.adventure.gap;
  const last = Math.max(...drops.map((x) => x + REACH.drop), (wasp ?? -Infinity) + REACH.wasp + 1);
  layStick(match, offBy);
  if (last > -Infinity) {
    match.advance(match.time + lateMs);
    match.act('under');
    walkTo(match, last);
    match.advance(match.time + lateMs);
    match.act('up');
  }
  settle(match);
}

export const wallOf = ({ next }) => next.left - HERO.width / 2;
