import type { SceneOptions } from '../../ui/elements/layer.js';
import { Scene } from '../../ui/elements/scene.js';
import type { Stage } from '../../ui/stage.js';
import { MIN_GAME_SIZE } from '../game.js';

/** A screen of a game or of its players. Each fits the smallest window that games are played in. */
export abstract class ArcadeScene extends Scene {
  constructor(stage: Stage, options?: SceneOptions) {
    super(stage, { minSize: MIN_GAME_SIZE, ...options });
  }
}
