import type { BridgeProgress, Lesson } from './progress.js';
import { canFlip } from './rules/adventure.js';
import { REACH } from './rules/lands.js';
import { growthMsOf, phaseLength, positionsOf, stickLength } from './rules/motion.js';
import { HERO, pillarAt, rightOf } from './rules/pillars.js';
import type { AdventureAction } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import { SecondPress } from './second-press.js';
import type { Banner } from './view/hud.js';

/** In world units: how far short of a pillar's far edge, a wasp or a wall the clock is held. */
const MARGIN = 4;

const NO_RELEASES = 'This terminal cannot tell when you let go.';
const BANNERS = {
  drop: { large: 'PRESS AGAIN', small: `${NO_RELEASES} Space drops the stick.` },
  held: { large: 'PRESS ENTER', small: `${NO_RELEASES} Enter drops the stick.` },
  under: { large: 'FLIP UNDER!', small: 'Press Space or click, to hang under the stick.' },
  up: { large: 'FLIP BACK UP!', small: 'Press Space or click again, or you will hit the pillar.' },
};

interface LessonAhead {
  lesson: Lesson;
  /** Until it holds the clock. */
  ms: number;
}

/**
 * Teaches the drop and the flip, by holding the clock at the last good moment until the player has done them.
 * Only time is held, so the rules and the round's log know nothing of it. A lesson is over once the player
 * has done without it, or for flipping under, has done it at all.
 */
export class Coach {
  /** How the growing stick was begun, if by a key whose release will not be reported. `held` has been seen to repeat. */
  key?: 'tapped' | 'held';
  readonly secondPress = new SecondPress();
  private readonly learned: Set<string>;

  constructor(
    private readonly state: BridgeState,
    private readonly progress: Pick<BridgeProgress, 'learned' | 'learn'>,
    private readonly isWatched: boolean,
  ) {
    this.learned = new Set(progress.learned);
  }

  /** The milliseconds that may pass before a lesson holds the clock. */
  get timeLeft(): number {
    const { state } = this;
    // Where the walk is to be held is known only once the stick has landed.
    if (state.phase === 'turning' && this.teachesUnder) return state.since + phaseLength(state) - state.now;
    return this.ahead?.ms ?? Infinity;
  }

  get isHolding(): boolean {
    return this.ahead?.ms === 0;
  }

  /** What to say in large letters: a lesson, or what drops a stick that has grown past its pillar. */
  get banner(): Banner | undefined {
    const { state, ahead, key } = this;
    const isOvergrown =
      key && state.held && stickLength(state) > rightOf(state.next) - rightOf(state.here) + 30;
    const lesson = ahead?.ms === 0 ? ahead.lesson : isOvergrown ? 'drop' : undefined;
    return lesson && BANNERS[lesson === 'drop' && key === 'held' ? 'held' : lesson];
  }

  knows(lesson: Lesson): boolean {
    return this.isWatched || this.learned.has(lesson);
  }

  /** Hears of an action just before it is made. */
  note(action: AdventureAction): void {
    const { state, isHolding } = this;
    if (action === 'release' && this.key && state.phase === 'stretching' && !this.banner) this.learn('drop');
    if (action === 'under' && canFlip(state)) this.learn('under');
    // Two hurried taps that gather nothing have taught nothing.
    if (action === 'up' && canFlip(state) && state.adventure!.carried > 0 && !isHolding) this.learn('up');
    if (action === 'release' || action === 'suspend') this.key = this.secondPress.doubtfulAt = undefined;
  }

  private get teachesUnder(): boolean {
    return !this.knows('under') && this.state.adventure?.gap.isFirst === true;
  }

  private get ahead(): LessonAhead | undefined {
    const { state } = this;
    const { here, next, adventure } = state;
    const after = (lesson: Lesson, ms: number): LessonAhead => ({ lesson, ms: Math.max(0, Math.floor(ms)) });
    // Only at the first gap, and past the mark, so that the lesson is never worth more than one point.
    if (this.key && state.phase === 'stretching' && state.crossings === 0 && !this.knows('drop')) {
      const edge = next.melt ? rightOf(pillarAt(next, Infinity)) : rightOf(next) - (next.drift?.reach ?? 0);
      const longest = edge - MARGIN - rightOf(here);
      return after('drop', (longest - stickLength(state)) * growthMsOf(state));
    }
    if (!adventure || !canFlip(state)) return undefined;
    const { drops, wasp, walkMs, isFirst } = adventure.gap;
    const msTo = (x: number): number => (x - positionsOf(state).heroX) * walkMs;
    // Passing a wasp earns a point, so only the first one has help.
    if (adventure.isUnder && !this.knows('up') && (wasp === undefined || isFirst))
      return after('up', msTo(next.left - HERO.width / 2 - MARGIN));
    const first = Math.min(...drops, (wasp ?? Infinity) - REACH.wasp - MARGIN);
    return this.teachesUnder && first < Infinity ? after('under', msTo(first)) : undefined;
  }

  private learn(lesson: Lesson): void {
    if (this.knows(lesson)) return;
    this.learned.add(lesson);
    this.progress.learn(lesson);
  }
}
