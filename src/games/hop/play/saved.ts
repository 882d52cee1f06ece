import * as v from 'valibot';
import { readSave } from '../../../arcade/saves.js';
import { GAME_ID } from '../ids.js';
import { Count } from '../progress.js';
import type { Checkpoint } from '../rules/state.js';

/** What Continue needs. A generated level goes with its text, so a later generator cannot change it. */
export const SavedSchema = v.object({
  text: v.optional(v.string()),
  checkpoint: v.object({
    rules: v.number(),
    fingerprint: v.number(),
    x: v.number(),
    y: v.number(),
    tick: Count,
    lives: v.pipe(Count, v.minValue(1), v.maxValue(99)),
    coins: Count,
    score: Count,
    stars: v.array(Count),
    spent: v.array(Count),
    gear: v.object({
      weapon: v.string(),
      ammo: Count,
      shield: v.boolean(),
      powers: v.record(v.string(), Count),
    }),
  }),
});

/** The lantern that this level was left at, if it is the saved one and one was lit. */
export function savedCheckpoint(mode: string): Checkpoint | undefined {
  const save = readSave(GAME_ID);
  const state = save?.setup.mode === mode ? save.state : undefined;
  return v.is(SavedSchema, state) && state.checkpoint.tick > 0 ? state.checkpoint : undefined;
}
