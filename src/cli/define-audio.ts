import type { Command } from 'commander';

export function defineAudioCommands(program: Command): void {
  void program;
}
