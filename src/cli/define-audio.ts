import type { Definitions } from './define.js';

/** teabreak starts these itself, to keep sound off the screen's process. */
export const AUDIO_COMMANDS: Definitions = {
  'audio-serve': (context, command) =>
    command.action(async () => (await import('./commands/audio.js')).serveAudio(context)),
  'audio-render': (context, command) =>
    command
      .argument('<score>')
      .action(async (score: string) => (await import('./commands/audio.js')).renderScore(context, score)),
  'audio-mix': (context, command) =>
    command
      .argument('<levels...>')
      .action(async (levels: string[]) => (await import('./commands/audio.js')).renderMix(context, levels)),
};
