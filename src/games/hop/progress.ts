import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import { Count } from '../../arcade/rules/bounds.js';
import { fits } from '../../arcade/rules/match.js';
import type { Recording } from '../../arcade/rules/rules.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { CAMPAIGN } from './campaign.js';
import type { Level } from './rules/level.js';
import { hopRules } from './rules/rules.js';
import { ACTIONS, type Route } from './rules/state.js';

/** A level's bests. `stars` are the places, in the level's own order, of all that were ever found. */
const BestSchema = v.looseObject({ score: Count, ticks: Count, stars: v.array(Count) });
const GhostSchema = v.object({
  rules: v.number(),
  fingerprint: v.optional(v.number()),
  ticks: Count,
  route: v.array(v.tuple([Count, v.picklist(ACTIONS)])),
});

export type Best = Pick<v.InferOutput<typeof BestSchema>, 'score' | 'ticks' | 'stars'>;
type BestsFile = { levels: Record<string, Best> };
type GhostsFile = { ghosts: Record<string, v.InferOutput<typeof GhostSchema>> };

const BESTS: Format<BestsFile> = {
  folder: 'data',
  name: 'hop-progress.json',
  version: 1,
  schema: v.object({ levels: v.record(v.string(), BestSchema) }),
  collections: ['levels'],
  empty: () => ({ levels: {} }),
};

const GHOSTS: Format<GhostsFile> = {
  folder: 'data',
  name: 'hop-ghosts.json',
  version: 1,
  schema: v.object({ ghosts: v.record(v.string(), GhostSchema) }),
  collections: ['ghosts'],
  empty: () => ({ ghosts: {} }),
};

/** Bests and ghosts, by a level's mode: its id in the campaign, or its file's name. */
export class Progress {
  private readonly levels: Store<BestsFile>;
  private readonly ghosts: Store<GhostsFile>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.levels = files.store(BESTS);
    this.ghosts = files.store(GHOSTS);
  }

  bests(): Readonly<Record<string, Best | undefined>> {
    return this.levels.read().levels;
  }

  /** Levels unlock in turn. */
  unlockedCount(): number {
    const bests = this.bests();
    return Math.min(CAMPAIGN.length, CAMPAIGN.findLastIndex((id) => bests[id]) + 2);
  }

  addFinish(mode: string, finish: Best): void {
    this.levels.updateOrRemember(({ levels }) => {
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
  ghost(mode: string, level: Level): Recording | undefined {
    const stored = this.ghosts.read().ghosts[mode];
    if (!stored) return undefined;
    const { rules: rulesVersion, fingerprint, route: log, ticks: time } = stored;
    const ghost = { rulesVersion, fingerprint, setup: { mode, seed: '' }, log, time };
    return fits(hopRules(level), ghost) ? ghost : undefined;
  }

  addRun(level: Level, { rulesVersion, fingerprint, setup, log, time }: Recording): void {
    // A run from a snapshot has no log from the start.
    if (setup.snapshot || time >= (this.ghost(setup.mode, level)?.time ?? Infinity)) return;
    const ghost = { rules: rulesVersion, fingerprint, ticks: time, route: log as Route };
    this.ghosts.updateOrRemember(({ ghosts }) => ({ ghosts: { ...ghosts, [setup.mode]: ghost } }));
  }
}
