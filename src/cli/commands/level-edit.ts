import { editorFor } from '../../games/hop/editor/open-editor.js';
import { info } from '../../games/hop/info.js';
import type { ScreenOptions } from '../define.js';
import { playGame } from './game.js';

export const editLevel = (path: string, options: ScreenOptions): Promise<void> =>
  playGame(info, options, () => editorFor(path));
