import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, middleOf, type Rect, type Size } from '../../graphics/geometry.js';
import type { InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { ARROWS, neighbour, stepped } from '../navigation.js';
import { Button } from './button.js';
import { Element, type Live } from './element.js';
import type { Screen } from './screen.js';

/** A picture among a dialog's text, as wide as that. */
export interface Illustration {
  rowsAt(cols: number): number;
  draw(canvas: Canvas, area: Rect): void;
}

export interface Help {
  title: string;
  /** The key table follows these. */
  lines: readonly string[];
  picture?: Illustration;
}

/** The right end of the key bar, where the study timer shows. */
export interface Corner {
  text: string;
  urgent: boolean;
}

export interface SceneOptions {
  /** In a smaller window the stage interrupts the scene, and says what size it needs. */
  minSize?: Size;
  /** The child lock applies while the scene is open. */
  isForChildren?: boolean;
  /** For a scene whose lowest rows hold buttons, which a toast would cover. */
  toastsAtTop?: Live<boolean>;
  /** The scene is painted at a low resolution, since it has no finer detail. */
  isPixelArt?: Live<boolean>;
  /** The right end of the key bar, also for the scenes above this one that have none of their own. */
  corner?(): Corner | undefined;
}

/** The stage's view of a `Scene`, which describes these. The stage cannot import that class without a cycle. */
export interface StackedScene extends InputLayer {
  readonly config: SceneOptions;
  readonly canPause: boolean;
  help(): Help;
  update?(now: number): void;
  nextFrameIn?(): number | undefined;
  setActive?(active: boolean, now: number): void;
  interrupt(): void;
  captures(event: InputEvent, now: number): boolean;
}

const focusablesIn = (element: Element): Element[] =>
  element.hidden ? [] : element.takesFocus ? [element] : element.children.flatMap(focusablesIn);

/** A scene or a dialog: it fills the window above the key bar, and the topmost one takes all input. */
export abstract class InputLayer extends Element {
  private lastFocused?: object;

  constructor(screen: Screen) {
    super(screen, { clickable: true });
    this.on('element focus', (element) => (this.lastFocused = element));
  }

  /** Most useful first. A narrow key bar drops hints from the right, but keeps help and the last one longest. */
  abstract keys(): readonly KeyRow[];
  /** Gets keys before the table does, and the mouse where no element used it. Returns true if it used the event. */
  onInput?(event: InputEvent, now: number): boolean;

  /** The elements that can have the focus. */
  get focusables(): Element[] {
    return this.children.flatMap(focusablesIn);
  }

  /** Keeps blessed's focus inside this layer, where it last was. Returns true if it had to be moved. */
  keepFocusInside(): boolean {
    const { focusables } = this;
    const wanted = focusables.find((element) => element === this.lastFocused) ?? focusables[0] ?? this;
    if (wanted.focused) return false;
    wanted.focus();
    return true;
  }

  /** Rows for the key table: Enter and Space press the button in focus, and the arrows and Tab move it. */
  protected focusKeys(choose = 'choose', arrows = '←↑↓→', move = 'move'): [press: KeyRow, move: KeyRow] {
    const { focused } = this.screen;
    return [
      { keys: ['enter', 'space'], label: choose, run: () => focused instanceof Button && focused.press() },
      {
        keys: ['tab', 'shift+tab', ...Object.keys(ARROWS)],
        shown: arrows,
        label: move,
        repeats: true,
        run: (key) => this.moveFocus(key),
      },
    ];
  }

  protected moveFocus(key: string): void {
    const { focusables } = this;
    const from = focusables.findIndex((element) => element.focused);
    const arrow = ARROWS[key];
    if (from < 0) return;
    if (arrow) neighbour(focusables, focusables[from], arrow, ({ rect }) => middleOf(boxOf(rect)))?.focus();
    else focusables[stepped(from, key === 'tab' ? 1 : -1, focusables.length)].focus();
  }
}
