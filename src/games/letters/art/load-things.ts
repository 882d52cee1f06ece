import type { Canvas } from '../../../graphics/canvas.js';
import type { Box } from '../../../graphics/geometry.js';
import { isInstalled } from '../../../storage/install.js';

/** The letters' pictures. `draw` arrives a moment after they are asked for. */
export interface Things {
  draw?(canvas: Canvas, character: string, box: Box): void;
}

export function loadThings(loaded: () => void): Things {
  const things: Things = {};
  import('./thing.js').then(
    ({ drawThing }) => {
      things.draw = drawThing;
      loaded();
    },
    (error) => {
      // With its install removed, a round goes on without pictures.
      if (isInstalled()) throw error;
    },
  );
  return things;
}
