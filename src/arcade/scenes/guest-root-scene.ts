import { UnseenScene } from './unseen-scene.js';

/**
 * Lies unseen under a game that a code has opened from inside another game, and closes with its last scene.
 * The other game's `GameRootScene` goes on following the timer, so a break ends with one question.
 */
export class GuestRootScene extends UnseenScene {
  override setActive(active: boolean): void {
    if (!active) return;
    this.stage.sound.playMusic([]);
    this.close();
  }
}
