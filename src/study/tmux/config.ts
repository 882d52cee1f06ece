import { selfCommand } from '../../storage/install.js';
import type { Storage } from '../../storage/storage.js';
import { fileVariables } from '../processes.js';
import { configString, formatLiteral, shellLine, statusCommand } from './quoting.js';

/** The tmux option that holds the timer's part of the status line, and what places it there. */
export const STATUS_OPTION = '@teabreak-status';
export const STATUS_PLACEHOLDER = `#{T:${STATUS_OPTION}}`;

/** The keys that follow the prefix. */
export const KEYS = [
  { key: 'P', label: 'pause', args: ['timer', 'toggle'] },
  { key: 'A', label: 'add', args: ['tmux', '--popup', 'add'] },
  { key: 'F', label: 'focus', args: ['tmux', '--popup', 'pick'] },
  { key: 'G', label: 'games', args: ['tmux', '--popup', 'play'] },
  { key: 'T', label: 'hide/show', args: ['tmux', '--toggle'] },
];

function commandInFormat(storage: Storage, args: string[]): string {
  const variables = Object.entries(fileVariables(storage)).flatMap(([name, path]) =>
    path ? [`${name}=${path}`] : [],
  );
  return formatLiteral(
    shellLine([...(variables.length > 0 ? ['env', ...variables] : []), ...selfCommand(...args)]),
  );
}

/**
 * The value of `STATUS_OPTION`. tmux starts a `#()` command again each time that it has ended, which for Node
 * is costly, but it lets one run that goes on printing, and shows its last line. There is one for each client.
 * `exec` makes it the process that tmux signals when that client leaves.
 */
export function statusJob(storage: Storage): string {
  return statusCommand(`exec ${commandInFormat(storage, ['timer', 'status', '--tmux', '--watch'])}`);
}

/** The tmux command that a key runs. */
export const keyCommand = (storage: Storage, args: string[]): string =>
  `run-shell -b ${configString(`TMUX_PANE=#{pane_id} ${commandInFormat(storage, args)} >/dev/null`)}`;

/** Lines for `.tmux.conf`. They name Node and teabreak by their paths, so they need nothing on the PATH. */
export function configLines(storage: Storage): string[] {
  // The second pattern finds the timer of an earlier release's lines, so that it does not show twice.
  const isPlaced = [STATUS_OPTION, 'timer status --tmux'].map(
    (text) => `#{m:*${text}*,#{status-left}#{status-right}}`,
  );
  return [
    // These lines are appended to a file whose last line may lack its end.
    '',
    `# teabreak: the timer. Put ${STATUS_PLACEHOLDER} wherever your status line or your theme should show it.`,
    `set -g ${STATUS_OPTION} ${configString(statusJob(storage))}`,
    '# teabreak: if you have not, this adds it to your status-right, and makes room. Keep it below your own.',
    `if-shell -F '#{||:${isPlaced.join(',')}}' '' 'set -ga status-right "${STATUS_PLACEHOLDER}"'`,
    "if-shell -F '#{||:#{m:0,#{status-right-length}},#{m:???*,#{status-right-length}}}' '' 'set -g status-right-length 150'",
    '# teabreak: after the prefix, P pauses or starts the timer, A adds a task, F picks the one to focus on,',
    '# G opens the games, and T brings or hides the study pane.',
    ...KEYS.map(({ key, args }) => `bind-key ${key} ${keyCommand(storage, args)}`),
  ];
}
