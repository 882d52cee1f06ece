import type { Command } from 'commander';

export function defineStudyCommands(program: Command): void {
  void program;
}
