import { PlayersScene } from '../../arcade/players/players-scene.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { SettingsScene } from '../../launcher/settings-scene.js';
import { PixelTrialScene } from '../../launcher/pixel-trial-scene.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openScreen } from '../screen.js';

export function runSettings(
  context: Context,
  { tryPixels, ...options }: ScreenOptions & { tryPixels?: boolean },
): void {
  openScreen(context, options, (stage) => {
    const gameData = new GameData(context.storage);
    stage.preferences.follow(gameData);
    const showPlayers = (): void => stage.push(new PlayersScene(stage, gameData));
    stage.push(new SettingsScene(stage, showPlayers));
    if (tryPixels) stage.push(new PixelTrialScene(stage));
  });
}
