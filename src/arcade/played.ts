import * as v from 'valibot';
import { Store } from '../storage/store.js';

const PlayedSchema = v.object({
  lastGame: v.optional(v.string()),
  lastModes: v.record(v.string(), v.string()),
  /** For each game, the dates whose daily game was finished. */
  dailies: v.record(v.string(), v.array(v.string())),
});

const store = new Store<v.InferOutput<typeof PlayedSchema>>({
  folder: 'data',
  name: 'played.json',
  version: 1,
  schema: PlayedSchema,
  collections: ['lastModes', 'dailies', 'dailies.*'],
  empty: () => ({ lastModes: {}, dailies: {} }),
});

export function lastGame(): string | undefined {
  return store.read().lastGame;
}

export function lastMode(game: string): string | undefined {
  return store.read().lastModes[game];
}

export function notePlayed(game: string, mode: string): void {
  if (lastGame() === game && lastMode(game) === mode) return;
  store.updateOrRemember((played) => ({
    ...played,
    lastGame: game,
    lastModes: { ...played.lastModes, [game]: mode },
  }));
}

export function finishedDailies(game: string): readonly string[] {
  return store.read().dailies[game] ?? [];
}

export function noteDailyFinished(game: string, date: string): void {
  store.updateOrRemember((played) => {
    const dates = new Set([...(played.dailies[game] ?? []), date]);
    return { ...played, dailies: { ...played.dailies, [game]: [...dates] } };
  });
}
