import { bonusFrom, WORLDS } from '../campaign.js';
import type { WorldNumber } from '../rules/level.js';

export const CAMPAIGN_STARS = 3;
export const STOPS_A_PAGE = 4;

/** A place on the map. The one stop of an empty levels folder has no mode. */
export interface Stop {
  mode?: string;
  label: string;
  page: number;
  /** Its place on its page, from 0. */
  slot: number;
  /** The level up a side road from here: a bonus level, or at a world's first stop its B-side. */
  aside?: string;
  /** The stars that it takes to come here. */
  gate?: number;
}

/** One screenful of the map. */
export interface Page {
  name: string;
  world: WorldNumber;
  isOwn: boolean;
}

export interface MapLayout {
  pages: Page[];
  stops: Stop[];
  /** The stop of the campaign's first level. */
  start: number;
}

/** The user's own levels lie to the left of the campaign, so that no locked level bars the way to them. */
export function mapLayoutOf(levels: readonly { file: string; name: string }[]): MapLayout {
  const own =
    levels.length > 0
      ? levels.toReversed().map(({ file, name }) => ({ mode: file, label: name }))
      : [{ label: 'None yet' }];
  const ownPages = Math.ceil(own.length / STOPS_A_PAGE);
  const campaign = WORLDS.flatMap(({ levels, stars, bSide }) =>
    levels.map((mode, slot) => ({
      mode,
      label: mode,
      aside: slot === 0 ? bSide : bonusFrom(mode),
      gate: slot === 0 ? stars : undefined,
    })),
  );
  const empty = ownPages * STOPS_A_PAGE - own.length;
  return {
    start: own.length,
    pages: [
      ...Array<Page>(ownPages).fill({ name: 'Your levels', world: 1, isOwn: true }),
      ...WORLDS.map(({ name }, index) => ({
        name: `World ${index + 1}: ${name}`,
        world: (index + 1) as WorldNumber,
        isOwn: false,
      })),
    ],
    stops: [...own, ...campaign].map((stop, index) => ({
      ...stop,
      page: Math.floor((index + empty) / STOPS_A_PAGE),
      slot: (index + empty) % STOPS_A_PAGE,
    })),
  };
}
