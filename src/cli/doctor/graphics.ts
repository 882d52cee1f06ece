import type { Settings } from '../../storage/settings-table.js';
import {
  blocksOf,
  choose,
  possibleProtocols,
  sixelFault,
  trustedProtocol,
  type GraphicsSupport,
  type GraphicsSetting,
  type SixelFault,
  type GraphicsMode,
} from '../../terminal/graphics/choice.js';
import { KNOWN_TERMINALS, KNOWN_TMUX } from '../../terminal/known-terminals.js';
import { finding, type Finding } from './finding.js';

const WAYS = { kitty: 'pixels, by the kitty protocol', sixel: 'pixels, by sixel', blocks: 'blocks' };
const TRIAL = 'teabreak settings --try-pixels';
const OBSTACLES = {
  passthrough:
    '"teabreak tmux" allows pixels in its own pane. For every pane, add to .tmux.conf: set -g allow-passthrough on',
  popup: 'A tmux popup passes no pixels on. Run teabreak in a pane.',
  screen: 'For pixels, run teabreak outside GNU screen.',
  unseen:
    'tmux did not say what terminal it is in. Pixels need tmux 3.2 on this machine, with a client attached, and the same version of it on the PATH.',
};
const BAND_FONT = 'a font size whose rows are 18, 24 or 30 pixels high';
const SIXEL_FAULTS: Record<SixelFault, string> = {
  'no-cell-size': 'This terminal has sixel, but does not tell the size of its cells.',
  'odd-fraction':
    'At this zoom a cell is no whole or half number of pixels, so images would not fit. Another font size or zoom may give pixels.',
  unusable:
    'Inside tmux, this terminal would leave pictures on show in other windows. It has pixels outside tmux.',
  'tmux-bands': `This tmux cuts sixel images short. For pixels, use tmux ${KNOWN_TMUX.keepsSixelHeightSince}, or ${BAND_FONT}.`,
};
/** For a terminal that says it has no pixels, but can be given them. */
const SWITCHES: Record<string, string> = {
  'xterm.js':
    'For pixels in VS Code, turn on terminal.integrated.enableImages and open a new terminal. It needs GPU acceleration, and on Windows also terminal.integrated.windowsUseConptyDll.',
  xterm: "For pixels, start it as: xterm -ti vt340 -xrm '*numColorRegisters: 256'",
};

function whereTrusted(isInTmux: boolean): string {
  const places = KNOWN_TERMINALS.flatMap(({ title, trusted }) =>
    trusted
      .filter(({ tmux }) => Boolean(tmux) === isInTmux)
      .map(
        ({ since, tmux }) =>
          `${title}${since ? ` ${since}+` : ''}${tmux ? ` with tmux ${[...new Set(tmux)].join(' to ')}` : ''}`,
      ),
  );
  return `Pixels are known to work in ${places.join(', ')}.${isInTmux ? ` All but kitty need a tmux that was built with sixel, and some also ${BAND_FONT}.` : ''}`;
}

function whyNoPixels(abilities: GraphicsSupport): string {
  const { obstacle, kitty, sixel, identity, tmux } = abilities;
  if (obstacle && (obstacle !== 'passthrough' || kitty)) return OBSTACLES[obstacle];
  const fault = sixel && sixelFault(abilities);
  if (fault) return SIXEL_FAULTS[fault];
  if (tmux === undefined && Object.hasOwn(SWITCHES, identity.product)) return SWITCHES[identity.product];
  return whereTrusted(tmux !== undefined);
}

function adviceForBlocks(
  abilities: GraphicsSupport,
  settings: Settings,
  wish: GraphicsSetting,
  answer?: GraphicsMode,
): string {
  if (possibleProtocols(abilities).length === 0) return whyNoPixels(abilities);
  if (settings.graphics !== 'auto')
    return 'This terminal says it has pixels. For them, set "graphics" to "auto" in the settings.';
  if (wish === 'blocks')
    return 'This terminal says it has pixels. They need 256 colours or more, and a look other than "ascii".';
  return answer === 'blocks'
    ? `Pixels were tried here and not kept. To try them again, run: ${TRIAL}`
    : `This terminal says it has pixels, but ours have not been tested here. To try them safely, run: ${TRIAL}`;
}

/** `wish` follows from the settings and the colours, and `answer` is the user's to a trial in this terminal. */
export function checkGraphics(
  abilities: GraphicsSupport,
  settings: Settings,
  wish: GraphicsSetting,
  answer?: GraphicsMode,
): Finding {
  const choice = choose(wish, abilities, answer);
  const { way } = choice;
  const isAsSet = settings.graphics === way;
  const terminal = abilities.name ?? abilities.identity.known?.title;
  const details = [
    WAYS[way] + (way === 'blocks' && blocksOf(abilities) === 'octants' ? ' with octants' : ''),
    way !== 'blocks' && `${choice.cell.width}×${choice.cell.height} to a cell`,
    isAsSet ? 'as set' : answer === way && 'as you chose',
    terminal && `in ${terminal}`,
  ];
  const found = details.filter(Boolean).join(', ');
  if (way === 'blocks')
    return finding('graphics', false, found, adviceForBlocks(abilities, settings, wish, answer));
  const isSeen =
    way === trustedProtocol(abilities) || (way === answer && possibleProtocols(abilities).includes(way));
  const advice =
    'This way has not been seen to work here. If pictures look wrong, set "graphics" to "auto" in the settings.';
  return finding('graphics', isSeen, found, advice);
}
