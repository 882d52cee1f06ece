import * as v from 'valibot';
import { sumBy } from '../../core/sum.js';
import type { GameContext } from '../../arcade/game.js';
import { Count, wholeNumber } from '../../arcade/rules/bounds.js';
import type { Fields, Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { JOURNEY, LAND_LEVELS, landOf, placeOf } from './journey.js';
import { starsEarned } from './rules/journey/attempt.js';
import { MOST_STARS } from './rules/journey/level.js';
import { isWon } from './rules/journey/position.js';
import { hadHelp, type DotsState } from './rules/state.js';

/** The most stars, and the fewest moves, with which a level was won. It has no moves if every win had help. */
const BestSchema = v.looseObject({ stars: wholeNumber(1, MOST_STARS), moves: v.optional(Count) });

export type Best = Pick<v.InferOutput<typeof BestSchema>, 'stars' | 'moves'>;
export type Bests = Record<string, Best | undefined>;

interface ProgressFile {
  levels: Record<string, Best>;
  /** Format 1 let help set a best, and its bests have not yet been compared with the rounds that set them. */
  isUnchecked?: boolean;
}

const FORMAT: Format<ProgressFile> = {
  folder: 'data',
  name: 'dots-journey.json',
  version: 2,
  migrations: { 1: (fields): Fields => ({ ...fields, isUnchecked: true }) },
  schema: v.object({ levels: v.record(v.string(), BestSchema), isUnchecked: v.optional(v.boolean()) }),
  collections: ['levels'],
  empty: () => ({ levels: {} }),
};

const WITH_HELP: Best = { stars: 1 };

/** The state at the end of a round of a level. */
export interface Result {
  id: string;
  state: DotsState;
}

const placesIn = (bests: Bests): number[] => Object.keys(bests).flatMap((id) => placeOf(id) ?? []);

export const levelsWonIn = (bests: Bests): number => placesIn(bests).length;

export const starsIn = (bests: Bests): number =>
  sumBy(Object.entries(bests), ([id, best]) => (placeOf(id) === undefined ? 0 : best!.stars));

/** The place of the last level that is open: the one after the furthest that was won. */
export const furthestIn = (bests: Bests): number =>
  placesIn(bests).reduce((most, place) => Math.max(most, place + 1), 0);

/** How many levels count towards a total: those with files, or all to the end of the land that was reached. */
export const levelsReachedIn = (bests: Bests): number =>
  Math.max(JOURNEY.length, (landOf(furthestIn(bests)) + 1) * LAND_LEVELS);

function winOf(state: DotsState): Best | undefined {
  if (!state.attempt || !isWon(state.attempt)) return undefined;
  return hadHelp(state)
    ? WITH_HELP
    : { stars: starsEarned(state, state.attempt.level), moves: state.movesMade };
}

function better(old: Best, win: Best): Best {
  const moves = win.moves === undefined ? old.moves : Math.min(old.moves ?? Infinity, win.moves);
  return { ...old, stars: Math.max(old.stars, win.stars), moves };
}

/** A best goes only if help is known to have set it. The best of the wins without help takes its place. */
function mended(best: Best, rounds: readonly DotsState[]): Best {
  const wins = rounds.filter(winOf);
  const matching = wins.filter(({ movesMade }) => movesMade === best.moves);
  const isByHelp = best.moves === 0 || (matching.length > 0 && matching.every(hadHelp));
  return isByHelp ? wins.map((state) => winOf(state)!).reduce(better, WITH_HELP) : best;
}

/** Stores a player's best result in each level of the journey. */
export class JourneyProgress {
  private readonly store: Store<ProgressFile>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.store = files.store(FORMAT);
  }

  get isUnchecked(): boolean {
    return this.store.read().isUnchecked === true;
  }

  bests(): Bests {
    return this.store.read().levels;
  }

  addResult({ id, state }: Result): void {
    const win = winOf(state);
    if (win && placeOf(id) !== undefined) this.addWin(id, win);
  }

  addWin(id: string, win: Best): void {
    this.store.updateOrRemember((file) => ({
      ...file,
      levels: { ...file.levels, [id]: better(file.levels[id] ?? win, win) },
    }));
  }

  /** Mends the bests of format 1, given the rounds that are kept with the player's scores. */
  check(kept: readonly Result[]): void {
    const roundsOf = (level: string): DotsState[] =>
      kept.filter(({ id }) => id === level).map(({ state }) => state);
    this.store.updateOrRemember(({ levels }) => ({
      levels: Object.fromEntries(
        Object.entries(levels).map(([id, best]) => [id, mended(best, roundsOf(id))]),
      ),
    }));
  }
}
