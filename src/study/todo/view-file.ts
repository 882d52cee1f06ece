import * as v from 'valibot';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { TABS, type View } from './rules/view.js';

export const PICTURE_SIZES = ['large', 'small', 'none'] as const;
export type PictureSize = (typeof PICTURE_SIZES)[number];

/** How the user last had the list shown, and how much room the picture left it. */
export interface SavedView extends View {
  picture: PictureSize;
}

export const viewFile = (storage: Storage): Store<SavedView> =>
  storage.open({
    folder: 'data',
    name: 'list-view.json',
    version: 2,
    migrations: { 1: ({ isToday, ...rest }) => ({ ...rest, tab: isToday ? 'today' : 'all' }) },
    schema: v.object({
      tab: v.picklist(TABS),
      byUrgency: v.boolean(),
      showsFinished: v.boolean(),
      showsHidden: v.boolean(),
      picture: v.picklist(PICTURE_SIZES),
    }),
    empty: (): SavedView => ({
      tab: 'all',
      byUrgency: false,
      showsFinished: true,
      showsHidden: false,
      picture: 'large',
    }),
  });
