import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import type { GameInfo } from '../game.js';

const ScoreSchema = v.looseObject({
  game: v.string(),
  mode: v.string(),
  score: v.number(),
  /** Empty where no name was given. */
  player: v.string(),
  at: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.string(),
  assisted: v.boolean(),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
type Scored = Pick<GameInfo, 'id' | 'scoring'>;

/** For each player in each mode, so that one sibling cannot push out another. */
const KEPT = 50;

export const SCORES_FORMAT: Format<{ scores: Score[] }> = {
  folder: 'data',
  name: 'scores.json',
  version: 1,
  schema: v.object({ scores: v.array(ScoreSchema) }),
  collections: ['scores'],
  empty: () => ({ scores: [] }),
};

export function isBetter(game: Scored, score: number, other: number): boolean {
  return game.scoring === 'seconds' ? score < other : score > other;
}

function bestFirst(game: Scored, scores: readonly Score[]): Score[] {
  const sign = game.scoring === 'seconds' ? 1 : -1;
  return scores.filter((entry) => entry.game === game.id).sort((a, b) => sign * (a.score - b.score));
}

export class Scores {
  constructor(readonly store: Store<{ scores: Score[] }>) {}

  /** A game's scores, best first; in one mode, if that is given. */
  of(game: Scored, mode?: string): Score[] {
    return bestFirst(game, this.store.read().scores).filter((entry) => entry.mode === (mode ?? entry.mode));
  }

  /** The modes that have scores: the game's own in their order, then any others. */
  modesOf(game: Scored & Pick<GameInfo, 'modes'>): string[] {
    const played = new Set(this.of(game).map(({ mode }) => mode));
    const listed = game.modes.map(({ id }) => id).filter((id) => played.delete(id));
    return [...listed, ...[...played].sort()];
  }

  add(game: Scored, entry: Score): void {
    this.store.updateOrRemember(({ scores }) => {
      const all = [...scores, entry];
      const dropped = bestFirst(game, all)
        .filter(({ mode, player }) => mode === entry.mode && player === entry.player)
        .slice(KEPT);
      return { scores: all.filter((score) => !dropped.includes(score)) };
    });
  }
}

export function modeTitle(game: Pick<GameInfo, 'modes'>, mode: string): string {
  return game.modes.find(({ id }) => id === mode)?.title ?? mode;
}

export function formatScore(game: Scored, score: number): string {
  if (game.scoring === 'points') return String(score);
  const tenths = Math.round(score * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
