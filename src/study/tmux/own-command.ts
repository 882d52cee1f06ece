import { selfCommand } from '../../storage/install.js';
import { fileVariables } from '../processes.js';

const LOOK_VARIABLES = ['NO_COLOR', 'FORCE_COLOR', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ'];

/** The flags of a screen, as they are passed on to another. */
export function screenFlags({ mute, ascii }: { mute?: boolean; ascii?: boolean }): string[] {
  return [...(mute ? ['--mute'] : []), ...(ascii ? ['--ascii'] : [])];
}

/** Starts teabreak with our files and our look, although tmux gives it the server's environment. */
export function ownCommand(...args: string[]): string[] {
  const look = LOOK_VARIABLES.map((name) => [name, process.env[name]]);
  const variables = [...Object.entries(fileVariables()), ...look];
  return [
    'env',
    ...variables.flatMap(([name, value]) => (value === undefined ? ['-u', `${name}`] : [])),
    ...variables.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`])),
    ...selfCommand(...args),
  ];
}
