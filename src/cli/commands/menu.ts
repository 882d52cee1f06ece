import { streak } from '../../arcade/daily.js';
import { localDate } from '../../core/local-date.js';
import type { GameInfo } from '../../arcade/game.js';
import { finishedDailies } from '../../arcade/played.js';
import { formatScore, scoredModes, scoresOf } from '../../arcade/scores.js';
import { GAMES } from '../../games/list.js';
import type { App } from '../../launcher/app.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import { SettingsFile } from '../../storage/settings.js';
import { drawStudyCard, studySummary } from '../../study/card.js';
import { runStage } from '../../ui/run-stage.js';
import type { Stage } from '../../ui/stage.js';
import { breakGames, openInPlace } from '../break-games.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

function bestScore(info: GameInfo): string {
  const [best] = scoresOf(info, scoredModes(info)[0]);
  return best ? `best ${formatScore(info, best.score)}` : '';
}

function dailyStatus({ id }: GameInfo): string {
  const today = localDate(new Date());
  const days = streak(finishedDailies(id), today);
  return `${finishedDailies(id).includes(today) ? '✓ done   ' : '○ to play'}${days > 0 ? `  streak ${days}` : ''}`;
}

function gameApp(stage: Stage, info: GameInfo): App {
  return {
    ...info,
    summary: () => bestScore(info),
    open: () => void openInPlace(stage, info, {}),
    daily: { status: () => dailyStatus(info), open: () => void openInPlace(stage, info, { daily: true }) },
  };
}

function studyApp(stage: Stage): App {
  const data = openStudyData(stage.preferences.file);
  const open = async (): Promise<void> => {
    const { top } = stage;
    const { openStudy } = await import('../../study/index.js');
    if (stage.top === top) openStudy(stage, { data, games: breakGames(stage) });
  };
  return {
    title: 'Study',
    tagline: 'A pomodoro timer with a todo list',
    loadCard: async () => ({ drawCard: (canvas, area) => drawStudyCard(canvas, area, data.usual) }),
    summary: () => studySummary(data),
    open: () => void open(),
  };
}

export function runMenu(options: ScreenOptions): void {
  const settings = new SettingsFile();
  runStage(options, settings, (stage) => {
    const games = GAMES.map((info) => gameApp(stage, info));
    stage.push(new MenuScene(stage, [studyApp(stage), ...games]));
  });
}
