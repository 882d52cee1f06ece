import type { Sound } from '../audio/sound.js';
import type { Look } from '../graphics/canvas.js';
import type { Settings } from '../storage/settings-table.js';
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

/** The stored settings, together with this run's flags and what the terminal can show. */
export class Preferences {
  settings: Settings;
  readonly trials: PixelTrials;

  constructor(
    readonly storage: Storage,
    readonly flags: ScreenFlags,
    private readonly depth: ColourDepth,
    private readonly sound: Sound,
    abilities: () => GraphicsSupport | undefined = () => undefined,
  ) {
    this.trials = new PixelTrials(storage, abilities);
    this.settings = storage.settings.read();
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

  /** Stores a change. It wins over the flag that this run began with. */
  change(changes: Partial<Settings>): void {
    if ('mute' in changes) this.flags.mute = false;
    if ('look' in changes) this.flags.ascii = false;
    if ('graphics' in changes) this.flags.graphics = undefined;
    this.storage.settings.change(changes);
    this.reload();
    this.applyLevel();
  }

  /** Picks up edits made elsewhere, and returns whether there were any. */
  reload(): boolean {
    const previous = this.settings;
    this.settings = this.storage.settings.read();
    if (this.settings !== previous) this.applyLevel();
    return this.trials.reload() || this.settings !== previous;
  }

  applyLevel(): void {
    this.sound.setLevel({ mute: this.muted, volume: this.settings.volume });
  }
}
