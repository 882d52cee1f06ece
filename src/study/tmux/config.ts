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
  const append = `set -ga status-right ${configString(` #(${status})`)}`;
  return [
    '# teabreak: adds the timer to your status-right, once, and makes room for it. Keep this below your own.',
    `if-shell -F '#{m:*timer status --tmux*,#{status-right}}' '' ${configString(append)}`,
    "if-shell -F '#{||:#{m:0,#{status-right-length}},#{m:???*,#{status-right-length}}}' '' 'set -g status-right-length 150'",
    'set -g status-interval 1',
    '# teabreak: prefix T opens the study pane, and prefix P pauses or starts the timer.',
    `bind-key T run-shell -b ${configString(`TMUX_PANE=#{pane_id} ${commandInFormat('tmux')} >/dev/null`)}`,
    `bind-key P run-shell -b ${configString(`${commandInFormat('timer', 'toggle')} >/dev/null`)}`,
  ];
}
