import { keyPressed, type InputEvent, type MouseEvent } from '../terminal/events.js';
import { Dialog } from './elements/dialog.js';
import { Element } from './elements/element.js';
import type { InputLayer } from './elements/layer.js';
import { KeyRepeatFilter } from './key-repeat-filter.js';
import { runKey, type KeyRow } from './keys.js';
import type { SceneStack } from './scene-stack.js';
import { StrayPressGuard } from './stray-press-guard.js';

interface GlobalActions {
  interrupt(): void;
  redraw(): void;
  sharedKeys(): KeyRow[];
}

/**
 * Decides who gets an event. It is offered to these in turn, until one uses it: the top scene's
 * `captureInput`, the element under the mouse and its ancestors, the top layer's `onInput`, that layer's key
 * table and, if the layer is a scene, the shared keys.
 */
export class InputRouter {
  private readonly repeats = new KeyRepeatFilter();
  private readonly guard = new StrayPressGuard();

  constructor(
    private readonly stack: SceneStack,
    private readonly actions: GlobalActions,
  ) {}

  /** A key that stands for a click on the key bar is deliberate, since the click has passed the guard. */
  route(input: InputEvent, now: number, isFromKeyBar = false): void {
    const { layer, top } = this.stack;
    const dialog = layer instanceof Dialog ? layer : undefined;
    const event = this.repeats.filter(input, now, layer);
    const isDeliberate = this.guard.admits(input, now, dialog?.openedAt ?? now) || isFromKeyBar;
    if (dialog?.spec.guarded && !isDeliberate) return void (dialog.hasRefused = true);
    if (!event || !layer) return;
    if (event.type === 'focus' && !event.focused) return this.actions.interrupt();
    if (keyPressed(event) === 'ctrl+l') return this.actions.redraw();
    if (top?.captures(event, now)) return;
    if (event.type === 'mouse' && !offerMouse(event, layer)) return;
    if (layer.onInput?.(event, now) || runKey(layer.keys(), event)) return;
    if (!dialog && layer !== this.stack.tooSmall) runKey(this.actions.sharedKeys(), event);
  }
}

/** Offers the event to the element that it concerns and then to its ancestors. Returns true if it is left for the layer. */
function offerMouse(event: MouseEvent, layer: InputLayer): boolean {
  const { screen } = layer;
  const under = screen.pointAt(event);
  const isHeld = event.action === 'drag' || event.action === 'release';
  if (event.action === 'press' || event.action === 'hover')
    screen.pressed = event.action === 'press' ? under : undefined;
  let node = (isHeld && screen.pressed) || under;
  try {
    while (node instanceof Element && node !== layer && node.visible && !node.destroyed) {
      if (node.onMouse?.(event)) return false;
      node = node.parent;
    }
    return node === layer;
  } finally {
    if (event.action === 'release') screen.pressed = undefined;
  }
}
