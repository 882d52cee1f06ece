import type { Sound } from '../../audio/sound.js';
import type { Rect } from '../../graphics/geometry.js';
import { BlessedScreen, type Node } from './blessed-adapter.js';

/** The root of every element, with the state that they share. */
export class Screen extends BlessedScreen {
  /** Where the field in focus wants the terminal's cursor. */
  caret?: { col: number; row: number };
  /** The element that the mouse went down on, until it comes up. */
  pressed?: Node;
  /** Set while only these cells are painted. */
  repainted?: Rect;

  constructor(readonly sound: Sound) {
    super();
  }
}
