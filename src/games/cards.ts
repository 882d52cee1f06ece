import type { Drawing } from '../graphics/canvas.js';
import { drawCard as bridge } from './bridge/card.js';
import { drawCard as dots } from './dots/card.js';
import { drawCard as hop } from './hop/card.js';
import { drawCard as letters } from './letters/card.js';

/** Each game's picture on the menu, by its id. They are apart from `list.ts`, which every command loads. */
export const GAME_CARDS: Record<string, Drawing> = { letters, dots, bridge, hop };
