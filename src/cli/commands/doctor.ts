import { accessSync, constants, existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { findProgram } from '../../audio/find-program.js';
import { playOnce } from '../../audio/playback.js';
import { findPlayer } from '../../audio/players.js';
import { findSpeechCommand } from '../../audio/speech.js';
import { causeOf, Failure } from '../../storage/failure.js';
import { folderPath } from '../../storage/paths.js';
import { readSettings, settingsPath } from '../../storage/settings.js';
import { findNotifier } from '../../study/timer/notifier.js';
import { insideTmux, tmux } from '../../study/tmux/client.js';
import { todoPath } from '../../study/todo/todo-path.js';
import { colourDepth, hasTerminal, hasUnicode, localeCharset } from '../../terminal/capabilities.js';
import { printable } from '../../terminal/printable.js';
import { probeKeyReleases } from '../../terminal/probe.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';

interface Finding {
  check: string;
  ok: boolean;
  found: string;
  /** What to do about a lack. */
  advice: string | null;
}

const finding = (check: string, ok: boolean, found: string, advice: string): Finding => ({
  check,
  ok,
  found,
  advice: ok ? null : advice,
});
const RUN_IN_TERMINAL = 'Run doctor straight in the terminal, with no pipe.';

function colours(): Finding {
  const depth = colourDepth();
  if (process.env.NO_COLOR)
    return finding('colours', false, 'off by NO_COLOR', 'Unset NO_COLOR for pictures in colour.');
  const advice = hasTerminal()
    ? 'If your terminal has true colour, set COLORTERM=truecolor.'
    : RUN_IN_TERMINAL;
  return finding('colours', depth === 3, ['none', '16 colours', '256 colours', 'true colour'][depth], advice);
}

function unicode(): Finding {
  const advice = 'Screens use plain characters. For pictures, choose a UTF-8 locale such as LANG=C.UTF-8.';
  return finding(
    'Unicode',
    hasUnicode(),
    localeCharset() ?? 'assumed, as the locale names no character set',
    advice,
  );
}

async function keyReleases(): Promise<Finding> {
  if (!hasTerminal()) return finding('key releases', false, 'unknown', RUN_IN_TERMINAL);
  const isReported = await probeKeyReleases();
  const advice =
    'Every game has controls that need none. To hold keys, use a terminal with the kitty keyboard protocol, outside tmux.';
  return finding('key releases', isReported, isReported ? 'reported' : 'not reported', advice);
}

async function tmuxFindings(): Promise<Finding[]> {
  if (!findProgram(['tmux']))
    return [
      finding(
        'tmux',
        false,
        'not installed',
        'Install tmux to keep the timer in a pane. All else works without it.',
      ),
    ];
  const version = (await tmux('-V')).replace('tmux ', '');
  const hasPopups = !/^([12]\.|3\.[01](?!\d))/.test(version);
  const installed = finding(
    'tmux',
    hasPopups,
    insideTmux() ? version : `${version}; run doctor inside it to check its options`,
    'Before tmux 3.2, games open in a zoomed pane and not in a popup.',
  );
  if (!insideTmux()) return [installed];
  const option = async (
    name: string,
    isGood: (value: string) => boolean,
    wanted: string,
    why: string,
  ): Promise<Finding> => {
    const value = await tmux('show-options', '-gv', name);
    return finding(
      `tmux ${name}`,
      isGood(value),
      value,
      `${why}, add to .tmux.conf: set -g ${name} ${wanted}`,
    );
  };
  const features = await tmux('display-message', '-p', '#{client_termfeatures}');
  return [
    installed,
    await option('mouse', (value) => value === 'on', 'on', 'To click into a pane'),
    await option('focus-events', (value) => value === 'on', 'on', 'For games to pause when you look away'),
    await option('escape-time', (value) => Number(value) <= 50, '10', 'For Esc to answer at once'),
    await option('status-interval', (value) => Number(value) === 1, '1', 'For seconds in the status line'),
    finding(
      'tmux true colour',
      features.includes('RGB'),
      features.includes('RGB') ? 'passed on' : 'reduced',
      "If your terminal has true colour, add to .tmux.conf: set -as terminal-features ',*:RGB'",
    ),
  ];
}

function program(check: string, path: string | undefined, advice: string): Finding {
  return finding(check, path !== undefined, path ? basename(path) : 'none', advice);
}

function place(check: string, path: string): Finding {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    return finding(check, true, path, '');
  } catch (error) {
    return finding(
      check,
      false,
      path,
      `Nothing can be saved there (${causeOf(error)}). Set TEABREAK_HOME to a folder that you can write.`,
    );
  }
}

async function testSound(): Promise<Finding> {
  const { volume, mute } = readSettings();
  const played = await playOnce('chime', { mute: false, volume: volume || 50 });
  const found = played
    ? `played${mute || volume === 0 ? ', but your settings silence teabreak' : ''}`
    : 'could not be played';
  return finding(
    'test sound',
    played,
    found,
    'Check that a player is installed and that the system has an audio device.',
  );
}

export async function runDoctor({ json, sound }: { json?: boolean; sound?: boolean }): Promise<void> {
  const tmuxFailed = (error: Failure): Finding[] => [
    finding('tmux', false, error.message, 'Check that its server is running.'),
  ];
  const findings = [
    colours(),
    unicode(),
    await keyReleases(),
    ...(await tmuxFindings().catch(tmuxFailed)),
    program('audio player', findPlayer(), 'For sound, install one of pw-play, paplay, aplay, ffplay or mpv.'),
    ...(sound ? [await testSound()] : []),
    program('speech', findSpeechCommand(), 'For Letters to speak, install espeak-ng.'),
    program('notifier', findNotifier(), 'For desktop notifications, install notify-send.'),
    place('settings', settingsPath()),
    place('scores and history', folderPath('data')),
    place('todo list', todoPath()),
    place('cache', folderPath('cache')),
  ];
  if (json) printJson(findings);
  else {
    const width = Math.max(...findings.map(({ check }) => check.length));
    for (const { check, ok, found, advice } of findings) {
      printLines(
        `${ok ? paint.green('ok') : paint.yellow('--')}  ${check.padEnd(width)}  ${printable(found)}`,
      );
      if (advice) printLines(`    ${paint.dim(advice)}`);
    }
  }
  if (findings.some(({ check, ok }) => check === 'test sound' && !ok))
    throw new Failure('The test sound could not be played.');
}
