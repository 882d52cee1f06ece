import * as v from 'valibot';
import type { Fields, Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { RecordingSchema, type Setup } from '../rules/rules.js';

const SaveSchema = v.object({ ...RecordingSchema.entries, hasBegun: v.boolean() });
export type Save = v.InferOutput<typeof SaveSchema>;

/** Format 1 held one round, as a state. It becomes a round that starts from that state. */
function fromState({ round }: Fields): Fields {
  if (round === null) return { rounds: [] };
  const { rulesVersion, setup, time, state, untouched } = round as Fields;
  const from = { ...(setup as Fields), snapshot: { time, state } };
  return { rounds: [{ rulesVersion, setup: from, log: [], time: 0, hasBegun: !untouched }] };
}

export const savesFormat = (game: string): Format<{ rounds: Save[] }> => ({
  folder: 'data',
  name: `save-${game}.json`,
  version: 2,
  migrations: { 1: fromState },
  schema: v.object({ rounds: v.array(SaveSchema) }),
  collections: ['rounds'],
  empty: () => ({ rounds: [] }),
});

/** Daily games and challenges keep coming, so only this many of each are kept beside the newest. */
const EARLIER_KEPT = 3;

const seriesOf = ({ daily, challenge }: Setup): string | undefined =>
  daily ? 'daily' : challenge && 'challenge';

/** Whether a setup is the player's own round of a mode or a level. */
export const isOwnRoundOf = (mode: string, setup: Setup): boolean => !seriesOf(setup) && setup.mode === mode;

/** A day's game, a challenge and a contest with one rival have one save, in whichever language they were begun. */
const belongsTo = (setup: Setup, language: unknown): boolean =>
  seriesOf(setup) !== undefined || setup.contest !== undefined || setup.choices?.language === language;

const sharesPlace = (a: Setup, b: Setup): boolean =>
  a.daily === b.daily &&
  a.contest?.rival === b.contest?.rival &&
  a.challenge?.code === b.challenge?.code &&
  (!!a.daily || a.mode === b.mode) &&
  belongsTo(a, b.choices?.language);

/**
 * One game's unfinished rounds: one for each mode, level or rival, and one for each of the latest daily games
 * and challenges. Each language has its own.
 */
export class Saves {
  constructor(
    private readonly store: Store<{ rounds: Save[] }>,
    private readonly isShown: (setup: Setup) => boolean = () => true,
  ) {}

  /** The saves of a player with these choices. Those in other languages wait until the player goes back to them. */
  offeredWith(choices: Setup['choices']): Saves {
    return new Saves(this.store, (setup) => belongsTo(setup, choices?.language));
  }

  latest(isWanted: (setup: Setup) => boolean = () => true): Save | undefined {
    return this.store.read().rounds.findLast(({ setup }) => this.isShown(setup) && isWanted(setup));
  }

  /** A round that was only looked at does not push out one that was begun. */
  write(save: Save): void {
    this.store.updateOrRemember((file) => {
      const old = file.rounds.find(({ setup }) => sharesPlace(setup, save.setup));
      if (old?.hasBegun && !save.hasBegun) return file;
      const others = file.rounds.filter((other) => other !== old);
      const series = seriesOf(save.setup);
      const earlier = others.filter(({ setup }) => series && seriesOf(setup) === series);
      const kept = earlier.filter(({ hasBegun }) => hasBegun).slice(-EARLIER_KEPT);
      return {
        rounds: [...others.filter((other) => !earlier.includes(other) || kept.includes(other)), save],
      };
    });
  }

  /** Forgets the save of a round that has ended, but not that of another round. */
  clear(ended: Setup): void {
    const isIt = (setup: Setup): boolean => sharesPlace(setup, ended) && setup.seed === ended.seed;
    if (this.latest(isIt))
      this.store.updateOrRemember(({ rounds }) => ({ rounds: rounds.filter(({ setup }) => !isIt(setup)) }));
  }
}
