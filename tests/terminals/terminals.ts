import { existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SCREEN, type Desktop } from './desktop.js';
import { findProgram } from './programs.js';
import { until } from './until.js';
import type { XtermJsSetup } from './xtermjs.js';

/** A way to open a window that runs a command. */
export interface Terminal {
  /** As `identify` takes it, such as `kitty 0.26`. */
  name: string;
  /** The release of tmux, if the command runs in a pane. */
  tmux?: string;
  /** Programs, as `findProgram` takes them. */
  needs: string[];
  open(desktop: Desktop, command: string[]): unknown;
}

export const [COLS, ROWS] = [80, 24];
const FONT = 'DejaVu Sans Mono';
/** In pixels. A point is 4/3 of one on our screen. */
const FONT_SIZE = 16;

const started = (program: string, args: string[], env = {}): Terminal => ({
  name: program,
  needs: [program],
  open: (desktop, command) => desktop.start(findProgram(program)!, [...args, ...command], env),
});

export const xterm = (flags: string[], fontSize = FONT_SIZE) =>
  started('xterm 379', [
    '-geometry',
    `${COLS}x${ROWS}`,
    '-fa',
    `${FONT}:pixelsize=${fontSize}`,
    ...flags,
    '-e',
  ]);

export function kitty(version: string) {
  const options = [
    `font_family=${FONT}`,
    'font_size=12',
    'remember_window_size=no',
    'shell_integration=disabled',
  ];
  options.push(`initial_window_width=${COLS}c`, `initial_window_height=${ROWS}c`);
  return started(
    `kitty ${version}`,
    options.flatMap((option) => ['-o', option]),
  );
}

export function konsole(version: string, fontSize = FONT_SIZE) {
  const profile = [`Font=${FONT},${(fontSize * 3) / 4}`, `TerminalColumns=${COLS}`, `TerminalRows=${ROWS}`];
  return started(`konsole ${version}`, [...profile.flatMap((property) => ['-p', property]), '-e']);
}

export const alacritty = started('alacritty', [
  ...['-o', `window.dimensions.columns=${COLS}`, '-o', `window.dimensions.lines=${ROWS}`],
  '-e',
]);

export const xfce = started('xfce4-terminal', ['--disable-server', `--geometry=${COLS}x${ROWS}`, '-x']);

const WESTON_CONFIG = '[shell]\npanel-position=none\nstartup-animation=none\n[keyboard]\nrepeat-rate=0\n';

/** foot needs Wayland, so its compositor runs as a window of the X screen. */
export function foot(version: string, fontSize = FONT_SIZE): Terminal {
  const args = [`--font=${FONT}:pixelsize=${fontSize}`, `--window-size-chars=${COLS}x${ROWS}`];
  const window = started(`foot ${version}`, args, { WAYLAND_DISPLAY: 'wayland' });
  return {
    name: window.name,
    needs: ['weston', ...window.needs],
    async open(desktop, command) {
      writeFileSync(desktop.path('weston.ini'), WESTON_CONFIG);
      const size = [`--width=${SCREEN.width - 100}`, `--height=${SCREEN.height - 100}`];
      desktop.start('weston', [
        '--backend=x11-backend.so',
        '--use-pixman',
        '--socket=wayland',
        '--idle-time=0',
        `--config=${desktop.path('weston.ini')}`,
        ...size,
      ]);
      await until('the compositor start', () => existsSync(desktop.path('wayland')));
      window.open(desktop, command);
    },
  };
}

function xtermJs(setup: Omit<XtermJsSetup, 'options'>, options: object): Terminal {
  const json = JSON.stringify({
    ...setup,
    options: { cols: COLS, rows: ROWS, fontFamily: FONT, ...options },
  });
  const script = ['--import', 'tsx', 'tests/terminals/xtermjs.ts'];
  return {
    name: setup.isNameless ? '' : 'xterm.js',
    needs: ['chromium'],
    open: (desktop, command) =>
      desktop.start(process.execPath, [...script, findProgram('chromium')!, json, ...command]),
  };
}

/** xterm.js with VS Code's default options. The `image` addon is its setting `enableImages`. */
export const likeVsCode = (
  release: XtermJsSetup['release'],
  addons: XtermJsSetup['addons'],
  { fontSize = 14, scale = 1 } = {},
) =>
  xtermJs(
    { release, addons, scale, env: { TERM_PROGRAM: 'vscode', COLORTERM: 'truecolor' } },
    {
      fontSize,
      minimumContrastRatio: 4.5,
      windowOptions: { getWinSizePixels: true, getCellSizePixels: true, getWinSizeChars: true },
    },
  );

/** Apple's Terminal runs only on a Mac. Like it, this has 256 colours, line spacing, and blocks from the font. */
export const likeApple = xtermJs(
  { release: '6.0', addons: ['webgl'], isNameless: true, env: { TERM_PROGRAM: 'Apple_Terminal' } },
  {
    fontSize: 14,
    lineHeight: 1.2,
    customGlyphs: false,
    theme: { background: '#fff', foreground: '#000', cursor: '#000' },
  },
);

/** The command line of a tmux with a socket of its own, which ends with the desktop. */
function privateTmux(desktop: Desktop, version: string, config: string[]) {
  writeFileSync(desktop.path('tmux.conf'), config.map((line) => `${line}\n`).join(''));
  const tmux = findProgram(`tmux ${version}`)!;
  const args = ['-S', desktop.path('tmux'), '-f', desktop.path('tmux.conf')];
  desktop.cleanUps.push(() => desktop.run(tmux, [...args, 'kill-server']));
  // The program asks the server about its pane, and must do so with a client of the same release.
  desktop.env.PATH = `${dirname(tmux)}:${desktop.env.PATH}`;
  return [tmux, ...args];
}

/** A pane, with the lines that the manual gives for pictures and for true colour. */
export const inTmux = (version: string, terminal: Terminal): Terminal => ({
  name: terminal.name,
  tmux: version,
  needs: [`tmux ${version}`, ...terminal.needs],
  open(desktop, command) {
    const config = ['set -g allow-passthrough on', "set -as terminal-features ',*:RGB'"];
    // foot tells the size of its cells after tmux has started, and a window takes that on only when it is resized.
    if (terminal.name.startsWith('foot'))
      config.push("set-hook -g client-resized 'set status off ; set status on'");
    return terminal.open(desktop, [...privateTmux(desktop, version, config), 'new-session', ...command]);
  },
});

/** A terminal that was started from a pane: it has the pane's variables, but is no pane. */
export const startedFromTmux = (version: string, terminal: Terminal): Terminal => ({
  name: terminal.name,
  needs: [`tmux ${version}`, ...terminal.needs],
  async open(desktop, command) {
    const [tmux, ...args] = privateTmux(desktop, version, []);
    const printed = await desktop.run(tmux, [
      ...args,
      'new-session',
      '-dP',
      '-F',
      '#{socket_path},#{pid},0\n#{pane_id}',
    ]);
    [desktop.env.TMUX, desktop.env.TMUX_PANE] = printed.split('\n');
    return terminal.open(desktop, command);
  },
});
