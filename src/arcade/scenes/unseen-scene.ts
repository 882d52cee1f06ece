import type { Help } from '../../ui/elements/layer.js';
import { Scene } from '../../ui/elements/scene.js';
import type { KeyRow } from '../../ui/keys.js';

/** Lies under other scenes, to do something when the last of them closes. It takes no input of its own. */
export abstract class UnseenScene extends Scene {
  keys(): KeyRow[] {
    return [];
  }

  help(): Help {
    return { title: '', lines: [] };
  }
}
