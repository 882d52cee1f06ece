import type { InputEvent } from '../../terminal/events.js';
import type { Help } from '../../ui/elements/layer.js';
import type { GameHost } from '../game-host.js';
import { ArcadeScene } from './arcade-scene.js';

/** Either kind of title. It has the game's help, and opens a code that is pasted on it. */
export abstract class GameTitleScene extends ArcadeScene {
  constructor(protected readonly host: GameHost) {
    super(host.stage, { toastsAtTop: true });
  }

  help(): Help {
    return this.host.help();
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.host.openCode(event.text);
    return event.type === 'paste';
  }
}
