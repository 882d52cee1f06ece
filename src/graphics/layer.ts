import { Bitmap } from './bitmap.js';
import type { Rgb } from './colour.js';
import type { Box } from './geometry.js';
import type { Pen } from './pen.js';

export interface LayerStyle {
  /** Mirrors it about its origin. */
  flip?: boolean;
  alpha?: number;
  /** Draws its whole shape in this one colour. */
  tint?: Rgb;
}

/** The numbers of a patch: its left, top, right and bottom, its colour, and how much of that shows. */
const PATCH = 6;
const OPAQUE = 255;

/** A bitmap, and where its corner lies in pixels from the origin. */
interface Painted {
  bitmap: Bitmap;
  left: number;
  top: number;
}

/** Gets a pen like the one that will draw the result, with the same origin and units. It must write no text. */
type Paint = (pen: Pen) => void;

function painted(pen: Pen, box: Box, paint: Paint): Painted {
  const { grain, toPixels } = pen;
  const edges = toPixels.edgesOf(box);
  const left = Math.floor(Math.round(edges.left - toPixels.x) / grain.width) * grain.width;
  const top = Math.floor(Math.round(edges.top - toPixels.y) / grain.height) * grain.height;
  const size = (length: number): number => Math.max(0, Math.round(length));
  const bitmap = new Bitmap(size(edges.right - toPixels.x - left), size(edges.bottom - toPixels.y - top));
  paint(pen.onto(bitmap, -left, -top));
  return { bitmap, left, top };
}

/** Splits a bitmap into rectangles of one colour, which are far quicker to draw than single pixels. */
function patchesOf({ bitmap: { pixels, width, height }, left, top }: Painted): Int32Array {
  const patches: number[] = [];
  const lastAtColumn = new Int32Array(width);
  for (let row = 0; row < height; row++) {
    for (let from = 0, to = 0; from < width; from = to) {
      const pixel = pixels[row * width + from];
      while (to < width && pixels[row * width + to] === pixel) to++;
      const shown = OPAQUE - (pixel >>> 24);
      if (shown === 0) continue;
      const last = lastAtColumn[from];
      const isInLine = patches[last] === left + from && patches[last + 2] === left + to;
      if (isInLine && patches[last + 3] === top + row && pixels[(row - 1) * width + from] === pixel)
        patches[last + 3]++;
      else {
        lastAtColumn[from] = patches.length;
        patches.push(left + from, top + row, left + to, top + row + 1, unmultiplied(pixel, shown), shown);
      }
    }
  }
  return Int32Array.from(patches);
}

function unmultiplied(pixel: number, shown: number): Rgb {
  if (shown === OPAQUE) return pixel;
  const channel = (shift: number): number =>
    Math.min(255, Math.round((((pixel >> shift) & 255) * OPAQUE) / shown)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A picture that is painted once, at a pen's scale and density, and then drawn as often as need be. */
export class Layer {
  private readonly patches: Int32Array;

  /** What `paint` draws outside `box` is lost. */
  constructor(pen: Pen, box: Box, paint: Paint) {
    this.patches = patchesOf(painted(pen, box, paint));
  }

  /** Puts its origin on the nearest pixel to a point, or on the nearest dot for pixel art. */
  draw(pen: Pen, x = 0, y = 0, { flip, alpha = 1, tint }: LayerStyle = {}): void {
    const { bitmap, toPixels } = pen;
    const step = pen.isHard ? pen.grain.height : 1;
    const dx = Math.round((toPixels.x + x * toPixels.scaleX) / step) * step;
    const dy = Math.round((toPixels.y + y * toPixels.scaleY) / step) * step;
    const { patches } = this;
    for (let i = 0; i < patches.length; i += PATCH) {
      const left = flip ? dx - patches[i + 2] : dx + patches[i];
      const right = left + patches[i + 2] - patches[i];
      if (right <= bitmap.left || left >= bitmap.right) continue;
      const amount = (alpha * patches[i + 5]) / OPAQUE;
      bitmap.patch(left, patches[i + 1] + dy, right, patches[i + 3] + dy, tint ?? patches[i + 4], amount);
    }
  }

  /** Visits what a pen with the edges of `cells` painted, in columns and rows from the origin. */
  eachCell(
    { cellPixels: { width, height } }: Pen,
    visit: (col: number, row: number, colour: Rgb) => void,
  ): void {
    const { patches } = this;
    for (let i = 0; i < patches.length; i += PATCH)
      for (let y = patches[i + 1]; y < patches[i + 3]; y += height)
        for (let x = patches[i]; x < patches[i + 2]; x += width) visit(x / width, y / height, patches[i + 4]);
  }
}

/** Remembers the last few pictures, so that resizing cannot pile them up. */
export class PictureCache<Picture> {
  private readonly pictures = new Map<string, Picture>();

  constructor(private readonly capacity: number) {}

  /** `name` must tell apart everything that the picture depends on, other than the box's size and the pen's. */
  remember(pen: Pen, name: string, box: Box, make: () => Picture): Picture {
    const { toPixels, cellPixels } = pen;
    // A tiled pen rounds its two scales separately, so the key needs both.
    const key = `${name} ${box.width} ${box.height} ${toPixels.scaleX} ${toPixels.scaleY} ${cellPixels.width} ${cellPixels.height} ${cellPixels.zoom} ${pen.hasFontBlocks}`;
    let picture = this.pictures.get(key);
    if (!picture) {
      if (this.pictures.size >= this.capacity) this.pictures.delete(this.pictures.keys().next().value!);
      this.pictures.set(key, (picture = make()));
    }
    return picture;
  }
}

export class LayerCache extends PictureCache<Layer> {
  get(pen: Pen, name: string, box: Box, paint: Paint): Layer {
    return this.remember(pen, name, box, () => new Layer(pen, box, paint));
  }
}

/** For pictures that fill their box, which are copied row by row however busy they are. */
export class BackdropCache extends PictureCache<Painted> {
  draw(pen: Pen, name: string, box: Box, paint: Paint): void {
    const { bitmap, left, top } = this.remember(pen, name, box, () => painted(pen, box, paint));
    const { x, y } = pen.toPixels;
    pen.clip(box, () => pen.bitmap.copy(bitmap, bitmap, Math.round(x) + left, Math.round(y) + top));
  }
}
