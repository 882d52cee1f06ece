import { SettingsFile } from '../../storage/settings.js';
import { Door } from '../../study/door.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

export function study(duration: string | undefined, options: ScreenOptions): void {
  const durationMs = duration === undefined ? undefined : durationArgument(duration);
  const settings = new SettingsFile();
  runStage(options, settings, async (stage) => {
    const door = new Door(stage, openStudyData(settings), durationMs);
    door.showEntrance((await import('../../study/screens/entrance.js')).drawEntrance);
    stage.frame();
    const [{ openStudy }, { breakGames }, { Records }] = await Promise.all([
      import('../../study/index.js'),
      import('../break-games.js'),
      import('../../arcade/stores/records.js'),
    ]);
    openStudy(door, breakGames(stage, new Records(settings)));
  });
}
