import type { KeyRow } from '../keys.js';
import type { Stage } from '../stage.js';
import type { Live } from './element.js';
import { SceneLayer } from './layer.js';

/** One screen: a lasting tree of elements, with its key table, its timers and its clean-up. */
export abstract class Scene extends SceneLayer {
  private readonly cleanUps: (() => void)[] = [];

  constructor(readonly stage: Stage) {
    super(stage.screen);
    this.hidden = true;
    this.on('destroy', () => {
      for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
    });
  }

  get isOnTop(): boolean {
    return this.stage.top === this;
  }

  /** Closes it and the scenes above it. Closing the lowest one ends the program. */
  close(): void {
    this.stage.close(this);
  }

  /** Runs as the scene closes, also when the program ends, so it must be synchronous. */
  onClose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  /** Runs while the scene is open, under others too. It draws nothing unless it calls `stage.refresh`. */
  every(ms: Live<number>, run: () => void): void {
    this.stage.schedule(this, ms, run);
  }

  after(ms: number, run: () => void): void {
    this.stage.schedule(this, ms, run, false);
  }

  /** The row of the key table that closes the scene. */
  protected closeKey(label = 'back', keys = ['escape', 'q']): KeyRow {
    return { keys, label, run: () => this.close() };
  }
}
