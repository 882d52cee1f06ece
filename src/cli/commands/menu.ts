import { streak, twistOf } from '../../arcade/daily.js';
import { localDate } from '../../core/local-date.js';
import type { GameInfo } from '../../arcade/game.js';
import { Records } from '../../arcade/stores/records.js';
import { markedScore } from '../../arcade/stores/scores.js';
import { GAMES } from '../../games/list.js';
import { padEnd } from '../../graphics/text.js';
import type { App, Household } from '../../launcher/app.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import { SettingsFile } from '../../storage/settings.js';
import { dayStart } from '../../study/history/rules/days.js';
import { todayText } from '../../study/history/rules/today.js';
import { runStage } from '../../ui/run-stage.js';
import type { Stage } from '../../ui/stage.js';
import { breakGames, openInPlace } from '../break-games.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

function bestScore({ scores }: Records, info: GameInfo): string {
  const [best] = scores.modesOf(info).flatMap((mode) => scores.shown(info, mode));
  return best ? `best ${markedScore(info, best)}` : '';
}

function dailyStatus({ played }: Records, info: GameInfo, today: string): string {
  const finished = played.dailies(info.id);
  const days = streak(finished, today);
  const twist = padEnd(twistOf(info, today)?.title ?? '', 18);
  return `${twist}${finished.includes(today) ? '✓ done   ' : '○ to play'}${days > 0 ? `  streak ${days}` : ''}`;
}

function household(stage: Stage, records: Records): Household {
  const choose = (): void =>
    stage.whenLoaded(import('../../arcade/players/players-scene.js'), ({ PlayersScene }) =>
      stage.push(new PlayersScene(stage, records)),
    );
  return {
    choose,
    playing() {
      records.followSetting();
      return records.player.name;
    },
    showPage: () =>
      stage.whenLoaded(import('../../arcade/players/page-scene.js'), ({ PageScene }) =>
        stage.push(new PageScene(stage, records, GAMES, choose)),
      ),
  };
}

function gameApp(stage: Stage, records: Records, info: GameInfo): App {
  return {
    ...info,
    summary: () => bestScore(records, info),
    open: () => void openInPlace(stage, records, info, {}),
    daily: {
      status: () => dailyStatus(records, info, localDate(stage.clock.now())),
      open: () => void openInPlace(stage, records, info, { daily: true }),
    },
  };
}

function studyApp(stage: Stage, records: Records): App {
  const data = openStudyData(stage.preferences.file);
  const open = async (): Promise<void> => {
    const { top } = stage;
    const { openStudy } = await import('../../study/index.js');
    if (stage.top === top) openStudy(stage, { data, games: breakGames(stage, records) });
  };
  return {
    title: 'Study',
    tagline: 'A pomodoro timer with a todo list',
    async loadCard() {
      const { drawStudyCard } = await import('../../study/card.js');
      return { drawCard: (canvas, area) => drawStudyCard(canvas, area, data.usual) };
    },
    summary: () => todayText(data.history.sinceOrNone(dayStart(data.clock.now())), data.clock.now()),
    open: () => stage.asAdult(() => void open()),
  };
}

export function runMenu(options: ScreenOptions): void {
  const settings = new SettingsFile();
  runStage(options, settings, (stage) => {
    const records = new Records(settings);
    const games = GAMES.map((info) => gameApp(stage, records, info));
    stage.push(new MenuScene(stage, [studyApp(stage, records), ...games], household(stage, records)));
  });
}
