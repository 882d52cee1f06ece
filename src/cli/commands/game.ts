import type { GameInfo } from '../../arcade/game.js';
import type { OpenOptions } from '../../arcade/lobby.js';
import { loadPicture, openLobby } from '../../arcade/open-lobby.js';
import { Records } from '../../arcade/stores/records.js';
import { UsageFailure } from '../../core/failure.js';
import { SettingsFile } from '../../storage/settings.js';
import type { Settings } from '../../storage/settings-table.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import type { loadGame } from '../load-game.js';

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
  info: GameInfo,
  options: GameOptions,
  insteadOfTitle?: (settings: Settings) => OpenOptions['instead'],
): Promise<void> {
  const settings = new SettingsFile();
  const instead = insteadOfTitle?.(settings.read());
  const load = async (): ReturnType<typeof loadGame> => (await import('../load-game.js')).loadGame(info);
  // A title screen is shown while the game loads. Anything else needs the game first.
  const loaded = instead || options.break ? await load() : undefined;
  runStage(options, settings, async (stage) => {
    const records = new Records(settings, options.player);
    const lobby = openLobby(stage, info, records, { ...options, instead, resume: options.break });
    loaded?.(lobby);
    await loadPicture(lobby);
    if (loaded) return;
    stage.frame();
    (await load())(lobby);
  });
}

export async function runGame(info: GameInfo, file: string | undefined, options: GameOptions): Promise<void> {
  refuseStrayFlags(info, file, options);
  if (file === undefined) return playGame(info, options);
  const { readFile } = await info.file!.load();
  return playGame(info, options, (settings) => readFile(file, options, settings));
}
