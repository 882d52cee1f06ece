import type { MouseEvent } from '../terminal/events.js';
import { Element } from './elements/element.js';
import type { Layer } from './elements/layer.js';

/** Offers the event to the element that it concerns and then to its ancestors. Returns true if it is left for the layer. */
export function offerMouse(event: MouseEvent, layer: Layer): boolean {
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
