import * as v from 'valibot';
import { sumBy } from '../../core/sum.js';
import type { GameContext } from '../../arcade/game.js';
import { Count } from '../../arcade/rules/bounds.js';
import type { Bank } from '../../arcade/rules/rules.js';
import { bankFormat } from '../../arcade/stores/game-data.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { CROSSINGS_A_LAND, LANDS, type Land } from './rules/lands.js';
import {
  afterCrossing,
  doneCount,
  FIRST_MISSIONS,
  type Mission,
  type OpenMission,
} from './rules/missions.js';
import type { Crossing } from './rules/play.js';
import { RANK_HONEY, rankOf, type Rank } from './rules/ranks.js';
import type { BridgeState } from './rules/state.js';

export type Lesson = 'drop' | 'under' | 'up';

const ProgressSchema = v.object({
  missions: v.pipe(v.array(v.object({ number: Count, progress: Count })), v.length(FIRST_MISSIONS.length)),
  /** For each mode, the most crossings of a run that had no help. */
  bestPillars: v.record(v.string(), Count),
  /** How many of the Adventure's lands have been reached. */
  lands: Count,
  learned: v.array(v.string()),
});
type ProgressFile = v.InferOutput<typeof ProgressSchema>;

const PROGRESS_FORMAT: Format<ProgressFile> = {
  folder: 'data',
  name: 'bridge-progress.json',
  version: 1,
  schema: ProgressSchema,
  collections: ['bestPillars', 'learned'],
  empty: () => ({ missions: FIRST_MISSIONS, bestPillars: {}, lands: 1, learned: [] }),
};

/** What one crossing has earned. */
export interface Reward {
  met: Mission[];
  newRank?: Rank;
  honey: number;
}

function withReach(
  file: ProgressFile,
  mode: string,
  { crossings, isGuided, adventure }: BridgeState,
): ProgressFile {
  // A daily game stays in one land, and is another game each day.
  if (adventure?.only) return file;
  const reached = adventure ? Math.floor((adventure.skipped + crossings) / CROSSINGS_A_LAND) + 1 : 0;
  const isBest = !isGuided && adventure?.chance !== 'used' && crossings > (file.bestPillars[mode] ?? 0);
  return {
    ...file,
    lands: Math.max(file.lands, Math.min(LANDS.length, reached)),
    bestPillars: isBest ? { ...file.bestPillars, [mode]: crossings } : file.bestPillars,
  };
}

/** A player's missions, best pillars, lands and lessons. */
export class BridgeProgress {
  private readonly store: Store<ProgressFile>;
  private readonly bank: Store<Bank>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.store = files.store(PROGRESS_FORMAT);
    this.bank = files.store(bankFormat('bridge'));
  }

  get missions(): readonly OpenMission[] {
    return this.store.read().missions;
  }

  get rank(): Rank {
    return rankOf(doneCount(this.missions));
  }

  get lands(): Land[] {
    return LANDS.slice(0, this.store.read().lands);
  }

  get bestPillars(): Readonly<Record<string, number | undefined>> {
    return this.store.read().bestPillars;
  }

  get learned(): readonly string[] {
    return this.store.read().learned;
  }

  learn(lesson: Lesson): void {
    this.store.updateOrRemember((file) =>
      file.learned.includes(lesson) ? file : { ...file, learned: [...file.learned, lesson] },
    );
  }

  /** Notes how far a run has come. */
  noteReach(mode: string, state: BridgeState): void {
    this.store.updateOrRemember((file) => withReach(file, mode, state));
  }

  /** Stores and pays at once, so that a run that is left or started again loses nothing. */
  noteCrossing(mode: string, state: BridgeState, crossing: Crossing): Reward {
    let met: Mission[] = [];
    const { missions } = this.store.updateOrRemember((file) => {
      const after = afterCrossing(file.missions, crossing);
      met = after.met;
      return { ...withReach(file, mode, state), missions: after.open };
    });
    const [before, now] = [rankOf(doneCount(missions) - met.length), rankOf(doneCount(missions))];
    const newRank = now.level > before.level ? now : undefined;
    const honey = (newRank ? RANK_HONEY : 0) + sumBy(met, (mission) => mission.honey);
    if (honey > 0) this.bank.updateOrRemember((bank) => ({ ...bank, honey: (bank.honey ?? 0) + honey }));
    return { met, newRank, honey };
  }
}
