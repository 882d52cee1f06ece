import type { Storage } from '../../storage/storage.js';
import { isAlive } from '../processes.js';
import { insideTmux, ownPane, paneFormat, tmux } from './client.js';
import { ownCommand } from './own-command.js';
import { allowPictures } from './pixels.js';

/** A pane option that holds the id of the process that shows the study screen there. */
const MARK = '@teabreak-study';
/** A pane option that holds where a hidden pane was, and how large. */
const PLACEMENT = '@teabreak-placement';
const HIDDEN_WINDOW = 'teabreak';
const WIDTH = 36;
const HEIGHT_BELOW = 3;

export interface PaneOptions {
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

interface StudyPane {
  id: string;
  window: string;
  isAlone: boolean;
  isActive: boolean;
  /** How it was joined to a window with other panes, as flags for `join-pane`. */
  placement: string[] | undefined;
}

/** The panes of the session that show the study screen, oldest first. */
async function studyPanes(target: string[]): Promise<StudyPane[]> {
  const fields = `#{pane_id} #{window_id} #{${MARK}} #{window_panes} #{pane_active} #{pane_width} #{pane_height} #{window_width} #{${PLACEMENT}}`;
  return (await tmux('list-panes', '-s', ...target, '-F', fields))
    .split('\n')
    .map((line) => line.trimEnd().split(' '))
    .filter(([, , pid]) => isAlive(Number(pid)))
    .map(([id, window, , count, active, cols, rows, windowCols, ...kept]) => {
      const isAlone = count === '1';
      const seen = cols === windowCols ? ['-v', '-l', rows] : ['-h', '-l', cols];
      const placement = isAlone ? (kept.length > 0 ? kept : undefined) : seen;
      return { id, window, isAlone, isActive: active === '1', placement };
    })
    .sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
}

async function placementOf({ below, size }: PaneOptions, target: string[]): Promise<string[]> {
  const room = await paneFormat(below ? '#{pane_height}' : '#{pane_width}', target);
  const usual = Math.max(1, Math.min(below ? HEIGHT_BELOW : WIDTH, Math.floor(Number(room) / 2)));
  return [below ? '-v' : '-h', '-l', String(size ?? usual)];
}

/** Opens a new study pane. False if another command opened one at the same moment. */
async function splitOff(storage: Storage, options: PaneOptions, target: string[]): Promise<boolean> {
  const split = ['-d', ...(await placementOf(options, target)), '-P', '-F', '#{pane_id} #{pane_pid}'];
  const [id, pid] = (
    await tmux('split-window', ...split, ...target, ...ownCommand(storage, 'study', ...options.args))
  ).split(' ');
  await tmux('set-option', '-p', '-t', id, MARK, pid);
  await allowPictures(id);
  // If several commands opened a pane at once, only the oldest stays.
  const [, ...younger] = await studyPanes(target);
  await Promise.allSettled(younger.map((pane) => tmux('kill-pane', '-t', pane.id)));
  return !younger.some((pane) => pane.id === id);
}

/** Moves the pane to a window of its own, where it keeps its music and whatever was being typed. */
async function hide({ id, window, isAlone, placement = [] }: StudyPane): Promise<void> {
  if (isAlone) return void (await tmux('last-window', '-t', window).catch(() => undefined));
  await tmux('set-option', '-p', '-t', id, PLACEMENT, placement.join(' '));
  const session = await paneFormat('#{session_id}', ['-t', id]);
  await tmux('break-pane', '-d', '-s', id, '-t', `${session}:`, '-n', HIDDEN_WINDOW);
}

/**
 * Puts the pane beside the target without taking the focus: a new one, or the session's from any window.
 * False if it was in sight already, in which case `toggles` hides it.
 */
export async function bringPane(
  storage: Storage,
  options: PaneOptions,
  toggles: boolean,
  target = ownPane(),
): Promise<boolean> {
  const [window, zoomed] = (await paneFormat('#{window_id} #{window_zoomed_flag}', target)).split(' ');
  const look = async (): Promise<StudyPane | undefined> => {
    const panes = await studyPanes(target);
    return panes.find((pane) => pane.window === window) ?? panes[0];
  };
  let pane = await look();
  if (!pane) return splitOff(storage, options, target);
  const isHere = pane.window === window;
  if (isHere && zoomed === '1') {
    await tmux('resize-pane', '-Z', '-t', window);
    if (!pane.isActive) return true;
    // Only now does it have its own size.
    pane = (await look()) ?? pane;
  }
  if (!isHere) {
    const kept = options.below || options.size !== undefined ? undefined : pane.placement;
    const placement = kept ?? (await placementOf(options, target));
    await tmux('join-pane', '-d', '-f', ...placement, '-s', pane.id, ...target);
  } else if (toggles) await hide(pane);
  return !isHere;
}

/** The id of the study pane in the target's window. */
export async function studyPaneIn(target: string[]): Promise<string | undefined> {
  const window = await paneFormat('#{window_id}', target);
  return (await studyPanes(target)).find((pane) => pane.window === window)?.id;
}

export async function hasOnlyStudyPanes(target: string[]): Promise<boolean> {
  const all = await tmux('list-panes', '-s', ...target, '-F', '#{pane_id}');
  return all.split('\n').length === (await studyPanes(target)).length;
}
