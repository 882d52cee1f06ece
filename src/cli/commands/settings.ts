import { SettingsScene } from '../../launcher/settings-scene.js';
import { SettingsFile } from '../../storage/settings.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';

export function runSettings(options: ScreenOptions): void {
  runStage(options, new SettingsFile(), (stage) => stage.push(new SettingsScene(stage)));
}
