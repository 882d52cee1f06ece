/** The two ways to send pixels. */
export type Protocol = 'kitty' | 'sixel';

/**
 * How a terminal draws block characters: by itself, by itself and octants too, from a font (which leaves
 * hairlines between rows), or with their colours changed to keep a minimum contrast.
 */
export type BlockDrawing = 'own' | 'octants' | 'font' | 'recoloured';

/** One set-up in which `npm run test:terminals` has shown that pixels are drawn rightly. */
export interface TrustedSetup {
  protocol: Protocol;
  /** The oldest version of the terminal that was seen. Without it, any version counts. */
  since?: string;
  /** The first and last versions of tmux that it was seen through. Without them, it is for outside tmux. */
  tmux?: readonly [first: string, last: string];
}

/** Where a terminal departs from the protocols, in ways that our output must allow for. */
export interface Quirks {
  /** It goes on counting the memory of an image that was replaced, and in the end evicts those on show. */
  leaksReplacedImages?: boolean;
  /** It says that it has the kitty protocol, but shows no image that lies under the text. */
  hidesImagesUnderText?: boolean;
  /** Its sixel erases the text beside an image, and stays on show under tmux's other windows and the shell. */
  hasUnusableSixel?: boolean;
  /** Text may not erase sixel. This is assumed of every terminal in which we have seen no pixels. */
  keepsSixelUnderText?: boolean;
  /** Set from tmux's version, not in a terminal's row: an image with no colours ends tmux's server. */
  emptySixelCrashesTmux?: boolean;
  /** A cell may be 7.5 pixels wide. It rounds that when asked, so only its window's size tells. */
  hasFractionalCells?: boolean;
  /** It gives its window's frame in points, and its cell's size only to a question of its own. */
  measuresInPoints?: boolean;
}

export interface KnownTerminal {
  title: string;
  /** The first word of the name that it gives when asked, in lower case. */
  product?: string;
  /** Its `TERM_PROGRAM`. That is inherited by other terminals, so it counts only if no name is given. */
  program?: string;
  /** Only in these are pixels chosen automatically. */
  trusted: readonly TrustedSetup[];
  blocks?: 'font' | 'recoloured';
  /** The first version that draws octants itself, and so needs no font for them. */
  octantsSince?: string;
  /** The first version with the kitty protocol's placeholder characters, which it needs inside tmux. */
  placeholdersSince?: string;
  quirks?: Quirks;
  /** The first version that was seen to be free of the quirks. */
  quirksUntil?: string;
}

export const KNOWN_TMUX = {
  /** Earlier ones round each image to a multiple of six pixels high, which blanks the row below it. */
  keepsSixelHeightSince: '3.6',
  survivesEmptySixelSince: '3.5',
};

export const KNOWN_TERMINALS: readonly KnownTerminal[] = [
  {
    title: 'kitty',
    product: 'kitty',
    trusted: [
      { protocol: 'kitty', since: '0.26' },
      { protocol: 'kitty', since: '0.41', tmux: ['3.3', '3.6'] },
    ],
    octantsSince: '0.40',
    placeholdersSince: '0.28',
    quirks: { leaksReplacedImages: true },
    quirksUntil: '0.41',
  },
  {
    title: 'Konsole',
    product: 'konsole',
    trusted: [{ protocol: 'kitty', since: '22.12' }],
    quirks: { hasUnusableSixel: true },
  },
  {
    title: 'foot',
    product: 'foot',
    trusted: [
      { protocol: 'sixel', since: '1.13' },
      { protocol: 'sixel', since: '1.13', tmux: ['3.4', '3.6'] },
    ],
    octantsSince: '1.20',
  },
  {
    title: 'xterm',
    product: 'xterm',
    trusted: [
      { protocol: 'sixel', since: '379' },
      { protocol: 'sixel', since: '379', tmux: ['3.4', '3.6'] },
    ],
  },
  {
    title: 'VS Code (xterm.js)',
    product: 'xterm.js',
    program: 'vscode',
    trusted: [{ protocol: 'sixel' }],
    blocks: 'recoloured',
    quirks: { hidesImagesUnderText: true, hasFractionalCells: true },
  },
  { title: 'Ghostty', product: 'ghostty', trusted: [], octantsSince: '1.1.1', placeholdersSince: '1.0' },
  { title: 'iTerm2', product: 'iterm2', trusted: [], quirks: { measuresInPoints: true } },
  { title: 'WezTerm', product: 'wezterm', trusted: [] },
  { title: 'GNOME Terminal (VTE)', product: 'vte', trusted: [], octantsSince: '7800' },
  { title: "Apple's Terminal", program: 'Apple_Terminal', trusted: [], blocks: 'font' },
];

/** Which terminal we are in. */
export interface TerminalIdentity {
  /** In lower case and without a version, such as `kitty`. Empty if it cannot be told. */
  product: string;
  version?: string;
  known?: KnownTerminal;
}

/** `name` is what the terminal calls itself, such as `kitty(0.41.1)`, and `program` its `TERM_PROGRAM`. */
export function identify(name?: string, program?: string): TerminalIdentity {
  if (!name) {
    const known = KNOWN_TERMINALS.find((row) => row.program !== undefined && row.program === program);
    return { product: known?.product ?? program?.toLowerCase() ?? '', known };
  }
  const [, product, version] = /^(.*?)(?:[ (]v?(\d[\d.]*).*)?$/s.exec(name.toLowerCase())!;
  return { product, version, known: KNOWN_TERMINALS.find((row) => row.product === product) };
}

/** Compares as many numbers as `first` has, so 3.6a is at least 3.6. It is false if either is unknown. */
export function isAtLeast(version: string | undefined, first: string | undefined): boolean {
  if (!version || !first) return false;
  const numbers = version.split('.').map((part) => Number.parseInt(part));
  const differences = first.split('.').map((part, index) => (numbers[index] ?? 0) - Number.parseInt(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

export function quirksOf({ known, version }: TerminalIdentity): Quirks {
  if (!known?.trusted.length) return { ...known?.quirks, keepsSixelUnderText: true };
  return isAtLeast(version, known.quirksUntil) ? {} : (known.quirks ?? {});
}

export function blockDrawing({ known, version }: TerminalIdentity): BlockDrawing {
  return known?.blocks ?? (isAtLeast(version, known?.octantsSince) ? 'octants' : 'own');
}

/** Whether pixels have passed our tests in this terminal, through this version of tmux if one is given. */
export function isTrusted(
  { known, version }: TerminalIdentity,
  protocol: Protocol,
  tmuxVersion?: string,
): boolean {
  const fitsTmux = ({ tmux }: TrustedSetup): boolean =>
    tmux
      ? isAtLeast(tmuxVersion, tmux[0]) && isAtLeast(tmux[1], tmuxVersion?.replace(/[a-z].*/, ''))
      : tmuxVersion === undefined;
  return (known?.trusted ?? []).some(
    (setup) =>
      setup.protocol === protocol && (!setup.since || isAtLeast(version, setup.since)) && fitsTmux(setup),
  );
}
