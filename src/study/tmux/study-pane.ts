import { spawnSync } from 'node:child_process';
import { isAlive } from '../processes.js';
import { insideTmux, ownPane, tmux } from './client.js';
import { ownCommand } from './own-command.js';
import { formatLiteral } from './quoting.js';

/** A pane option that holds the id of the process that shows the study screen there. */
const MARK = '@teabreak-study';
const SESSION = 'teabreak';
const WIDTH = 36;
const HEIGHT_BELOW = 3;

interface PaneWish {
  /** What follows `teabreak study`. */
  args: string[];
  below: boolean;
  size: number | undefined;
}

/** Lets `teabreak tmux` find a study screen that the user started in a pane of their own. */
export async function markOwnPane(showsStudy: boolean): Promise<void> {
  if (!insideTmux() || ownPane().length === 0) return;
  const value = showsStudy ? String(process.pid) : '';
  await tmux('set-option', '-p', ...ownPane(), MARK, value).catch(() => undefined);
}

/** The panes of the session that show the study screen, oldest first. */
async function studyPanes(target: string[]): Promise<{ id: string; window: string }[]> {
  const listing = await tmux('list-panes', '-s', ...target, '-F', `#{pane_id} #{window_index} #{${MARK}}`);
  return listing
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([, , pid]) => isAlive(Number(pid)))
    .map(([id, window]) => ({ id, window }))
    .sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
}

/** `all` lets a hidden pane delete its images, but needs tmux 3.4. Before 3.3 there is nothing to allow. */
async function allowPictures(pane: string): Promise<void> {
  const allow = (value: string): Promise<string> =>
    tmux('set-option', '-p', '-t', pane, 'allow-passthrough', value);
  await allow('all')
    .catch(() => allow('on'))
    .catch(() => undefined);
}

/** Opens the pane without taking the focus. If the session has one, it gives that pane's window. */
export async function openPane(wish: PaneWish, target = ownPane()): Promise<string | undefined> {
  const [existing] = await studyPanes(target);
  if (existing) return existing.window;
  const room = Number(
    await tmux('display-message', '-p', ...target, wish.below ? '#{pane_height}' : '#{pane_width}'),
  );
  const size = wish.size ?? Math.max(1, Math.min(wish.below ? HEIGHT_BELOW : WIDTH, Math.floor(room / 2)));
  const split = ['-d', wish.below ? '-v' : '-h', '-l', String(size), '-P', '-F', '#{pane_id} #{pane_pid}'];
  const [id, pid] = (
    await tmux('split-window', ...split, ...target, ...ownCommand('study', ...wish.args))
  ).split(' ');
  await tmux('set-option', '-p', '-t', id, MARK, pid);
  await allowPictures(id);
  // Two of us may have found no pane at the same moment: the younger panes give way.
  const [oldest, ...younger] = await studyPanes(target);
  await Promise.allSettled(younger.map((pane) => tmux('kill-pane', '-t', pane.id)));
  return younger.some((pane) => pane.id === id) ? oldest.window : undefined;
}

/** From outside tmux: joins our session, which is made if need be, and gives tmux's exit status. */
export async function openSession(wish: PaneWish, message?: string): Promise<number> {
  const target = ['-t', `=${SESSION}:`];
  const size = ['-x', String(process.stdout.columns || 80), '-y', String(process.stdout.rows || 24)];
  await tmux('has-session', ...target).catch(() =>
    tmux('new-session', '-d', '-s', SESSION, '-c', formatLiteral(process.cwd()), ...size),
  );
  await openPane(wish, target);
  const show = message === undefined ? [] : [';', 'display-message', formatLiteral(message)];
  return spawnSync('tmux', ['attach-session', ...target, ...show], { stdio: 'inherit' }).status ?? 1;
}
