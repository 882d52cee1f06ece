import type { GameContext } from '../../../arcade/game.js';
import type { Storage } from '../../../storage/storage.js';
import { EditorScene } from './editor-scene.js';
import { EditedFile, type NewHeaders } from './edited-file.js';

/** Returns a function that opens the editor. The file is read now, so that a Failure comes before any screen. */
export function editorFor(
  storage: Storage,
  path: string,
  headers?: NewHeaders,
): (context: GameContext) => void {
  const file = new EditedFile(storage, path, headers);
  return (context) => context.open((stage) => new EditorScene(stage, context, file));
}
