import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../../storage/settings-table.js';
import type { Storage } from '../../storage/storage.js';
import { insideTmux, tmux } from '../tmux/client.js';
import { notifyDesktop } from './notifier.js';
import { announcementText, wordingOf, type Announcement } from './rules/announcement.js';
import { runUsersCommand } from './users-command.js';

/** A pane and the watcher each have their own way to play the chime and to ring the bell. */
export interface AudibleAlerts {
  chime(): unknown;
  bell(): unknown;
}

/** tmux holds every pane still while it shows a message, so this is brief. */
const TMUX_MESSAGE_MS = 2_500;
/** The panes get this long to draw the next phase, so that the message does not freeze them at 00:01. */
const REDRAW_MS = 200;

async function tellTmux(message: string): Promise<void> {
  if (!insideTmux()) return;
  await sleep(REDRAW_MS);
  // Before 3.2, tmux has no -d.
  await tmux('display-message', '-d', String(TMUX_MESSAGE_MS), message).catch(() =>
    tmux('display-message', message),
  );
}

/** Uses every channel at once; one that is missing or fails does not touch the rest. */
export async function announce(
  storage: Storage,
  announcement: Announcement,
  alerts: AudibleAlerts,
  { notifyCommand }: Pick<Settings, 'notifyCommand'>,
): Promise<void> {
  const [title, body] = wordingOf(announcement);
  const message = announcementText(announcement);
  const channels = [
    () => alerts.bell(),
    // The chime and the user's command mean that a phase has ended.
    () => announcement.kind === 'ending' && alerts.chime(),
    () =>
      announcement.kind === 'ending' &&
      runUsersCommand(storage, 'notifyCommand', notifyCommand, { ...announcement, message }),
    () => tellTmux(`teabreak: ${message}`),
    () => notifyDesktop(title, body),
  ];
  await Promise.allSettled(channels.map(async (channel) => channel()));
}

function ring(terminal: string): boolean {
  try {
    const descriptor = openSync(terminal, constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
    try {
      return writeSync(descriptor, '\x07') > 0;
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return false;
  }
}

/** Rings in the terminal that started the timer or, if that has closed, in those that show its tmux. */
export async function ringTerminalBell(terminal: string | undefined): Promise<void> {
  if ((terminal && ring(terminal)) || !insideTmux()) return;
  (await tmux('list-clients', '-F', '#{client_tty}')).split('\n').forEach(ring);
}
