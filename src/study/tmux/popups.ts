import type { Size } from '../../graphics/geometry.js';
import type { Storage } from '../../storage/storage.js';
import type { GraphicsSetting } from '../../terminal/graphics/choice.js';
import { paneFormat, tmux } from './client.js';
import { ownCommand } from './own-command.js';
import { allowPictures, couldShowPixels } from './pixels.js';
import { popupSize, runInPopup } from './popup-or-zoom.js';

/** What each runs, the room that it needs inside the border, and whether it takes more where there is more. */
const POPUPS = {
  add: { args: ['add-task'], needed: { cols: 60, rows: 6 }, grows: false },
  pick: { args: ['pick-task'], needed: { cols: 60, rows: 16 }, grows: false },
  play: { args: ['pick-game'], needed: { cols: 72, rows: 20 }, grows: true },
} satisfies Record<string, { args: string[]; needed: Size; grows: boolean }>;

export type PopupName = keyof typeof POPUPS;

/** Opens a window instead if tmux has no popups or no room for this one, or if games would lose their pixels. */
export async function openPopup(
  storage: Storage,
  name: PopupName,
  flags: string[],
  wish: GraphicsSetting,
): Promise<void> {
  const { args, needed, grows } = POPUPS[name];
  const hasPixels = name === 'play' && (await couldShowPixels(storage, wish));
  const size = hasPixels ? undefined : await popupSize(needed, grows);
  if (size) return runInPopup(storage, size, [...args, ...flags]);
  const window = await paneFormat('#{window_id}');
  const place = ['-a', '-t', window, '-n', 'teabreak', '-P', '-F', '#{pane_id}'];
  await allowPictures(await tmux('new-window', ...place, ...ownCommand(storage, ...args, ...flags)));
}
