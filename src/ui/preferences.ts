import type { Sound } from '../audio/sound.js';
import type { Look } from '../graphics/canvas.js';
import { PLAYER_SETTING_KEYS, type PlayerSettings, type Settings } from '../storage/settings-table.js';
import type { Storage } from '../storage/storage.js';
import { hasBlocks } from '../terminal/capabilities.js';
import type { GraphicsSupport, GraphicsSetting } from '../terminal/graphics/choice.js';
import type { ColourDepth } from '../terminal/palette.js';
import { PixelTrials } from './pixel-trials.js';

export interface ScreenFlags {
  mute?: boolean;
  ascii?: boolean;
  graphics?: GraphicsSetting;
}

/** Whether the flag, the setting or the terminal asks for plain characters. */
export function wantsAscii(flags: ScreenFlags, { look }: Settings): boolean {
  return flags.ascii === true || look === 'ascii' || (look === 'auto' && !hasBlocks());
}

/** How the flag or the setting asks for pictures to be drawn. Text in 16 colours would not match pixels around it. */
export function graphicsWish(flags: ScreenFlags, settings: Settings, depth: ColourDepth): GraphicsSetting {
  if (wantsAscii(flags, settings) || depth < 2) return 'blocks';
  return flags.graphics ?? (settings.graphics as GraphicsSetting);
}

/** Whoever is playing, with the settings that are theirs alone. */
interface SettingsOwner {
  readonly ownSettings: PlayerSettings | undefined;
  changeOwnSettings(changes: PlayerSettings): void;
}

const isPlayerSetting = ([key]: [string, unknown]): boolean => PLAYER_SETTING_KEYS.some((own) => own === key);

/** The stored settings, together with the player's own, this run's flags and what the terminal can show. */
export class Preferences {
  settings: Settings;
  readonly trials: PixelTrials;
  private shared: Settings;
  private player?: SettingsOwner;

  constructor(
    readonly storage: Storage,
    readonly flags: ScreenFlags,
    private readonly depth: ColourDepth,
    private readonly sound: Sound,
    abilities: () => GraphicsSupport | undefined = () => undefined,
  ) {
    this.trials = new PixelTrials(storage, abilities);
    this.settings = this.shared = storage.settings.read();
    this.applyLevel();
  }

  get muted(): boolean {
    return this.flags.mute === true || this.settings.mute;
  }

  get look(): Look {
    return {
      plain: wantsAscii(this.flags, this.settings) || this.depth === 0,
      reducedMotion: this.settings.reducedMotion,
      depth: this.depth,
    };
  }

  get wish(): GraphicsSetting {
    return graphicsWish(this.flags, this.settings, this.depth);
  }

  /** What was asked for, or else the protocol that a running trial is showing. */
  get graphics(): GraphicsSetting {
    const { wish } = this;
    return wish === 'auto' ? (this.trials.running ?? wish) : wish;
  }

  /** From now on, this player's own settings win over the file's, and changes to them are stored as theirs. */
  follow(player: SettingsOwner): void {
    this.player = player;
    this.reload();
  }

  /** Stores a change. It wins over the flag that this run began with. */
  change(changes: Partial<Settings>): void {
    if ('mute' in changes) this.flags.mute = false;
    if ('look' in changes) this.flags.ascii = false;
    if ('graphics' in changes) this.flags.graphics = undefined;
    const own = Object.entries(changes).filter((entry) => this.player && isPlayerSetting(entry));
    const shared = Object.entries(changes).filter((entry) => !this.player || !isPlayerSetting(entry));
    if (own.length > 0) this.player!.changeOwnSettings(Object.fromEntries(own));
    if (shared.length > 0) this.storage.settings.change(Object.fromEntries(shared));
    this.reload();
    this.applyLevel();
  }

  /** Picks up edits made elsewhere, and returns whether there were any. */
  reload(): boolean {
    const shared = this.storage.settings.read();
    const settings = { ...shared, ...this.player?.ownSettings };
    const hasChanged =
      shared !== this.shared || PLAYER_SETTING_KEYS.some((key) => settings[key] !== this.settings[key]);
    if (hasChanged) {
      [this.shared, this.settings] = [shared, settings];
      this.applyLevel();
    }
    return this.trials.reload() || hasChanged;
  }

  applyLevel(): void {
    this.sound.setLevel({ mute: this.muted, volume: this.settings.volume });
  }
}
