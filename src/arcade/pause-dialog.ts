import type { Action } from '../ui/buttons.js';
import type { DialogAction } from '../ui/dialog.js';
import type { Stage } from '../ui/stage.js';

const VOLUME_STEP = 20;

function soundActions({ preferences }: Stage): DialogAction[] {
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

/** `roundActions` is asked again for every frame, so its labels can change. */
export function openPauseDialog(stage: Stage, roundActions: () => readonly Action[]): void {
  stage.openDialog({
    title: 'Paused',
    closeKeys: ['p'],
    actions: () => [
      { label: 'Resume', run() {} },
      ...roundActions(),
      { label: 'How to play', key: '?', staysOpen: true, run: () => stage.showHelp() },
      ...soundActions(stage),
      { label: 'Leave', key: 'q', run: () => stage.pop() },
    ],
  });
}
