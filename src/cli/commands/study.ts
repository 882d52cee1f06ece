import { Door } from '../../study/door.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openScreen } from '../screen.js';
import { openStudyData } from '../study-data.js';

export function study(context: Context, duration: string | undefined, options: ScreenOptions): void {
  const durationMs = duration === undefined ? undefined : durationArgument(duration);
  openScreen(context, options, async (stage) => {
    const door = new Door(stage, openStudyData(context), durationMs);
    door.showEntrance((await import('../../study/screens/entrance.js')).drawEntrance);
    stage.frame();
    const [{ openStudy }, { breakGames }, { GameData }] = await Promise.all([
      import('../../study/index.js'),
      import('../break-games.js'),
      import('../../arcade/stores/game-data.js'),
    ]);
    openStudy(door, breakGames(context, stage, new GameData(context.storage)));
  });
}
