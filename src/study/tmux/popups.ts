import type { Size } from '../../graphics/geometry.js';
import { ownPane, tmux } from './client.js';
import { ownCommand } from './own-command.js';
import { popupSize, runInPopup } from './room-to-play.js';

/** What each runs, the room that it needs inside the border, and whether it takes more where there is more. */
const POPUPS = {
  add: { args: ['add-task'], needed: { cols: 60, rows: 6 }, grows: false },
  pick: { args: ['pick-task'], needed: { cols: 60, rows: 16 }, grows: false },
  play: { args: [], needed: { cols: 72, rows: 20 }, grows: true },
} satisfies Record<string, { args: string[]; needed: Size; grows: boolean }>;

export type PopupName = keyof typeof POPUPS;

/** Where tmux has no popups, or no room for this one, a window stands in for it and closes as it would. */
export async function openPopup(name: PopupName, flags: string[]): Promise<void> {
  const { args, needed, grows } = POPUPS[name];
  const size = await popupSize(needed, grows);
  if (size) return runInPopup(size, [...args, ...flags]);
  const window = await tmux('display-message', '-p', ...ownPane(), '#{window_id}');
  await tmux('new-window', '-a', '-t', window, '-n', 'teabreak', ...ownCommand(...args, ...flags));
}
