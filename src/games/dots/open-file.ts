import { resolve } from 'node:path';
import type { GameContext } from '../../arcade/game.js';
import { loadLevel } from './levels.js';
import { levelRules } from './rules/rules.js';

/** `teabreak dots FILE`. */
export function readFile(file: string): (context: GameContext) => void {
  const rules = levelRules(loadLevel(file));
  return (context) => context.play(context.newSetup(resolve(file)), { rules });
}
