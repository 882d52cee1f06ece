import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';

const PlayedSchema = v.object({
  lastGame: v.optional(v.string()),
  lastModes: v.record(v.string(), v.string()),
  /** For each game, the dates whose daily game was finished. */
  dailies: v.record(v.string(), v.array(v.string())),
});

type PlayedFile = v.InferOutput<typeof PlayedSchema>;

export const PLAYED_FORMAT: Format<PlayedFile> = {
  folder: 'data',
  name: 'played.json',
  version: 1,
  schema: PlayedSchema,
  collections: ['lastModes', 'dailies', 'dailies.*'],
  empty: () => ({ lastModes: {}, dailies: {} }),
};

export class Played {
  constructor(private readonly store: Store<PlayedFile>) {}

  lastGame(): string | undefined {
    return this.store.read().lastGame;
  }

  lastMode(game: string): string | undefined {
    return this.store.read().lastModes[game];
  }

  /** Without a mode, as for a daily game, the last one stays. */
  note(game: string, mode = this.lastMode(game)): void {
    if (this.lastGame() === game && this.lastMode(game) === mode) return;
    this.store.updateOrRemember((played) => ({
      ...played,
      lastGame: game,
      lastModes: mode === undefined ? played.lastModes : { ...played.lastModes, [game]: mode },
    }));
  }

  dailies(game: string): readonly string[] {
    return this.store.read().dailies[game] ?? [];
  }

  noteDaily(game: string, date: string): void {
    this.store.updateOrRemember((played) => {
      const dates = new Set([...(played.dailies[game] ?? []), date]);
      return { ...played, dailies: { ...played.dailies, [game]: [...dates] } };
    });
  }
}
