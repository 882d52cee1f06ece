import { stepped } from '../../ui/navigation.js';
import type { Stage } from '../../ui/stage.js';
import { musicChoices, NO_MUSIC } from '../music.js';

/** Steps through the choices of music. The music plays on from one screen to the next, until the session ends. */
export class MusicSelector {
  choice = NO_MUSIC;
  private index = 0;

  constructor(private readonly stage: Stage) {}

  step(by: number): void {
    const choices = musicChoices(this.stage.preferences.storage);
    this.index = stepped(this.index, by, choices.length);
    this.choice = choices[this.index];
    this.play();
  }

  /** Plays the chosen music. This is needed again after a game, which has music of its own. */
  play(): void {
    this.stage.sound.playMusic(this.choice.tracks);
  }

  switchOff(): void {
    if (this.index > 0) this.step(-this.index);
  }
}
