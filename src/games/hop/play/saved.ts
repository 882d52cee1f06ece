import * as v from 'valibot';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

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
      pogo: Count,
      magnet: Count,
      invincible: Count,
    }),
  }),
});
