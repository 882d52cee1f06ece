import { SettingsScene } from '../../launcher/settings-scene.js';
import { TrialScene } from '../../launcher/trial-scene.js';
import { SettingsFile } from '../../storage/settings.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';

export function runSettings({ tryPixels, ...options }: ScreenOptions & { tryPixels?: boolean }): void {
  runStage(options, new SettingsFile(), (stage) => {
    stage.push(new SettingsScene(stage));
    if (tryPixels) stage.push(new TrialScene(stage));
  });
}
