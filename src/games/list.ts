import type { GameInfo } from '../arcade/game.js';
import { info as bridge } from './bridge/info.js';
import { info as dots } from './dots/info.js';
import { info as hop } from './hop/info.js';
import { info as letters } from './letters/info.js';

/** Every game, in the menu's order. */
export const GAMES: readonly GameInfo[] = [letters, dots, bridge, hop];
