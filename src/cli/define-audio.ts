import type { Definitions } from './define.js';

/** teabreak starts these itself, to keep sound off the screen's process. */
export const AUDIO_COMMANDS: Definitions = {
  'audio-serve': (command) => command.action(async () => (await import('./commands/audio.js')).serveAudio()),
  'audio-render': (command) =>
    command
      .argument('<score>')
      .action(async (score: string) => (await import('./commands/audio.js')).renderToCache(score)),
};
