import { stepped } from '../../ui/navigation.js';
import type { Stage } from '../../ui/stage.js';
import { musicChoices, NO_MUSIC } from '../music.js';

/** The café's music. It belongs to the sitting, so it plays on from one screen to the next. */
export class Radio {
  choice = NO_MUSIC;
  private step = 0;

  constructor(private readonly stage: Stage) {}

  next(): void {
    const choices = musicChoices(this.stage.preferences.settings.musicFolder);
    this.step = stepped(this.step, 1, choices.length);
    this.choice = choices[this.step];
    this.play();
  }

  /** Takes up the chosen music, as after a game that had its own. */
  play(): void {
    this.stage.sound.playMusic(this.choice.tracks);
  }

  switchOff(): void {
    if (this.step === 0) return;
    this.step = 0;
    this.choice = NO_MUSIC;
    this.play();
  }
}
