import type { ScreenFlags } from '../ui/preferences.js';
import { runStage } from '../ui/run-stage.js';
import type { Context } from './context.js';

/** Takes over the terminal, and lets `open` push the first scene. */
export function openScreen(context: Context, flags: ScreenFlags, open: Parameters<typeof runStage>[2]): void {
  (context.runStage ?? runStage)(flags, context.storage, open);
}
