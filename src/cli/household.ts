import { streak, twistOf } from '../arcade/daily.js';
import { localDate } from '../core/local-date.js';
import type { GameInfo } from '../arcade/game.js';
import { GameData } from '../arcade/stores/game-data.js';
import { markedScore } from '../arcade/stores/scores.js';
import { GAMES } from '../games/list.js';
import { padEnd } from '../graphics/text.js';
import type { App, Household } from '../launcher/app.js';
import { SettingsScene } from '../launcher/settings-scene.js';
import { dayStart } from '../study/history/rules/days.js';
import { todayText } from '../study/history/rules/today.js';
import type { Stage } from '../ui/stage.js';
import { breakGames, openInPlace } from './break-games.js';
import type { Context } from './context.js';
import { openStudyData } from './study-data.js';

function bestScore({ scores }: GameData, info: GameInfo): string {
  const [best] = scores.modesOf(info).flatMap((mode) => scores.shown(info, mode));
  return best ? `best ${markedScore(info, best)}` : '';
}

function dailyStatus({ played }: GameData, info: GameInfo, today: string): string {
  const finished = played.dailies(info.id);
  const days = streak(finished, today);
  const twist = padEnd(twistOf(info, today)?.title ?? '', 18);
  return `${twist}${finished.includes(today) ? '✓ done   ' : '○ to play'}${days > 0 ? `  streak ${days}` : ''}`;
}

function gameApp(context: Context, stage: Stage, gameData: GameData, info: GameInfo): App {
  return {
    summary: () => bestScore(gameData, info),
    open: () => void openInPlace(context, stage, gameData, info, {}),
    daily: {
      status: () => dailyStatus(gameData, info, localDate(stage.clock.now())),
      open: () => void openInPlace(context, stage, gameData, info, { daily: true }),
    },
  };
}

function studyApp(context: Context, stage: Stage, gameData: GameData): App {
  const data = openStudyData(context);
  const open = async (): Promise<void> => {
    const { top } = stage;
    const [{ Door }, { openStudy }] = await Promise.all([
      import('../study/door.js'),
      import('../study/index.js'),
    ]);
    if (stage.top === top) openStudy(new Door(stage, data), breakGames(context, stage, gameData));
  };
  return {
    summary: () => todayText(data.history.sinceOrNone(dayStart(data.clock.now())), data.clock.now()),
    open: () => stage.asAdult(() => void open()),
  };
}

/** What the menu's cards and buttons lead to. */
export function householdOn(context: Context, stage: Stage, gamesOnly = false): Household {
  const gameData = new GameData(context.storage);
  const choose = (): void =>
    stage.whenLoaded(import('../arcade/players/players-scene.js'), ({ PlayersScene }) =>
      stage.push(new PlayersScene(stage, gameData)),
    );
  return {
    apps: [
      ...(gamesOnly ? [] : [studyApp(context, stage, gameData)]),
      ...GAMES.map((info) => gameApp(context, stage, gameData, info)),
    ],
    choose,
    showSettings: () => stage.push(new SettingsScene(stage)),
    playing() {
      gameData.followSetting();
      return gameData.player.name;
    },
    showPage: () =>
      stage.whenLoaded(import('../arcade/players/page-scene.js'), ({ PageScene }) =>
        stage.push(new PageScene(stage, gameData, GAMES, choose)),
      ),
  };
}
