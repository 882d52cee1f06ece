import { selfCommand } from '../../storage/install.js';
import { fileVariables } from '../processes.js';
import { configString, formatLiteral, shellLine } from './quoting.js';

function commandInFormat(...args: string[]): string {
  const variables = Object.entries(fileVariables()).flatMap(([name, path]) =>
    path ? [`${name}=${path}`] : [],
  );
  return formatLiteral(
    shellLine([...(variables.length > 0 ? ['env', ...variables] : []), ...selfCommand(...args)]),
  );
}

/** Lines for `.tmux.conf`. They name Node and teabreak by their paths, so they need nothing on the PATH. */
export function configLines(): string[] {
  // The status line also passes through strftime.
  const status = commandInFormat('timer', 'status', '--tmux').replaceAll('%', '%%');
  const append = `set -ga status-right ${configString(`#(${status})`)}`;
  const bind = (key: string, ...args: string[]): string =>
    `bind-key ${key} run-shell -b ${configString(`TMUX_PANE=#{pane_id} ${commandInFormat(...args)} >/dev/null`)}`;
  return [
    '# teabreak: adds the timer to your status-right, once, and makes room for it. Keep this below your own.',
    `if-shell -F '#{m:*timer status --tmux*,#{status-right}}' '' ${configString(append)}`,
    "if-shell -F '#{||:#{m:0,#{status-right-length}},#{m:???*,#{status-right-length}}}' '' 'set -g status-right-length 150'",
    'set -g status-interval 1',
    '# teabreak: after the prefix, T brings or hides the study pane, and P pauses or starts the timer.',
    bind('T', 'tmux', '--toggle'),
    bind('P', 'timer', 'toggle'),
    '# teabreak: A adds a task, F picks the one to focus on, and G plays a game, each in a popup.',
    bind('A', 'tmux', '--popup', 'add'),
    bind('F', 'tmux', '--popup', 'pick'),
    bind('G', 'tmux', '--popup', 'play'),
  ];
}
