import type { Settings } from '../../storage/settings-table.js';
import {
  colourDepth,
  hasBlocks,
  hasTerminal,
  hasUnicode,
  isInGnuScreen,
  localeCharset,
} from '../../terminal/capabilities.js';
import { probeTerminal } from '../../terminal/probe.js';
import { PixelTrials } from '../../ui/pixel-trials.js';
import { graphicsWish } from '../../ui/preferences.js';
import type { Context } from '../context.js';
import { finding, type Finding } from './finding.js';
import { checkGraphics } from './graphics.js';

const RUN_IN_TERMINAL = 'Run doctor straight in the terminal, with no pipe.';

function colours({ storage }: Context): Finding {
  const depth = colourDepth();
  if (storage.env.NO_COLOR)
    return finding('colours', false, 'off by NO_COLOR', 'Unset NO_COLOR for pictures in colour.');
  const remedy = isInGnuScreen()
    ? 'For true colour, run teabreak outside GNU screen.'
    : 'If your terminal has true colour, set COLORTERM=truecolor.';
  const advice = hasTerminal() ? remedy : RUN_IN_TERMINAL;
  return finding('colours', depth === 3, ['none', '16 colours', '256 colours', 'true colour'][depth], advice);
}

function unicode(): Finding {
  if (hasUnicode() && !hasBlocks())
    return finding(
      'Unicode',
      false,
      'the Linux console has no block characters',
      'Screens use plain characters. For pictures, use a terminal in a window.',
    );
  const advice = 'Screens use plain characters. For pictures, choose a UTF-8 locale such as LANG=C.UTF-8.';
  return finding(
    'Unicode',
    hasUnicode(),
    localeCharset() ?? 'assumed, as the locale names no character set',
    advice,
  );
}

function keyReleases(isReported: boolean): Finding {
  const advice =
    'Every game has controls that need none. To hold keys, use a terminal with the kitty keyboard protocol, outside tmux and zellij.';
  return finding('key releases', isReported, isReported ? 'reported' : 'not reported', advice);
}

export async function checkTerminal(context: Context, settings: Settings): Promise<Finding[]> {
  const probed = hasTerminal() ? await probeTerminal() : undefined;
  const trials = new PixelTrials(context.storage, () => probed?.abilities);
  const wish = graphicsWish({}, settings, colourDepth());
  const asked = probed
    ? [
        keyReleases(probed.reportsReleases),
        checkGraphics(probed.abilities, settings, wish, trials.answerFor(probed.abilities)),
      ]
    : ['key releases', 'graphics'].map((check) => finding(check, false, 'unknown', RUN_IN_TERMINAL));
  return [colours(context), unicode(), ...asked];
}
