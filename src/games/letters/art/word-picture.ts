import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { around, halfCell, middleOf, type Box } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import { widthOf, type PlainArt } from '../../../graphics/plain-art.js';
import { isDigit } from '../rules/symbols.js';
import { Brush, PixelBrush } from './brush.js';
import { DRAWINGS, PLAIN_DRAWINGS } from './drawings.js';
import { drawBerries, plainBerries } from './drawings/berries.js';

/** How far a drawing reaches from its middle, in its own units. */
const REACH = 14;
const pictures = new LayerCache(48);

/** Draws a picture as large as fits the box. With a `shadow`, only its shape shows, in that colour. */
export function drawDrawing(
  canvas: Canvas,
  name: string,
  { paint, plain }: { paint(brush: Brush): void; plain: PlainArt },
  box: Box,
  shadow?: Rgb,
): void {
  const [x, y] = middleOf(box);
  if (canvas.plain) {
    const { lines, colour } = plain;
    const { col, row } = canvas.cellAt(x, y);
    const shown = shadow === undefined ? lines : lines.map((line) => line.replace(/\S/g, '.'));
    return canvas.art(Math.floor(col - widthOf(lines) / 2), Math.floor(row - 2), shown, shadow ?? colour);
  }
  const [WordBrush, snap] = canvas.isBlocks ? [Brush, halfCell] : [PixelBrush, (at: number) => at];
  const half = Math.min(box.width, box.height) / 2;
  const picture = pictures.get(canvas, name, around(0, 0, half + 2), (pen) =>
    paint(new WordBrush(pen.at(0, 0, half / REACH))),
  );
  picture.draw(canvas, snap(x), snap(y), { tint: shadow });
}

/** Draws one of `DRAWINGS`, or a digit's berries. */
export function drawWordPicture(canvas: Canvas, name: string, box: Box, shadow?: Rgb): void {
  const drawing = isDigit(name)
    ? { paint: (brush: Brush) => drawBerries(brush, Number(name)), plain: plainBerries(Number(name)) }
    : { paint: DRAWINGS[name], plain: PLAIN_DRAWINGS[name] };
  drawDrawing(canvas, name, drawing, box, shadow);
}
