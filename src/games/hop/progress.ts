import * as v from 'valibot';
import { sumBy } from '../../core/sum.js';
import type { GameContext } from '../../arcade/game.js';
import { Count } from '../../arcade/rules/bounds.js';
import { MOST_REPLAYED } from '../../arcade/rules/match.js';
import type { Recording, Rules } from '../../arcade/rules/rules.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { CAMPAIGN, editionOf, ROAD, WORLDS } from './campaign.js';
import { RULES_VERSION } from './rules/feel.js';
import type { Level } from './rules/level.js';
import { replay } from './rules/rules.js';
import { ACTIONS, type Route } from './rules/state.js';
import { createWorld } from './rules/world.js';

const BestSchema = v.looseObject({
  score: Count,
  /** Missing until the flag has been reached with no assist. */
  ticks: v.optional(Count),
  /** The places, in the level's own order, of all that were ever found. */
  stars: v.array(Count),
  /** Its secret exit was found. */
  secret: v.optional(v.boolean()),
});
const GhostSchema = v.object({
  rules: v.number(),
  fingerprint: v.optional(v.number()),
  ticks: Count,
  route: v.array(v.tuple([Count, v.picklist(ACTIONS)])),
});

export type Best = Pick<v.InferOutput<typeof BestSchema>, 'score' | 'ticks' | 'stars' | 'secret'>;
export type Bests = Readonly<Record<string, Best | undefined>>;
type Ghost = v.InferOutput<typeof GhostSchema>;
type BestsFile = { levels: Record<string, Best> };
type GhostsFile = { ghosts: Record<string, Ghost> };

export const starsIn = (bests: Bests): number => sumBy(CAMPAIGN, (id) => bests[id]?.stars.length ?? 0);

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

/**
 * The key for the ghost of an earlier version of a level, which is kept in case the edit is undone. It cannot
 * clash with a mode, since no file's name holds a slash.
 */
const retiredKeyOf = (mode: string, fingerprint?: number): string => `${mode}/${fingerprint}`;

const recordingOf = (mode: string, { rules, route, ticks }: Ghost, fingerprint?: number): Recording => ({
  rulesVersion: rules,
  fingerprint,
  setup: { mode, seed: '' },
  log: route,
  time: ticks,
});

function stillRuns({ rules, fingerprint, route, ticks }: Ghost, level: Level): boolean {
  if (rules !== RULES_VERSION || ticks > MOST_REPLAYED) return false;
  if ((fingerprint ?? level.fingerprint) === level.fingerprint) return true;
  const { status, bySecret, tick } = replay(level, createWorld(level), route, ticks);
  return status === 'won' && !bySecret && tick === ticks;
}

/** The key of the bests that were made on this content, in whatever file. It cannot clash with a file's name. */
const contentKey = (fingerprint: number): string => `level/${fingerprint}`;

function better(old: Best | undefined, finish: Best): Best {
  if (!old) return finish;
  const times = [old.ticks, finish.ticks].filter((ticks) => ticks !== undefined);
  return {
    ...old,
    ...finish,
    score: Math.max(old.score, finish.score),
    ticks: times.length > 0 ? Math.min(...times) : undefined,
    stars: [...new Set([...old.stars, ...finish.stars])].sort((a, b) => a - b),
  };
}

/**
 * Bests and ghosts, by a level's mode: its id in the campaign, or its file's name. The bests of a file belong to
 * its content instead. So a level that is rewritten starts with none, and has them again if the edit is undone.
 */
export class HopProgress {
  private readonly levels: Store<BestsFile>;
  private readonly ghosts: Store<GhostsFile>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.levels = files.store(BESTS);
    this.ghosts = files.store(GHOSTS);
  }

  bests(): Bests {
    return this.levels.read().levels;
  }

  stars(): number {
    return starsIn(this.bests());
  }

  /** How many more stars it takes to open the world that begins with this level. */
  starsLacking(id: string): number {
    const { stars = 0 } = WORLDS.find(({ levels }) => levels[0] === id) ?? {};
    return Math.max(0, stars - this.stars());
  }

  /** The levels of the road unlock in turn. */
  unlockedCount(): number {
    const bests = this.bests();
    const finished = ROAD.findLastIndex((id) => bests[id]) + 1;
    return finished === ROAD.length || this.starsLacking(ROAD[finished]) > 0 ? finished : finished + 1;
  }

  bestOf(mode: string, level: Level): Best | undefined {
    const key = this.keyOf(mode, level);
    return this.bests()[key];
  }

  /** The level is needed unless it is one of the campaign. */
  addFinish(mode: string, finish: Best, level?: Level): void {
    const key = level ? this.keyOf(mode, level) : mode;
    this.levels.updateOrRemember(({ levels }) => ({
      levels: { ...levels, [key]: better(levels[key], finish) },
    }));
  }

  private keyOf(mode: string, level: Level): string {
    if (CAMPAIGN.includes(mode)) return mode;
    this.moveToContent(mode, level);
    return contentKey(level.fingerprint);
  }

  /**
   * The last release kept a file's bests under its name. They go to the content on which the best time was made,
   * as the ghost with that time shows. With no such ghost, nothing says that the level has changed.
   */
  private moveToContent(mode: string, level: Level): void {
    const old = this.bests()[mode];
    if (!old) return;
    const [, ghost] =
      Object.entries(this.ghosts.read().ghosts).find(
        ([key, { ticks, fingerprint }]) =>
          [mode, retiredKeyOf(mode, fingerprint)].includes(key) && ticks === old.ticks,
      ) ?? [];
    const key = contentKey(ghost?.fingerprint ?? level.fingerprint);
    this.levels.updateOrRemember(({ levels: { [mode]: moved = old, ...levels } }) => ({
      levels: { ...levels, [key]: better(levels[key], moved) },
    }));
  }

  /**
   * The fastest whole run. One made before the level changed counts if it still reaches the flag as it did. In
   * the campaign it counts anyway, and keeps the fingerprint of the edition that it was made on.
   */
  ghost(mode: string, level: Level): Recording | undefined {
    const { ghosts } = this.ghosts.read();
    const replayable = (ghost: Ghost | undefined): Recording[] => {
      if (!ghost) return [];
      if (stillRuns(ghost, level)) return [recordingOf(mode, ghost, level.fingerprint)];
      const edition = CAMPAIGN.includes(mode) && editionOf(mode, ghost.fingerprint);
      return edition && stillRuns(ghost, edition) ? [recordingOf(mode, ghost, edition.fingerprint)] : [];
    };
    return [ghosts[mode], ghosts[retiredKeyOf(mode, level.fingerprint)]]
      .flatMap(replayable)
      .sort((one, other) => one.time - other.time)[0];
  }

  /** The fastest time trial through several levels, if it was made by these rules. */
  runGhost(
    mode: string,
    { version, fingerprint }: Pick<Rules, 'version' | 'fingerprint'>,
  ): Recording | undefined {
    const ghost = this.ghosts.read().ghosts[mode];
    const isPlayable =
      ghost?.rules === version && ghost.fingerprint === fingerprint && ghost.ticks <= MOST_REPLAYED;
    return isPlayable ? recordingOf(mode, ghost, fingerprint) : undefined;
  }

  /** Whether it has a ghost, whether or not that still fits. */
  hasGhost(mode: string): boolean {
    return this.ghosts.read().ghosts[mode] !== undefined;
  }

  addRun(level: Level, recording: Recording): void {
    this.addGhost(recording, this.ghost(recording.setup.mode, level));
  }

  addTimedRun(recording: Recording): void {
    const { setup, rulesVersion: version, fingerprint } = recording;
    this.addGhost(recording, this.runGhost(setup.mode, { version, fingerprint }));
  }

  private addGhost({ rulesVersion, fingerprint, setup, log, time }: Recording, best?: Recording): void {
    const { mode } = setup;
    // A run from a snapshot has no log from the start.
    if (setup.snapshot || time >= (best?.time ?? Infinity)) return;
    const ghost = { rules: rulesVersion, fingerprint, ticks: time, route: log as Route };
    this.ghosts.updateOrRemember(({ ghosts }) => {
      const old = ghosts[mode];
      // Each generated level is another level, and not a change to the one before.
      const isRetired = old && old.fingerprint !== fingerprint && setup.level === undefined;
      return {
        ghosts: {
          ...ghosts,
          ...(isRetired && { [retiredKeyOf(mode, old.fingerprint)]: old }),
          [mode]: ghost,
        },
      };
    });
  }
}
