import type { PixelSize } from '../cells.js';
import {
  blockDrawing,
  isAtLeast,
  isTrusted,
  KNOWN_TMUX,
  quirksOf,
  type BlockDrawing,
  type TerminalIdentity,
  type Protocol,
  type Quirks,
} from '../known-terminals.js';

export type GraphicsMode = Protocol | 'blocks';
export type GraphicsSetting = 'auto' | GraphicsMode;

/** What the terminal that the user looks at says it can do. Inside tmux, that is the one around it. */
export interface GraphicsSupport {
  /** As it names itself, such as `kitty(0.41.1)`. */
  name?: string;
  identity: TerminalIdentity;
  /** The version of the tmux that we are in. */
  tmux?: string;
  kitty: boolean;
  sixel: boolean;
  /** In xterm.js its sides need not be whole. */
  cell?: PixelSize;
  /** Inside tmux, the cells of the attached terminals, to which it scales sixel. They may be unknown. */
  clientCells?: (PixelSize | undefined)[];
  /** Why pixels cannot reach it, whatever the setting says. `unseen`: tmux names no terminal that shows us. */
  obstacle?: 'passthrough' | 'popup' | 'screen' | 'unseen';
}

export type GraphicsChoice = { way: Protocol; cell: PixelSize; quirks?: Quirks } | { way: 'blocks' };

/** Why a terminal that lists sixel would draw ours wrongly. */
export type SixelFault = 'unusable' | 'no-cell-size' | 'odd-fraction' | 'tmux-bands';

export const NO_GRAPHICS: GraphicsSupport = { kitty: false, sixel: false, identity: { product: '' } };
/** Assumed where a terminal does not give its cell size. It is a VT340's, and close to most. */
const USUAL_CELL: PixelSize = { width: 10, height: 20 };
const SIXEL_BAND = 6;

/** Undefined for a size that no font has, such as the 0×0 of a terminal that does not know. */
export function plausibleCellSize(width: number, height: number): PixelSize | undefined {
  const cell = { width: Math.floor(width), height: Math.floor(height) };
  return width >= 4 && width <= 128 && height >= 8 && height <= 256 ? cell : undefined;
}

/** Inside tmux there are no octants, since whether it knows their width depends on its C library. */
export function blocksOf({ identity, tmux }: GraphicsSupport): BlockDrawing {
  const drawing = blockDrawing(identity);
  return drawing === 'octants' && tmux !== undefined ? 'own' : drawing;
}

/** Builds with no number in front, such as `next-3.7`, are recent. */
const isTmuxBefore = (version = '', first: string): boolean =>
  /^\d/.test(version) && !isAtLeast(version, first);

/** Sixel is never stretched to fit, so each image must be exactly as large as its cells. */
export function sixelFault({
  cell,
  clientCells = [],
  identity,
  tmux,
}: GraphicsSupport): SixelFault | undefined {
  if (quirksOf(identity).hasUnusableSixel) return 'unusable';
  if (!cell || clientCells.includes(undefined)) return 'no-cell-size';
  if (!Number.isInteger(cell.width * 2) || !Number.isInteger(cell.height * 2)) return 'odd-fraction';
  // tmux rounds to bands twice: as it reads an image, and as it scales it for a terminal.
  if ([cell, ...clientCells].every((shown) => shown!.height % SIXEL_BAND === 0)) return undefined;
  return isTmuxBefore(tmux, KNOWN_TMUX.keepsSixelHeightSince) ? 'tmux-bands' : undefined;
}

const isBarred = ({ obstacle }: GraphicsSupport, protocol: Protocol): boolean =>
  obstacle === 'passthrough' ? protocol === 'kitty' : obstacle !== undefined;

/** The protocol that has passed our screenshot tests in this terminal and tmux. */
export function trustedProtocol(abilities: GraphicsSupport): Protocol | undefined {
  return possibleProtocols(abilities).find((one) => isTrusted(abilities.identity, one, abilities.tmux));
}

/** The protocols that the terminal says it has and that nothing is known to spoil, the better one first. */
export function possibleProtocols(abilities: GraphicsSupport): Protocol[] {
  const { identity, kitty, sixel } = abilities;
  const has = {
    kitty: kitty && !quirksOf(identity).hidesImagesUnderText,
    sixel: sixel && !sixelFault(abilities),
  };
  return (['kitty', 'sixel'] as const).filter((protocol) => has[protocol] && !isBarred(abilities, protocol));
}

/** Names a set-up for remembering its trial. A terminal's version is left out, so an update asks nothing again. */
export function setupName({ identity, tmux }: GraphicsSupport): string {
  return tmux === undefined ? identity.product : `${identity.product} in tmux ${tmux}`;
}

function chooseAutomatically(abilities: GraphicsSupport, answer?: GraphicsMode): GraphicsMode {
  const kept = answer === 'blocks' ? answer : possibleProtocols(abilities).find((one) => one === answer);
  return kept ?? trustedProtocol(abilities) ?? 'blocks';
}

/** The flag or setting comes first, then the user's `answer` to a trial here, and then the table of terminals. */
export function choose(
  wish: GraphicsSetting,
  abilities: GraphicsSupport,
  answer?: GraphicsMode,
): GraphicsChoice {
  const way = wish === 'auto' ? chooseAutomatically(abilities, answer) : wish;
  if (way === 'blocks' || isBarred(abilities, way)) return { way: 'blocks' };
  const { cell = USUAL_CELL, identity, tmux } = abilities;
  const emptySixelCrashesTmux = isTmuxBefore(tmux, KNOWN_TMUX.survivesEmptySixelSince);
  return { way, cell, quirks: { ...quirksOf(identity), emptySixelCrashesTmux } };
}
