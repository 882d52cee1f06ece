import { selfCommand } from '../../storage/install.js';
import type { Storage } from '../../storage/storage.js';
import type { ScreenFlags } from '../../ui/preferences.js';
import { fileVariables } from '../processes.js';

const LOOK_VARIABLES = ['NO_COLOR', 'FORCE_COLOR', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ'];

/** The flags of a screen, as they are passed on to another. */
export function screenFlags({ mute, ascii, graphics }: ScreenFlags): string[] {
  return [
    ...(mute ? ['--mute'] : []),
    ...(ascii ? ['--ascii'] : []),
    ...(graphics ? ['--graphics', graphics] : []),
  ];
}

/** A command that starts teabreak with our files, colours and locale. tmux would give it those of its server. */
export function ownCommand(storage: Storage, ...args: string[]): string[] {
  const look = LOOK_VARIABLES.map((name) => [name, storage.env[name]]);
  // Newer tmux sets COLORTERM for its panes, so that is never taken away.
  const colour = storage.env.COLORTERM ? [['COLORTERM', storage.env.COLORTERM]] : [];
  const variables = [...Object.entries(fileVariables(storage)), ...look, ...colour];
  return [
    'env',
    ...variables.flatMap(([name, value]) => (value === undefined ? ['-u', `${name}`] : [])),
    ...variables.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`])),
    ...selfCommand(...args),
  ];
}
