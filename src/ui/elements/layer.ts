import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, middleOf, type Rect, type Size } from '../../graphics/geometry.js';
import type { InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { ARROWS, neighbour, stepped } from '../navigation.js';
import { Button } from './button.js';
import { Element } from './element.js';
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

const stopsIn = (element: Element): Element[] =>
  element.hidden ? [] : element.takesFocus ? [element] : element.children.flatMap(stopsIn);

/** A scene or a dialog: it fills the window above the key bar, and the topmost one takes all input. */
export abstract class Layer extends Element {
  private lastFocused?: object;

  constructor(screen: Screen) {
    super(screen, { clickable: true });
    this.on('element focus', (element) => (this.lastFocused = element));
  }

  /** Most useful first: hints that do not fit the key bar are left out, but help and the last go last. */
  abstract keys(): readonly KeyRow[];
  /** Gets keys before the table does, and the mouse where no element used it. Returns true if it used the event. */
  onInput?(event: InputEvent, now: number): boolean;
  /** True while it shows nothing that needs pixels finer than a dot. */
  isPixelArt?(): boolean;

  /** The elements that can have the focus. */
  get stops(): Element[] {
    return this.children.flatMap(stopsIn);
  }

  /** Keeps blessed's focus inside this layer, where it last was. Returns true if it had to be moved. */
  holdFocus(): boolean {
    const { stops } = this;
    const wanted = stops.find((stop) => stop === this.lastFocused) ?? stops[0] ?? this;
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
    const { stops } = this;
    const from = stops.findIndex((stop) => stop.focused);
    const arrow = ARROWS[key];
    if (from < 0) return;
    if (arrow) neighbour(stops, stops[from], arrow, ({ rect }) => middleOf(boxOf(rect)))?.focus();
    else stops[stepped(from, key === 'tab' ? 1 : -1, stops.length)].focus();
  }
}

/** What the stage asks of a scene. Times are on the stage's clock. */
export abstract class SceneLayer extends Layer {
  /** Below this the stage interrupts the scene and says what size it needs. */
  readonly minSize?: Size;
  /** While it is open, the child lock holds. */
  readonly isForChildren?: boolean;

  abstract help(): Help;
  /** Sees every event first, also under a dialog. Returns true to keep it from everything else. */
  intercept?(event: InputEvent, now: number): boolean;
  /** Runs before every frame, also under a dialog and for frames that a slow terminal drops. */
  update?(now: number): void;
  /** Milliseconds until the picture changes by itself: 0 for 60 frames a second, undefined for never. */
  nextFrameIn?(): number | undefined;
  /** The only cells that time has changed since the last call, if it knows. Input and `refresh` paint all. */
  changedArea?(): Rect | undefined;
  /** Told when it comes to be, or stops being, the thing that the user is dealing with. */
  setActive?(active: boolean, now: number): void;
  /** The user's attention is elsewhere: the focus is lost, the program is suspended, or the break is over. */
  interrupt?(): void;
  /** It shows under the scenes above it too, unless one of them has its own. */
  corner?(): Corner | undefined;
  /** True where the lowest rows hold buttons, which a toast would cover. */
  toastsAtTop?(): boolean;
  /** By default a window of five rows or more has a key bar. */
  hasKeyBar?(window: Size): boolean;
}
