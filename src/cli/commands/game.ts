import type { OpenOptions } from '../../arcade/game-host.js';
import type { GameInfo } from '../../arcade/game.js';
import { openGame } from '../../arcade/open-game.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { isSameName, shownName } from '../../arcade/stores/players.js';
import { UsageFailure } from '../../core/failure.js';
import { gameTimer } from '../../study/timer/game-timer.js';
import { CATALOGUE } from '../catalogue.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openScreen } from '../screen.js';
import { openTimerData } from '../timer-data.js';

type GameOptions = ScreenOptions & OpenOptions & { break?: boolean; player?: string; language?: string };

function refuseStrayFlags(info: GameInfo, file: string | undefined, options: GameOptions): void {
  const needingFile = info.file?.options.map(({ flags }) => /\w+/.exec(flags)![0]) ?? [];
  const stray = (file === undefined ? needingFile : ['daily', 'seed', 'versus']).find(
    (name) => name in options,
  );
  if (stray)
    throw new UsageFailure(
      `--${stray} ${file === undefined ? 'needs' : 'cannot be used with'} a level file.`,
    );
}

function refuseOwnName({ storage }: Context, { versus, player }: GameOptions): void {
  if (versus !== undefined && isSameName(versus, shownName(player ?? storage.settings.read().player)))
    throw new UsageFailure(`${versus.trim()} is the first player. Give --versus the name of another.`);
}

export async function playGame(context: Context, info: GameInfo, options: GameOptions): Promise<void> {
  const { createGame } = await info.loadGame();
  const { language } = options;
  const chooseLanguage =
    language === undefined ? undefined : (await info.language!.load()).readLanguage(language);
  openScreen(context, options, (stage) => {
    const gameData = new GameData(context.storage, options.player);
    chooseLanguage?.({ store: (format) => gameData.open(format) });
    const timer = gameTimer(openTimerData(context).timer);
    openGame(stage, info, createGame, gameData, timer, CATALOGUE, { ...options, resume: options.break });
  });
}

export async function runGame(
  context: Context,
  info: GameInfo,
  file: string | undefined,
  options: GameOptions,
): Promise<void> {
  refuseStrayFlags(info, file, options);
  refuseOwnName(context, options);
  if (file === undefined) return playGame(context, info, options);
  const { readFile } = await info.file!.load();
  return playGame(context, info, { ...options, insteadOfTitle: readFile(file, options, context.storage) });
}
