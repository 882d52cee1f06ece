import type { Command } from 'commander';
import type { GameInfo } from '../arcade/game.js';
import { withExamples } from './define.js';

/** Adds what only `hop` takes to the command that every game gets. */
export function extendHopCommand(command: Command, info: GameInfo): void {
  withExamples(command, info.id, `${info.id} --daily`);
}
