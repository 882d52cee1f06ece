import type { Sound } from '../audio/sound.js';
import { clamp } from '../core/easing.js';
import type { KeyRow } from './keys.js';
import type { Preferences } from './preferences.js';

const VOLUME_STEP = 10;

interface Host {
  preferences: Preferences;
  sound: Sound;
  toast(text: string): void;
  showHelp(): void;
}

/** Rows that work in every scene that has no other use for their keys. A scene's table lists those it shows. */
export function sharedKeys(host: Host): Record<'help' | 'mute' | 'volume', KeyRow> {
  const { preferences } = host;
  return {
    help: { keys: ['?', 'f1'], label: 'help', run: () => host.showHelp() },
    mute: {
      keys: ['m'],
      label: preferences.muted ? 'unmute' : 'mute',
      run() {
        preferences.change({ mute: !preferences.muted });
        host.toast(preferences.muted ? 'Sound off' : 'Sound on');
      },
    },
    volume: {
      keys: ['+', '=', '-'],
      shown: '+ -',
      label: 'volume',
      listed: 'help',
      repeats: true,
      run(key) {
        const volume = clamp(preferences.settings.volume + (key === '-' ? -1 : 1) * VOLUME_STEP, 0, 100);
        preferences.change({ volume });
        host.toast(`Volume ${volume}%`);
        host.sound.play('pop');
      },
    },
  };
}
