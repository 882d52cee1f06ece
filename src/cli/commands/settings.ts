import { SettingsScene } from '../../launcher/settings-scene.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';

export function runSettings(options: ScreenOptions): void {
  runStage(options, (stage) => stage.push(new SettingsScene(stage)));
}
