import type { GameContext } from '../../../arcade/game.js';
import { truncate } from '../../../graphics/text.js';
import { type LevelCodeKind, levelsInCode } from './level-code.js';
import { ReceivedScene } from './received-scene.js';

/** Reads a code now, so that a Failure comes before any screen. `open` shows its levels, and `label` names them. */
export function readLevelCode(
  kind: LevelCodeKind,
  text: string,
): { label(): string; open(context: GameContext): void } {
  const levels = levelsInCode(kind, text);
  return {
    label: () =>
      `Hop: ${levels.length > 1 ? `a pack of ${levels.length} levels` : `the level ${truncate(levels[0].level.name, 40)}`}`,
    open: (context) => context.open((stage) => new ReceivedScene(stage, context, levels)),
  };
}
