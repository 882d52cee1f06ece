import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import type { Format } from '../../storage/format.js';
import { type Outfit, OUTFITS } from './art/outfits.js';
import { HopProgress } from './progress.js';

type Files = Pick<GameContext, 'store'>;

const FORMAT: Format<{ outfit?: string }> = {
  folder: 'data',
  name: 'hop-outfit.json',
  version: 1,
  schema: v.object({ outfit: v.optional(v.string()) }),
  empty: () => ({}),
};

export const outfitsFor = (stars: number): Outfit[] => OUTFITS.filter((outfit) => outfit.stars <= stars);

/** The outfit that the player chose, or else the first. */
export function wornOutfit(files: Files): Outfit {
  const { outfit } = files.store(FORMAT).read();
  return outfitsFor(new HopProgress(files).stars()).find(({ id }) => id === outfit) ?? OUTFITS[0];
}

export function wearOutfit(files: Files, { id }: Outfit): void {
  files.store(FORMAT).updateOrRemember(() => ({ outfit: id }));
}
