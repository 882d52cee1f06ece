import type { Canvas } from '../../graphics/canvas.js';
import { darken, lighten, type Rgb } from '../../graphics/colour.js';
import { boxOf, grown, inset, ROW, type Rect } from '../../graphics/geometry.js';
import { drawHighlight, drawRounded, drawShadow } from '../panel.js';

const RADIUS = 2.6;
/** How far a tall button stands out of the screen, in units. */
const LIP = 0.6;

/** A button's shape. One of three rows or more leaves a margin, and in pixels sinks when it is pressed. */
export function drawPill(canvas: Canvas, area: Rect, face: Rgb, isPressed: boolean): void {
  if (area.rows < 3) return drawHighlight(canvas, area, face);
  if (canvas.hasFontBlocks) return drawHighlight(canvas, inset(area, 0, 1), face);
  const box = grown(boxOf(area), 0, -ROW / 2);
  if (canvas.isBlocks) return drawRounded(canvas, box, face);
  if (!isPressed) {
    const side = { ...box, height: box.height + LIP };
    drawShadow(canvas, side, RADIUS, 0.9);
    canvas.roundRect(side, RADIUS, darken(face, 0.25));
    canvas.roundRect({ ...box, y: box.y - canvas.pixel }, RADIUS, lighten(face, 0.25));
  }
  canvas.roundRect({ ...box, y: box.y + (isPressed ? LIP : 0) }, RADIUS, face);
}
