import { Scene } from '../../ui/elements/scene.js';
import { MIN_GAME_SIZE } from '../game.js';

/** A screen of a game or of its players. Each fits the smallest window that games are played in. */
export abstract class ArcadeScene extends Scene {
  override readonly minSize = MIN_GAME_SIZE;
}
