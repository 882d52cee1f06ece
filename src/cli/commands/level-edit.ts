import { editorFor } from '../../games/hop/editor/open-editor.js';
import { info } from '../../games/hop/info.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { playGame } from './game.js';

export const editLevel = (context: Context, path: string, options: ScreenOptions): Promise<void> =>
  playGame(context, info, { ...options, insteadOfTitle: editorFor(context.storage, path) });
