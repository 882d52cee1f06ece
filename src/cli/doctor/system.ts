import { accessSync, constants, existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { playOnce } from '../../audio/playback.js';
import { findPlayer } from '../../audio/players.js';
import { findSpeechCommand } from '../../audio/speech.js';
import { causeOf } from '../../core/failure.js';
import { folderPath } from '../../storage/paths.js';
import type { SettingsFile } from '../../storage/settings.js';
import { findNotifier } from '../../study/timer/notifier.js';
import { todoPath } from '../../study/todo/todo-path.js';
import { finding, type Finding } from './finding.js';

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

export function checkPrograms(): Finding[] {
  return [
    program('audio player', findPlayer(), 'For sound, install one of pw-play, paplay, aplay, ffplay or mpv.'),
    program('speech', findSpeechCommand(), 'For Letters to speak, install espeak-ng.'),
    program('notifier', findNotifier(), 'For desktop notifications, install notify-send.'),
  ];
}

export function checkFiles(settings: SettingsFile): Finding[] {
  return [
    place('settings', settings.path),
    place('scores and history', folderPath('data')),
    place('todo list', todoPath(settings)),
    place('cache', folderPath('cache')),
  ];
}

export async function checkSound(settings: SettingsFile): Promise<Finding> {
  const { volume, mute } = settings.read();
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
