import type { DialogCommand } from '../../ui/elements/dialog.js';
import type { Stage } from '../../ui/stage.js';

const VOLUME_STEP = 20;

function soundCommands({ preferences }: Stage): DialogCommand[] {
  const { volume } = preferences.settings;
  const louder = (Math.floor(volume / VOLUME_STEP) + 1) * VOLUME_STEP;
  return [
    {
      label: preferences.muted ? 'Unmute' : 'Mute',
      key: 'm',
      staysOpen: true,
      run: () => preferences.change({ mute: !preferences.muted }),
    },
    {
      label: `Volume ${volume}%`,
      staysOpen: true,
      run: () => preferences.change({ volume: louder > 100 ? VOLUME_STEP : louder }),
    },
  ];
}

export function openPauseDialog(
  stage: Stage,
  roundCommands: () => readonly DialogCommand[],
  leave: () => void,
): void {
  stage.openDialog({
    title: 'Paused',
    closeKeys: ['p'],
    actions: () => [
      { label: 'Resume', run() {} },
      ...roundCommands(),
      { label: 'How to play', key: '?', staysOpen: true, run: () => stage.showHelp() },
      ...soundCommands(stage),
      { label: 'Leave', key: 'q', run: leave },
    ],
  });
}

/** `q` does not answer it: on a French keyboard it lies where A does, and may be hit again and again. */
export function askToLeave(stage: Stage, leave: () => void): void {
  stage.openDialog({
    title: 'Leave this level?',
    lines: ['You will go on from the last checkpoint.'],
    actions: [
      { label: 'Play on', key: 'n', run() {} },
      { label: 'Leave', key: 'y', run: leave },
    ],
  });
}
