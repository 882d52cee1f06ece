import { GameData } from '../../arcade/stores/game-data.js';
import { editorFor } from '../../games/hop/editor/open-editor.js';
import { info } from '../../games/hop/info.js';
import { levelPath } from '../../games/hop/own-levels.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { playGame } from './game.js';

export function editLevel(context: Context, word: string, options: ScreenOptions): Promise<void> {
  const { storage } = context;
  // A new `cave.txt` is made here, even if the levels folder has a file of that name.
  const path = /\.txt$/i.test(word) ? word : levelPath(storage, word);
  const author = new GameData(storage).player.name;
  return playGame(context, info, { ...options, insteadOfTitle: editorFor(storage, path, { author }) });
}
