import * as v from 'valibot';
import { Store } from '../storage/store.js';
import type { GameInfo } from './game.js';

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

const store = new Store<{ scores: Score[] }>({
  folder: 'data',
  name: 'scores.json',
  version: 1,
  schema: v.object({ scores: v.array(ScoreSchema) }),
  collections: ['scores'],
  empty: () => ({ scores: [] }),
});

function bestFirst(game: Scored, scores: readonly Score[]): Score[] {
  const sign = game.scoring === 'seconds' ? 1 : -1;
  return scores.filter((entry) => entry.game === game.id).sort((a, b) => sign * (a.score - b.score));
}

/** A game's scores, best first; in one mode, if that is given. */
export function scoresOf(game: Scored, mode?: string): Score[] {
  return bestFirst(game, store.read().scores).filter((entry) => mode === undefined || entry.mode === mode);
}

export function assertScoresReadable(): void {
  store.assertReadable();
}

export function recordScore(game: Scored, entry: Score): void {
  store.updateOrRemember(({ scores }) => {
    const all = [...scores, entry];
    const own = bestFirst(game, all).filter(
      ({ mode, player }) => mode === entry.mode && player === entry.player,
    );
    const dropped = own.slice(KEPT);
    return { scores: all.filter((score) => !dropped.includes(score)) };
  });
}

/** The modes that have scores: the game's own in their order, then any others. */
export function scoredModes(game: Scored & Pick<GameInfo, 'modes'>): string[] {
  const played = new Set(scoresOf(game).map(({ mode }) => mode));
  const listed = game.modes.map(({ id }) => id).filter((id) => played.delete(id));
  return [...listed, ...[...played].sort()];
}

export function modeTitle(game: Pick<GameInfo, 'modes'>, mode: string): string {
  return game.modes.find(({ id }) => id === mode)?.title ?? mode;
}

export function formatScore(game: Scored, score: number): string {
  if (game.scoring === 'points') return String(score);
  const tenths = Math.round(score * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
