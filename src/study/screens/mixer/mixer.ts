import { audibleLayers, type Ambience, type Layer } from '../../../audio/ambience.js';
import type { Store } from '../../../storage/store.js';
import { stepped } from '../../../ui/navigation.js';
import type { Stage } from '../../../ui/stage.js';
import { musicChoices, NO_MUSIC, type MusicChoice } from '../../music.js';
import { LAYER_NAMES, soundMixFile, type SoundMix } from '../../sound-mix.js';
import { SoundOwner } from '../../sound-owner.js';

/** What the timer is doing, as far as sound cares. `none` is no session. */
export type Activity = 'focus' | 'break' | 'none';

/** Keeps the mix of music and ambience, and plays it from one screen to the next while a session lasts. */
export class Mixer {
  mix: SoundMix;
  music = NO_MUSIC;
  private readonly file: Store<SoundMix>;
  private readonly owner: SoundOwner;
  private activity: Activity = 'none';
  /** `off` is for a popup and a pane that has closed. A game has its own music, and the mixer's screen always plays. */
  private mode: 'off' | 'session' | 'game' | 'preview' = 'off';
  /** A pane that has just opened, or whose mix the user has just changed, takes the sound over from any other. */
  private takesOver = true;
  private hasClaimed = false;
  private isPlaying = false;

  constructor(private readonly stage: Stage) {
    const { storage } = stage.preferences;
    this.file = soundMixFile(storage);
    this.owner = new SoundOwner(storage);
    this.mix = this.file.read();
  }

  /** `Clover Waltz + Rain`, or `Off`. */
  get title(): string {
    const music = this.hasMusic ? [this.music.title] : [];
    const names = [...music, ...audibleLayers(this.mix.ambience).map((layer) => LAYER_NAMES[layer])];
    return names.join(' + ') || NO_MUSIC.title;
  }

  get isSilent(): boolean {
    return !this.hasMusic && audibleLayers(this.mix.ambience).length === 0;
  }

  setMode(mode: Mixer['mode']): void {
    if (this.mode === 'off') this.findMusic();
    this.mode = mode;
    this.play();
  }

  /** Follows the timer, and changes that another pane has made. */
  update(activity: Activity): void {
    this.activity = activity;
    if (this.mode === 'off') return;
    this.take(this.file.read());
    this.play();
  }

  stepMusic(by: number): void {
    const choices = musicChoices(this.stage.preferences.storage);
    const index = choices.findIndex(({ id }) => id === this.music.id);
    const { id } = choices[stepped(Math.max(0, index), by, choices.length)];
    // Choosing music that could not be heard would seem to do nothing.
    this.change((mix) => ({ ...mix, music: id, musicLevel: mix.musicLevel || 100 }));
  }

  levelOf(channel: Layer | 'music'): number {
    return channel === 'music' ? this.mix.musicLevel : (this.mix.ambience[channel] ?? 0);
  }

  setLevel(channel: Layer | 'music', level: number): void {
    if (level === this.levelOf(channel)) return;
    this.change((mix) =>
      channel === 'music'
        ? { ...mix, musicLevel: level }
        : { ...mix, ambience: { ...mix.ambience, [channel]: level } },
    );
  }

  setAmbience(ambience: Ambience): void {
    this.change((mix) => ({ ...mix, ambience }));
  }

  silence(): void {
    this.change((mix) => ({ ...mix, music: NO_MUSIC.id, ambience: {} }));
  }

  private get hasMusic(): boolean {
    return this.music.tracks.length > 0 && this.mix.musicLevel > 0;
  }

  private change(change: (mix: SoundMix) => SoundMix): void {
    this.take(this.file.updateOrRemember(change));
    this.takesOver = true;
    this.play();
  }

  private take(mix: SoundMix): void {
    if (mix === this.mix) return;
    const isOtherMusic = mix.music !== this.mix.music;
    this.mix = mix;
    if (isOtherMusic) this.findMusic();
    this.stage.refresh();
  }

  /** The music folder is read only if music was chosen. A file that has left it counts as no music. */
  private findMusic(): void {
    const { music } = this.mix;
    const choices: MusicChoice[] = music === NO_MUSIC.id ? [] : musicChoices(this.stage.preferences.storage);
    this.music = choices.find(({ id }) => id === music) ?? NO_MUSIC;
  }

  private get isWanted(): boolean {
    const { mode, activity } = this;
    const { muted, settings } = this.stage.preferences;
    if (mode === 'off' || muted || this.isSilent) return false;
    return mode === 'preview' || activity === 'focus' || (activity === 'break' && settings.soundInBreaks);
  }

  /** A pane keeps its claim during a game, so that no other pane plays over that. */
  private claim(): boolean {
    if (!this.isWanted) {
      if (this.hasClaimed) this.owner.release();
      return (this.hasClaimed = false);
    }
    this.hasClaimed = this.owner.claim(this.takesOver);
    this.takesOver = false;
    return this.hasClaimed;
  }

  private play(): void {
    const { sound } = this.stage;
    const plays = this.claim() && this.mode !== 'game';
    // Stopping twice would stop a game's music.
    if (!plays && !this.isPlaying) return;
    this.isPlaying = plays;
    sound.playMusic(plays && this.hasMusic ? this.music.tracks : [], this.mix.musicLevel);
    sound.playAmbience(plays ? this.mix.ambience : {});
  }
}
