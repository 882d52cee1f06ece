import type { Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAINT } from './paints.js';
import { isFine, paintOutlined } from './shapes.js';

/** The sides of a tile that face open air, as bits. */
export const OPEN = { top: 1, left: 2, right: 4, bottom: 8 };

/** A tile runs from 0 to 1, and its outline reaches beyond that. */
export const TILE_ROOM: Box = { x: -1, y: -1, width: 3, height: 3 };

interface TileShape {
  open: number;
  colour: Rgb;
  thickness?: number;
}

/** One tile of a larger thing, outlined and rounded only on its open sides. `fill` paints within it. */
export function paintJoinedTile(
  tile: Pen,
  { open, colour, thickness = 1 }: TileShape,
  fill: (pen: Pen) => void,
): void {
  const grown = (sides: number, height: number): Box => {
    const by = (side: number): number => (sides & side ? 1 : 0);
    const [x, y] = [-by(OPEN.left), -by(OPEN.top)];
    return { x, y, width: 1 - x + by(OPEN.right), height: height - y + by(OPEN.bottom) };
  };
  const paint = (pen: Pen): void => {
    pen.roundRect(grown(~open, tile.snap(thickness)), isFine(tile) ? 0.3 : 0, colour);
    pen.inside(() => fill(pen));
  };
  tile.clip(grown(open, 1), () =>
    open === 0 ? paint(tile) : paintOutlined(tile, TILE_ROOM, PAINT.ink, paint),
  );
}
