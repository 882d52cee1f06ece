import type { Settings } from '../../storage/settings-table.js';
import { insideTmux } from '../../study/tmux/client.js';
import { colourDepth } from '../../terminal/capabilities.js';
import { blocksOf, choose, type Abilities } from '../../terminal/graphics/choice.js';
import { graphicsWish } from '../../ui/preferences.js';
import { finding, type Finding } from './finding.js';

const WAYS = { kitty: 'pixels, by the kitty protocol', sixel: 'pixels, by sixel', blocks: 'blocks' };
const OBSTACLES = {
  passthrough:
    '"teabreak tmux" has pixels in its own pane. For every pane, add to .tmux.conf: set -g allow-passthrough on',
  popup: 'A tmux popup passes no pixels on. Run teabreak in a pane.',
  screen: 'For pixels, run teabreak outside GNU screen.',
  unseen: 'tmux did not say what terminal it is in. Pixels need tmux 3.2, with a client attached.',
};

function advice(abilities: Abilities, settings: Settings): string {
  const { obstacle, kitty, sixel } = abilities;
  if (choose('auto', abilities).way !== 'blocks')
    return settings.graphics === 'blocks'
      ? 'This terminal has pixels. For them, set "graphics" to "auto" in the settings.'
      : 'This terminal has pixels. They need 256 colours or more, and a look other than "ascii".';
  if (obstacle && (obstacle !== 'passthrough' || kitty)) return OBSTACLES[obstacle];
  if (sixel) return 'This terminal has sixel, but does not tell the size of its cells.';
  return insideTmux()
    ? 'For pixels, run tmux in kitty 0.28 or Ghostty, or a tmux that was built with sixel in a terminal that has it.'
    : 'For pixels, use a terminal with the kitty graphics protocol, or with sixel in 256 colours.';
}

export function checkGraphics(abilities: Abilities, settings: Settings): Finding {
  const wish = graphicsWish({}, settings, colourDepth());
  const choice = choose(wish, abilities);
  const details = [
    WAYS[choice.way] + (choice.way === 'blocks' && blocksOf(abilities) === 'octants' ? ' with octants' : ''),
    ...(choice.way === 'blocks' ? [] : [`${choice.cell.width}×${choice.cell.height} to a cell`]),
    ...(settings.graphics === choice.way ? ['as set'] : []),
    ...(abilities.name ? [`in ${abilities.name}`] : []),
  ];
  return finding('graphics', choice.way !== 'blocks', details.join(', '), advice(abilities, settings));
}
