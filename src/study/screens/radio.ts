import { stepped } from '../../ui/navigation.js';
import type { Stage } from '../../ui/stage.js';
import { musicChoices, NO_MUSIC } from '../music.js';

/** The café's music. It belongs to the session, so it plays on from one screen to the next. */
export class Radio {
  choice = NO_MUSIC;
  private index = 0;

  constructor(private readonly stage: Stage) {}

  step(by: number): void {
    const choices = musicChoices(this.stage.preferences.storage);
    this.index = stepped(this.index, by, choices.length);
    this.choice = choices[this.index];
    this.play();
  }

  /** Takes up the chosen music, as after a game that had its own. */
  play(): void {
    this.stage.sound.playMusic(this.choice.tracks);
  }

  switchOff(): void {
    if (this.index > 0) this.step(-this.index);
  }
}
