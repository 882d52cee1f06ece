import { Records } from '../../arcade/stores/records.js';
import { SettingsFile } from '../../storage/settings.js';
import { openStudy, openTaskPopup } from '../../study/index.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { runStage } from '../../ui/run-stage.js';
import { breakGames } from '../break-games.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

export function study(duration: string | undefined, options: ScreenOptions): void {
  const durationMs = duration === undefined ? undefined : durationArgument(duration);
  const settings = new SettingsFile();
  runStage(options, settings, (stage) =>
    openStudy(stage, {
      data: openStudyData(settings),
      durationMs,
      games: breakGames(stage, new Records(settings)),
    }),
  );
}

export function taskPopup(purpose: 'add' | 'pick', options: ScreenOptions): void {
  const settings = new SettingsFile();
  runStage(options, settings, (stage) =>
    openTaskPopup(stage, purpose, openStudyData(settings), breakGames(stage, new Records())),
  );
}
