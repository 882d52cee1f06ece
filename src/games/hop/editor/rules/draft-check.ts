import type { Sliced } from '../../../../core/sliced.js';
import { TICKS_PER_SECOND } from '../../rules/feel.js';
import { type Check, checkLevel } from '../../rules/routes/check.js';
import { BEAT, RouteSearch } from '../../rules/routes/search.js';
import { findings } from '../../rules/routes/findings.js';
import type { Hero } from '../../rules/state.js';
import { createWorld } from '../../rules/world.js';
import { type Draft, type ProblemMark, marksOf } from './draft.js';

export const Reach = { unknown: 0, passed: 1, stood: 2 } as const;

/** Moves to spend on places that the route did not need. */
const EXPLORING = { effort: 40_000, effortAColumn: 400, slice: 6 };

/** Rows above the level that a bounce can reach. */
const HEADROOM = 20;

/** Runs the checker on one draft, a slice at a time, and holds what it has found so far. */
export class DraftCheck {
  verdict: Check['verdict'] | 'invalid' | 'checking' = 'checking';
  seconds = 0;
  /** The share of its budget that the check has used. */
  spent = 0;
  marks: ProblemMark[];
  isDone = false;
  /** Once this is true, a cell that was not reached is probably out of reach. */
  hasExplored = false;
  /** For each cell of the level and of the sky above it. */
  private readonly reach: Uint8Array;
  /** The search, which can be paused and resumed. */
  readonly work = this.search();

  constructor(readonly draft: Draft) {
    const { level, mistakes } = draft;
    this.reach = new Uint8Array(level.width * (HEADROOM + level.height));
    this.marks = marksOf(draft, [...mistakes, ...level.warnings]);
    if (mistakes.length > 0) this.verdict = 'invalid';
  }

  /** Whether the hero has been in this cell of the document. */
  reachAt(x: number, y: number): number {
    const { right, top } = this.draft.bounds;
    return (x >= 0 && x < right && this.reach[(y - top + HEADROOM) * right + x]) || Reach.unknown;
  }

  private readonly visit = ({ x, y, grounded }: Hero): void => {
    const { width } = this.draft.level;
    const feet = Math.ceil(y - 0.01) - 1 + HEADROOM;
    if (x < 0 || x >= width) return;
    const id = feet * width + Math.floor(x);
    if (feet >= 0) this.reach[id] = Math.max(this.reach[id], grounded ? Reach.stood : Reach.passed);
    if (feet >= 1) this.reach[id - width] ||= Reach.passed;
  };

  /** The two searches take turns, so that neither waits for the other. */
  private *search(): Sliced<void> {
    let searches = [this.check(), this.explore()];
    while (searches.length > 0) {
      searches = searches.filter((search) => !search.next().done);
      yield 0;
    }
    this.isDone = true;
  }

  private *check(): Sliced<void> {
    const { level, mistakes } = this.draft;
    if (mistakes.length > 0) return;
    const search = checkLevel(level, { treasure: true, onTick: this.visit });
    let slice = search.next();
    for (; !slice.done; slice = search.next()) yield (this.spent = slice.value);
    const check = slice.value;
    this.verdict = check.verdict;
    this.seconds = Math.ceil(check.ticks / TICKS_PER_SECOND);
    this.marks = marksOf(this.draft, [...new Set([...findings(level, check), ...level.warnings])]);
  }

  /** The check stops at its verdict, so a second search with no goal finds all that can be reached. */
  private *explore(): Sliced<void> {
    const { level } = this.draft;
    const search = new RouteSearch(level, createWorld(level, { bare: true }), BEAT, () => 0, this.visit);
    const budget = level.start.x < 0 ? 0 : EXPLORING.effort + EXPLORING.effortAColumn * level.width;
    for (let turn = 1; search.effort < budget && search.advance() !== 'exhausted'; turn++)
      if (turn % EXPLORING.slice === 0) yield 0;
    this.hasExplored = true;
  }
}
