import * as v from 'valibot';
import { Store } from '../../storage/store.js';
import { CAMPAIGN } from './campaign.js';
import { RULES_VERSION } from './rules/feel.js';
import type { Level } from './rules/level.js';
import type { Route } from './rules/state.js';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A level's bests. `stars` are the places, in the level's own order, of all that were ever found. */
const BestSchema = v.looseObject({ score: Count, ticks: Count, stars: v.array(Count) });
const GhostSchema = v.object({
  rules: v.number(),
  fingerprint: v.number(),
  ticks: Count,
  route: v.array(v.tuple([Count, v.string()])),
});

export type Best = Pick<v.InferOutput<typeof BestSchema>, 'score' | 'ticks' | 'stars'>;

// Both are kept by a level's mode: its id in the campaign, or its file's name.
const progress = new Store<{ levels: Record<string, Best> }>({
  folder: 'data',
  name: 'hop-progress.json',
  version: 1,
  schema: v.object({ levels: v.record(v.string(), BestSchema) }),
  collections: ['levels'],
  empty: () => ({ levels: {} }),
});

const ghosts = new Store<{ ghosts: Record<string, v.InferOutput<typeof GhostSchema>> }>({
  folder: 'data',
  name: 'hop-ghosts.json',
  version: 1,
  schema: v.object({ ghosts: v.record(v.string(), GhostSchema) }),
  collections: ['ghosts'],
  empty: () => ({ ghosts: {} }),
});

export function readBests(): Readonly<Record<string, Best | undefined>> {
  return progress.read().levels;
}

/** Levels unlock in turn. */
export function unlockedCount(): number {
  const bests = readBests();
  return Math.min(CAMPAIGN.length, CAMPAIGN.findLastIndex((id) => bests[id]) + 2);
}

export function recordFinish(mode: string, finish: Best): void {
  progress.updateOrRemember(({ levels }) => {
    const old = levels[mode] ?? finish;
    const best = {
      ...old,
      score: Math.max(old.score, finish.score),
      ticks: Math.min(old.ticks, finish.ticks),
      stars: [...new Set([...old.stars, ...finish.stars])].sort((a, b) => a - b),
    };
    return { levels: { ...levels, [mode]: best } };
  });
}

/** The fastest whole run, unless the level or the rules have changed since it was made. */
export function readGhost(mode: string, level: Level): { ticks: number; route: Route } | undefined {
  const ghost = ghosts.read().ghosts[mode];
  if (ghost?.rules !== RULES_VERSION || ghost.fingerprint !== level.fingerprint) return undefined;
  return { ticks: ghost.ticks, route: ghost.route as Route };
}

export function recordGhost(mode: string, level: Level, ticks: number, route: Route): void {
  if (ticks >= (readGhost(mode, level)?.ticks ?? Infinity)) return;
  const ghost = { rules: RULES_VERSION, fingerprint: level.fingerprint, ticks, route };
  ghosts.updateOrRemember((current) => ({ ghosts: { ...current.ghosts, [mode]: ghost } }));
}
