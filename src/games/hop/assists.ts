import type { GameScreen } from '../../arcade/game.js';
import type { Settings } from '../../storage/settings-table.js';
import type { DialogCommand } from '../../ui/elements/dialog.js';
import { type Assist, ASSISTS } from './rules/state.js';

const SWITCHES = {
  slowSpeed: { setting: 'hopSlowSpeed', label: 'Slower speed' },
  endlessLives: { setting: 'hopEndlessLives', label: 'Endless lives' },
} as const;

export function chosenAssists(settings: Settings): Assist[] {
  return ASSISTS.filter((assist) => settings[SWITCHES[assist].setting]);
}

export function assistCommands({ preferences }: GameScreen): DialogCommand[] {
  return Object.values(SWITCHES).map(({ setting, label }) => ({
    label: `${label}: ${preferences.settings[setting] ? 'on' : 'off'}`,
    staysOpen: true,
    run: () => preferences.change({ [setting]: !preferences.settings[setting] }),
  }));
}
