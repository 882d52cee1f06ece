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
    stage.push(new SettingsScene(stage));
    if (tryPixels) stage.push(new PixelTrialScene(stage));
  });
}
