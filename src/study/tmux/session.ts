import { spawnSync } from 'node:child_process';
import type { Storage } from '../../storage/storage.js';
import { paneFormat, tmux } from './client.js';
import { keyCommand, KEYS, STATUS_OPTION, STATUS_PLACEHOLDER, statusJob } from './config.js';
import { lendKeyboard } from './keyboard.js';
import { drawnLiteral, formatLiteral } from './quoting.js';
import { bringPane, hasOnlyStudyPanes, studyPaneIn, type PaneOptions } from './study-pane.js';

const SESSION = 'teabreak';
const TARGET = ['-t', `=${SESSION}:`];
/** A session option that only a session of our own making has. */
const OWN_SESSION = '@teabreak-session';
const STATUS_ROWS = 2;
/** The row of keys has colours of its own, since bold black on tmux's usual green is grey in many terminals. */
const STYLES = { row: '#[fill=colour234,bg=colour234]', key: '#[fg=colour222]', label: '#[fg=colour248]' };
const PLAIN_STYLES = { row: '', key: '', label: '' };

/** The user's prefix, and the command of each key that may follow it. */
interface Bindings {
  prefix: string;
  commands: Map<string, string>;
}

async function readBindings(): Promise<Bindings> {
  const [prefix, listing] = await Promise.all([
    paneFormat('#{prefix}', TARGET),
    // tmux calls a table with no keys an error.
    tmux('list-keys', '-T', 'prefix').catch(() => ''),
  ]);
  const rows = [...listing.matchAll(/^bind-key .*?-T prefix +\\?(\S+) +(.*)$/gm)];
  return { prefix, commands: new Map(rows.map(([, key, command]) => [key, command])) };
}

const keyName = (key: string): string => key.replace('C-', 'Ctrl+').replace('M-', 'Alt+');

const keyFor = ({ commands }: Bindings, wanted: string): string | undefined =>
  [...commands].find(([, command]) => command === wanted)?.[0];

const paneKey = (bindings: Bindings): string | undefined =>
  keyFor(bindings, 'select-pane -t :.+') ?? keyFor(bindings, 'last-pane');

/**
 * Bindings belong to the whole server, so each of ours first asks which session it is in, and does nothing in
 * any other. A key that the user has bound stays theirs. Gives the keys that now do what their labels say.
 */
async function bindKeys(
  storage: Storage,
  { commands }: Bindings,
  screenFlags: string[],
): Promise<typeof KEYS> {
  const free = KEYS.filter(({ key }) => commands.get(key)?.includes(OWN_SESSION) ?? true);
  for (const { key, args } of free) {
    const command = keyCommand(storage, args[0] === 'tmux' ? [...args, ...screenFlags] : args);
    await tmux('bind-key', key, 'if-shell', '-F', `#{${OWN_SESSION}}`, command);
  }
  return KEYS.filter((row) => free.includes(row) || commands.get(row.key)?.includes(row.args.join(' ')));
}

/** A row of the status line that lists the keys, as the bottom row of our screens does. */
function keyRow(bindings: Bindings, ours: typeof KEYS): string {
  const styles = process.env.NO_COLOR ? PLAIN_STYLES : STYLES;
  const shown = (key: string): string =>
    styles.key + formatLiteral(keyName(key)).replaceAll('%', '%%') + styles.label;
  const keys = [
    { key: paneKey(bindings), label: 'other pane' },
    ...ours,
    { key: keyFor(bindings, 'detach-client'), label: 'leave' },
  ].flatMap(({ key, label }) => (key ? `${shown(key)} ${label}` : []));
  return `${styles.row} ${shown(bindings.prefix)}, ${keys.join('  ')}`;
}

/** Every option that this sets is the session's own, so the server's other sessions stay as they were. */
async function createSession(storage: Storage, screenFlags: string[]): Promise<void> {
  const { columns, rows } = process.stdout;
  const size = ['-x', String(columns || 80), '-y', String(Math.max(1, (rows || 24) - STATUS_ROWS))];
  await tmux('new-session', '-d', '-s', SESSION, '-c', formatLiteral(process.cwd()), ...size);
  const bindings = await readBindings();
  const settings = {
    [OWN_SESSION]: '1',
    mouse: 'on',
    status: String(STATUS_ROWS),
    // A session that sets one row inherits no other.
    'status-format[0]': await tmux('show-options', '-gv', 'status-format[0]'),
    'status-format[1]': keyRow(bindings, await bindKeys(storage, bindings, screenFlags)),
    [STATUS_OPTION]: statusJob(storage),
    'status-left-length': '40',
    'status-right': `${STATUS_PLACEHOLDER} %H:%M`,
    'status-right-length': '150',
  };
  await Promise.all(
    Object.entries(settings).map(([name, value]) => tmux('set-option', ...TARGET, name, value)),
  );
}

async function wayBackText(): Promise<string> {
  const bindings = await readBindings();
  const key = paneKey(bindings);
  const way = key ? `${keyName(bindings.prefix)}, ${keyName(key)}` : 'A click';
  return `Keys now go to your shell. ${way} comes back here.`;
}

/**
 * From outside tmux: joins our session, which is made if need be, and gives tmux's exit status.
 * The keyboard starts in the study pane, unless a timer is under way.
 */
export async function openSession(
  storage: Storage,
  options: PaneOptions,
  isUnderWay: boolean,
  message?: string,
): Promise<number> {
  await tmux('has-session', ...TARGET).catch(() => createSession(storage, options.args));
  // The user may have left the shell since, which leaves the study pane alone.
  if (await hasOnlyStudyPanes(TARGET))
    await tmux('new-window', ...TARGET, '-c', formatLiteral(process.cwd()));
  await bringPane(storage, options, false, TARGET);
  const pane = isUnderWay ? undefined : await studyPaneIn(TARGET);
  if (pane) await lendKeyboard(pane, await wayBackText());
  const show = message === undefined ? [] : [';', 'display-message', drawnLiteral(message)];
  return spawnSync('tmux', ['attach-session', ...TARGET, ...show], { stdio: 'inherit' }).status ?? 1;
}
