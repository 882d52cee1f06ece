import type { Command } from 'commander';

export function defineLevelCommands(program: Command): void {
  void program;
}
