import { Failure } from '../../core/failure.js';
import type { Size } from '../../graphics/geometry.js';
import { isInstalled } from '../../storage/install.js';
import type { Storage } from '../../storage/storage.js';
import { ownPane, paneFormat, tmux, tmuxUntilDone } from './client.js';
import { ownCommand } from './own-command.js';
import { shellLine } from './quoting.js';

const POPUP_SHARE = 0.9;
const BORDER = 2;

/** A popup that holds `needed` and fits the client, or undefined where tmux cannot show one. */
export async function popupSize(needed: Size, grows = true): Promise<Size | undefined> {
  const answer = await paneFormat('#{client_width} #{client_height} #{version}');
  const [cols, rows] = answer.split(' ').map(Number);
  const predatesPopups = / ([12]\.|3\.[01](?!\d))/.test(answer);
  if (predatesPopups || !(cols >= needed.cols + BORDER && rows >= needed.rows + BORDER)) return undefined;
  const share = grows ? POPUP_SHARE : 0;
  return {
    cols: Math.max(needed.cols + BORDER, Math.floor(cols * share)),
    rows: Math.max(needed.rows + BORDER, Math.floor(rows * share)),
  };
}

/** Runs teabreak with these arguments in a popup, until that closes. */
export async function runInPopup(storage: Storage, { cols, rows }: Size, args: string[]): Promise<void> {
  if (!isInstalled()) throw new Failure('teabreak was removed, so the game cannot open in a popup.');
  const size = ['-w', String(cols), '-h', String(rows)];
  const command = shellLine(ownCommand(storage, ...args));
  // tmux passes on the status of a game that was closed from outside, which is no failure of ours.
  await tmuxUntilDone('display-popup', '-E', ...ownPane(), ...size, command).catch(() => undefined);
}

export async function setZoom(isZoomed: boolean): Promise<void> {
  const toggle = ['resize-pane', '-Z', ...ownPane()].join(' ');
  await tmux('if-shell', '-F', ...ownPane(), `#{!=:#{window_zoomed_flag},${Number(isZoomed)}}`, toggle);
}
