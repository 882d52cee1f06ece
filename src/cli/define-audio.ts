import type { Command } from 'commander';

/** teabreak starts these itself, to keep sound off the screen's process. */
export function defineAudioCommands(program: Command): void {
  program
    .command('audio-serve', { hidden: true })
    .action(async () => (await import('./commands/audio.js')).serveAudio());
  program
    .command('audio-render <score>', { hidden: true })
    .action(async (score: string) => (await import('./commands/audio.js')).renderToCache(score));
}
