import { findCodes } from '../../core/code.js';
import { CATALOGUE } from '../catalogue.js';
import type { Context } from '../context.js';
import type { PlayerOptions } from '../define.js';

/** For `teabreak CODE`. Returns false if the words hold none. A bad code fails before any screen is opened. */
export async function runCode(context: Context, text: string, options: PlayerOptions): Promise<boolean> {
  if (findCodes(text).length === 0) return false;
  const found = await CATALOGUE.readCodes(text);
  const [{ info, open }, another] = found.codes;
  if (another || found.problem) (await import('./menu.js')).runMenu(context, options, found);
  else await (await import('./game.js')).playGame(context, info, { ...options, insteadOfTitle: open });
  return true;
}
