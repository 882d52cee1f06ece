import { identify, isAtLeast, type TerminalIdentity } from '../known-terminals.js';
import { plausibleCellSize, NO_GRAPHICS, type GraphicsSupport } from './choice.js';

// The last field of each is never read. It changes when tmux redraws the pane, so that the picture is sent again.
const CLIENT_FIELDS = [
  'window_id',
  'session_id',
  'client_termtype',
  'client_termfeatures',
  'client_cell_width',
  'client_cell_height',
  'SSH_CONNECTION',
  'client_pid',
];
const PANE_FIELDS = [
  'window_id',
  'session_id',
  'allow-passthrough',
  'window_zoomed_flag',
  'pane_active',
  'pane_in_mode',
  'window_cell_width',
  'window_cell_height',
  'version',
  'window_layout',
];
const format = (kind: string, fields: string[]): string =>
  [kind, ...fields.map((name) => `#{${name}}`)].join('|');

export const CLIENT_FORMAT = format('client', CLIENT_FIELDS);
export const PANE_FORMAT = format('pane', PANE_FIELDS);

/** How tmux shows our pane. */
export interface TmuxView {
  abilities: GraphicsSupport;
  isVisible: boolean;
  passesWhileHidden: boolean;
  isRemote: boolean;
}

/** tmux commands that print a line for each client, and then one for the pane. */
export function viewCommands(pane: string): string[] {
  const clients = ['list-clients', '-F', CLIENT_FORMAT];
  return [...clients, ';', 'display-message', '-p', '-t', pane, PANE_FORMAT];
}

export const endsView = (line: string): boolean => line.startsWith('pane|');

/** If different terminals show one pane, their mix counts as an untested terminal. */
function commonIdentity(identities: TerminalIdentity[]): TerminalIdentity {
  const [first] = identities;
  if (identities.every(({ product, version }) => product === first.product && version === first.version))
    return first;
  return { product: [...new Set(identities.map(({ product }) => product))].sort().join(' and ') };
}

/**
 * `hasSixel` is whether tmux itself was built with it, and `program` stands for a client that gives no name.
 * Pictures must suit everyone who is looking.
 */
export function readView(lines: string[], hasSixel: boolean, program?: string): TmuxView {
  const rows = lines.map((line) => line.split('|').slice(1));
  const [window, session, passthrough, isZoomed, isActive, isInMode, cellWidth, cellHeight, version] =
    rows.pop() ?? [];
  const clients = rows
    .filter((row) => row[0] === window || row[1] === session)
    .map(([shown, , name = '', features = '', width, height, ssh]) => ({
      isLooking: shown === window,
      name,
      identity: identify(name, program),
      sixel: features.split(',').includes('sixel'),
      cell: plausibleCellSize(Number(width), Number(height)),
      isRemote: Boolean(ssh),
    }));
  const kitty = clients.every(({ identity }) =>
    isAtLeast(identity.version, identity.known?.placeholdersSince),
  );
  const sixel = hasSixel && clients.every((client) => client.sixel);
  const isBarred = ['0', 'off'].includes(passthrough);
  const abilities: GraphicsSupport =
    clients.length === 0
      ? { ...NO_GRAPHICS, obstacle: 'unseen' }
      : {
          name: clients[0].name || undefined,
          tmux: version,
          kitty,
          sixel,
          identity: commonIdentity(clients.map(({ identity }) => identity)),
          // tmux scales sixel from the window's cells, which are not always the terminal's.
          cell: kitty ? clients[0].cell : plausibleCellSize(Number(cellWidth), Number(cellHeight)),
          clientCells: clients.map(({ cell }) => cell),
          obstacle: isBarred ? 'passthrough' : undefined,
        };
  const isCovered = (isZoomed === '1' && isActive !== '1') || Number(isInMode) > 0;
  return {
    abilities,
    isVisible: clients.some(({ isLooking }) => isLooking) && !isCovered,
    passesWhileHidden: passthrough === 'all',
    isRemote: clients.some(({ isRemote }) => isRemote),
  };
}
