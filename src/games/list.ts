import type { GameInfo } from '../arcade/game.js';

/** Every game, in the menu's order. */
export const GAMES: readonly GameInfo[] = [];
