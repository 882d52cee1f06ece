import { Failure } from '../../../../core/failure.js';
import { seedRandom } from '../../../../core/random.js';
import type { Sliced } from '../../../../core/sliced.js';
import { mean } from '../../../../core/sum.js';
import { cellsOfColour, FIRE, WEIGHT } from '../board.js';
import { goalsOf, type Goal, type Level } from '../journey/level.js';
import { bestFirst, numberedSeeds, playOut, resultOf, starsFrom } from '../journey/measure.js';
import { greedy, searcher } from '../journey/strategies.js';
import { writeLevel } from '../journey/write.js';
import { draftLevel, OUT_OF_REACH, type Feature } from './draft.js';
import { gradeOfDraft, type Grade } from './grades.js';
import type { Outline } from './outlines.js';

/** What is asked of the generator. */
export interface Recipe {
  seed: string;
  outline: Outline;
  /** A place in `GRADES`. */
  grade: number;
  feature: Feature;
}

const DEALS = { sizing: 4, search: 20, greedy: 12 };
/** A level of more moves would outlast a break. */
const MOST_MOVES = 45;
/** The greedy player's luck may raise a limit this far. */
const MOST_FOR_GREEDY = 38;
const MOST_DRAFTS = 24;
/** On some outlines a ring is too rare, however easy the rest is made. */
const DRAFTS_WITH_BLASTS = 4;
/** Each goal is this share of what the search did for it, since all of them must be met in one game. */
const GOAL_SHARE = 0.9;
/** New flames come in at the top, and a long supply of them would keep every move up there. */
const FIRE_SHARE = 0.6;
/** The limit is at least this many standard deviations above the search's mean. */
const DEVIATIONS = 2.6;
/** A short level leaves no room to recover from one bad move. */
const LEAST_MOVES = 20;
/** The search never overlooks a ring, and people do. */
const MOVES_FOR_RINGS = 5;

/** Sets each goal from how far the search gets with it in the draft's few moves. */
function* withGoals(draft: Level): Sliced<Level> {
  const ends: Level['goals'][] = [];
  for (const seed of numberedSeeds(DEALS.sizing))
    ends.push((yield* playOut(draft, searcher, seed)).attempt.left);
  const least: Partial<Record<Goal, number>> = {
    weights: cellsOfColour(draft.board, WEIGHT).length,
    fire: cellsOfColour(draft.board, FIRE).length,
    blasts: 2,
  };
  // Loops clear many dots on the way, so a smaller goal would be met unnoticed.
  const leastDots = 5 * Math.max(3, Math.floor(draft.goals.loops * 0.7));
  const goals = { ...draft.goals };
  for (const goal of goalsOf(draft).filter((goal) => draft.goals[goal] === OUT_OF_REACH)) {
    const done =
      (goal === 'fire' ? FIRE_SHARE : GOAL_SHARE) * mean(ends.map((left) => OUT_OF_REACH - left[goal]));
    const step = done > 15 || !least[goal] ? 5 : 1;
    goals[goal] = Math.max(least[goal] ?? leastDots, Math.round(done / step) * step);
  }
  return { ...draft, goals, moves: MOST_MOVES };
}

/** Twenty deals seldom show the worst one, so the limit is set from their spread as well. */
function safeLimit(results: readonly number[]): number {
  const average = mean(results);
  const deviation = Math.sqrt(mean(results.map((moves) => (moves - average) * (moves - average))));
  return Math.ceil(Math.max(...results, average + deviation * DEVIATIONS));
}

function* greedyLimit(level: Level, { greedyShare }: Grade): Sliced<number> {
  if (greedyShare === 0) return 0;
  const results: number[] = [];
  for (const seed of numberedSeeds(DEALS.greedy)) results.push(resultOf(yield* playOut(level, greedy, seed)));
  return bestFirst(results)[Math.ceil(greedyShare * DEALS.greedy) - 1];
}

/** The level with its limit and its stars, or undefined if it is too hard for its grade or leaves too much to luck. */
function* withLimits(level: Level, grade: Grade, ownSeed: string): Sliced<Level | undefined> {
  const forGreedy = yield* greedyLimit(level, grade);
  if (forGreedy > MOST_FOR_GREEDY) return undefined;
  const results: number[] = [];
  // The recipe's own seed is the deal that everyone gets in a daily game.
  for (const seed of [ownSeed, ...numberedSeeds(DEALS.search)]) {
    const result = resultOf(yield* playOut(level, searcher, seed));
    results.push(result);
    if (result === Infinity || safeLimit(results) > MOST_MOVES) return undefined;
  }
  const wanted = Math.max(
    LEAST_MOVES,
    safeLimit(results),
    forGreedy,
    Math.ceil(mean(results) * grade.margin),
  );
  const moves = Math.min(MOST_MOVES, wanted + (level.goals.blasts > 0 ? MOVES_FOR_RINGS : 0));
  return { ...level, moves, stars: starsFrom(bestFirst(results.slice(1)), { moves }) };
}

/**
 * Makes a level, and returns its file.
 *
 * Nothing here knows how hard ice or fire is on a given board. A draft gets its pieces by chance, and the search
 * plays it a few times to size the goals. It then plays twenty deals, which give the limit and the stars as they
 * do for the journey. A draft that would need too many moves is dropped, and the next is shorter or of an easier grade.
 *
 * All work is counted in deals and drafts, never in time, so a recipe gives the same level on any machine. Past
 * daily games depend on that: a change to this folder or to the search must leave their levels as they are.
 */
export function* generateLevel({ seed, outline, grade: place, feature }: Recipe): Sliced<string> {
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const grade = gradeOfDraft(place, draft);
    const about = feature === 'blasts' && draft >= DRAFTS_WITH_BLASTS ? 'loops' : feature;
    const sized = yield* withGoals(draftLevel(outline, grade, about, seedRandom(`${seed} ${draft}`)));
    const level = yield* withLimits(sized, grade, seed);
    if (level) return writeLevel(level);
  }
  throw new Failure(`No fair level was found for the seed ${seed}.`);
}
