import { localDate, streak } from '../../arcade/daily.js';
import type { GameInfo } from '../../arcade/game.js';
import { finishedDailies } from '../../arcade/played.js';
import { formatScore, scoredModes, scoresOf } from '../../arcade/scores.js';
import { GAMES } from '../../games/list.js';
import type { App } from '../../launcher/app.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import { runStage } from '../../ui/run-stage.js';
import type { Stage } from '../../ui/stage.js';
import { openInPlace } from '../break-games.js';
import type { ScreenOptions } from '../define.js';

function bestScore(info: GameInfo): string {
  const [best] = scoresOf(info, scoredModes(info)[0]);
  return best ? `best ${formatScore(info, best.score)}` : '';
}

function dailyStatus({ id }: GameInfo): string {
  const today = localDate(new Date());
  const days = streak(finishedDailies(id), today);
  return `${finishedDailies(id).includes(today) ? '✓ done   ' : '○ to play'}${days > 0 ? `  streak ${days}` : ''}`;
}

function gameApp(stage: Stage, info: GameInfo, drawCard: App['drawCard']): App {
  return {
    ...info,
    drawCard,
    summary: () => bestScore(info),
    open: () => void openInPlace(stage, info, {}),
    daily: { status: () => dailyStatus(info), open: () => void openInPlace(stage, info, { daily: true }) },
  };
}

export async function runMenu(options: ScreenOptions): Promise<void> {
  const cards = await Promise.all(GAMES.map((info) => info.loadCard()));
  runStage(options, (stage) => {
    const games = GAMES.map((info, index) => gameApp(stage, info, cards[index].drawCard));
    stage.push(new MenuScene(stage, games));
  });
}
