import * as v from 'valibot';
import { Store } from '../storage/store.js';

const SaveSchema = v.object({
  rulesVersion: v.number(),
  setup: v.object({ mode: v.string(), seed: v.string(), daily: v.optional(v.string()) }),
  /** The play clock. */
  time: v.pipe(v.number(), v.minValue(0)),
  state: v.unknown(),
  /** No move had been made. */
  untouched: v.optional(v.boolean()),
});

export type Save = v.InferOutput<typeof SaveSchema>;

const stores = new Map<string, Store<{ round: Save | null }>>();

function storeOf(game: string): Store<{ round: Save | null }> {
  if (!stores.has(game)) {
    const schema = v.object({ round: v.nullable(SaveSchema) });
    stores.set(
      game,
      new Store({
        folder: 'data',
        name: `save-${game}.json`,
        version: 1,
        schema,
        empty: () => ({ round: null }),
      }),
    );
  }
  return stores.get(game)!;
}

export function readSave(game: string): Save | undefined {
  return storeOf(game).read().round ?? undefined;
}

/** There is one save a game, and a round that was only looked at does not push out one that was begun. */
export function writeSave(game: string, save: Save): void {
  // The copy keeps a save that stays in memory from changing with the round.
  storeOf(game).updateOrRemember((current) =>
    save.untouched && current.round && !current.round.untouched ? current : { round: structuredClone(save) },
  );
}

/** Forgets the save of a round that has ended, but not that of another round. */
export function clearSave(game: string, { mode, seed }: Save['setup']): void {
  const isThatRound = (save: Save | null | undefined): boolean =>
    save?.setup.mode === mode && save.setup.seed === seed;
  if (!isThatRound(readSave(game))) return;
  storeOf(game).updateOrRemember((current) => (isThatRound(current.round) ? { round: null } : current));
}
