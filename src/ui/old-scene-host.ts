import type { Canvas } from '../graphics/canvas.js';
import type { InputEvent } from '../terminal/events.js';
import { SceneLayer, type Help } from './elements/layer.js';
import type { Screen } from './elements/screen.js';
import type { KeyRow } from './keys.js';
import type { Scene } from './scene.js';

/** Carries a scene that is not yet a tree of elements. */
export class OldSceneHost extends SceneLayer {
  constructor(
    screen: Screen,
    readonly old: Scene,
  ) {
    super(screen);
    Object.assign(this, { minSize: old.minSize });
    this.update = old.update?.bind(old);
    this.nextFrameIn = old.nextFrameIn?.bind(old);
    this.setActive = old.setActive?.bind(old);
    this.interrupt = old.interrupt?.bind(old);
    this.toastsAtTop = () => old.toastsAtTop === true;
  }

  keys(): KeyRow[] {
    return this.old.keys().map(({ key, label, send }) => {
      const sent = send ?? (key === 'esc' ? 'escape' : /^(.|enter|space|tab)$/.test(key) ? key : undefined);
      return { keys: sent ? [sent] : [], shown: key, label };
    });
  }

  help(): Help {
    return this.old.help();
  }

  override onInput(event: InputEvent, now: number): boolean {
    return this.old.handle(event, now);
  }

  override free(): void {
    super.free();
    this.old.close?.();
  }

  protected override paint(canvas: Canvas): void {
    this.old.draw(canvas);
  }
}
