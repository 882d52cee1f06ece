import type { GameInfo } from '../../arcade/game.js';
import type { OpenOptions } from '../../arcade/lobby.js';
import { loadPicture, openLobby } from '../../arcade/open-lobby.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { UsageFailure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import type { loadGame } from '../load-game.js';
import { openScreen } from '../screen.js';

type GameOptions = ScreenOptions & OpenOptions & { break?: boolean; player?: string };

function refuseStrayFlags(info: GameInfo, file: string | undefined, options: GameOptions): void {
  const needingFile = info.file?.options.map(({ flags }) => /\w+/.exec(flags)![0]) ?? [];
  const stray = (file === undefined ? needingFile : ['daily', 'seed']).find((name) => name in options);
  if (stray)
    throw new UsageFailure(
      `--${stray} ${file === undefined ? 'needs' : 'cannot be used with'} a level file.`,
    );
}

/** `insteadOfTitle` runs before the screen is taken over, so that its mistakes are printed like any others. */
export async function playGame(
  context: Context,
  info: GameInfo,
  options: GameOptions,
  insteadOfTitle?: (storage: Storage) => OpenOptions['instead'],
): Promise<void> {
  const instead = insteadOfTitle?.(context.storage);
  const load = async (): ReturnType<typeof loadGame> =>
    (await import('../load-game.js')).loadGame(context, info);
  // A title screen is shown while the game loads. Anything else needs the game first.
  const loaded = instead || options.break ? await load() : undefined;
  openScreen(context, options, async (stage) => {
    const gameData = new GameData(context.storage, options.player);
    const lobby = openLobby(stage, info, gameData, { ...options, instead, resume: options.break });
    loaded?.(lobby);
    await loadPicture(lobby);
    if (loaded) return;
    stage.frame();
    (await load())(lobby);
  });
}

export async function runGame(
  context: Context,
  info: GameInfo,
  file: string | undefined,
  options: GameOptions,
): Promise<void> {
  refuseStrayFlags(info, file, options);
  if (file === undefined) return playGame(context, info, options);
  const { readFile } = await info.file!.load();
  return playGame(context, info, options, (storage) => readFile(file, options, storage));
}
