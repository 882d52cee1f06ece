import { type Bitmap, CLEAR } from '../../../graphics/bitmap.js';
import type { Rgb } from '../../../graphics/colour.js';

/** Half a terminal cell, in pixels each way: the smallest square that can have a colour of its own. */
export const DOT = 2;

export function snap(pixels: number): number {
  return Math.round(pixels / DOT) * DOT;
}

export interface Grain {
  across: number;
  down: number;
}

/**
 * Paints shapes measured in level cells, with y upwards, at any size. Edges are hard: blended ones
 * would blur small figures, and every blend is one more colour to send when the picture scrolls.
 */
export class Pen {
  private staysInside = false;

  constructor(
    private readonly bitmap: Bitmap,
    /** Pixels to a level cell. */
    readonly unit: number,
    private readonly origin: { x: number; y: number },
    private readonly grain: Grain = { across: DOT, down: DOT },
  ) {}

  /** What `paint` draws shows only on what is there already, as shading does. */
  inside(paint: () => void): void {
    this.staysInside = true;
    paint();
    this.staysInside = false;
  }

  /** By the middle of its base. Its size is rounded apart from its place, so two eyes always match. */
  box(x: number, y: number, width: number, height: number, colour: Rgb): void {
    const { across, down } = this.grain;
    const wide = Math.max(1, Math.round((width * this.unit) / across)) * across;
    const tall = Math.max(1, Math.round((height * this.unit) / down)) * down;
    const left = Math.round((this.origin.x + x * this.unit - wide / 2) / across) * across;
    const bottom = Math.round((this.origin.y - y * this.unit) / down) * down;
    this.fill(left, left + wide, bottom - tall, bottom, colour);
  }

  oval(x: number, y: number, rx: number, ry: number, colour: Rgb): void {
    this.scan(y - ry, y + ry, colour, (at) => {
      const half = rx * Math.sqrt(1 - ((at - y) / ry) ** 2);
      return [x - half, x + half];
    });
  }

  disc(x: number, y: number, radius: number, colour: Rgb): void {
    this.oval(x, y, radius, radius, colour);
  }

  ring(x: number, y: number, radius: number, thickness: number, colour: Rgb): void {
    const hole = radius - Math.max(thickness, DOT / this.unit);
    this.scan(y - radius, y + radius, colour, (at) => {
      const [outer, inner] = [radius, hole].map((r) => Math.sqrt(Math.max(0, r * r - (at - y) ** 2)));
      return [x - outer, x - inner, x + inner, x + outer];
    });
  }

  /** The upper half of an oval, standing on `y`. A `plumpness` above 2 squares its shoulders. */
  dome(x: number, y: number, rx: number, height: number, colour: Rgb, plumpness = 2): void {
    this.scan(y, y + height, colour, (at) => {
      const half = rx * (1 - ((at - y) / height) ** plumpness) ** (1 / plumpness);
      return [x - half, x + half];
    });
  }

  /** Corners are given as x, y, x, y… */
  polygon(colour: Rgb, ...corners: number[]): void {
    const heights = corners.filter((_, index) => index % 2 === 1);
    this.scan(Math.min(...heights), Math.max(...heights), colour, (at) => {
      const edges: number[] = [];
      for (let i = 0; i < corners.length; i += 2) {
        const next = (i + 2) % corners.length;
        const [x1, y1, x2, y2] = [corners[i], corners[i + 1], corners[next], corners[next + 1]];
        if (y1 <= at !== y2 <= at) edges.push(x1 + ((at - y1) / (y2 - y1)) * (x2 - x1));
      }
      return edges.sort((a, b) => a - b);
    });
  }

  /** With round ends. */
  line(x1: number, y1: number, x2: number, y2: number, thickness: number, colour: Rgb): void {
    const radius = Math.max(thickness, (1.1 * DOT) / this.unit) / 2;
    const scale = radius / (Math.hypot(x2 - x1, y2 - y1) || 1);
    const [dx, dy] = [(y1 - y2) * scale, (x2 - x1) * scale];
    this.polygon(colour, x1 + dx, y1 + dy, x2 + dx, y2 + dy, x2 - dx, y2 - dy, x1 - dx, y1 - dy);
    this.disc(x1, y1, radius, colour);
    this.disc(x2, y2, radius, colour);
  }

  /** `inner` is the radius between the points, and `turn` is in whole turns. */
  star(x: number, y: number, outer: number, inner: number, points: number, colour: Rgb, turn = 0): void {
    const corners = Array.from({ length: points * 2 }, (_, index) => {
      const angle = (index / points + turn * 2) * Math.PI;
      const radius = index % 2 === 0 ? outer : inner;
      return [x + Math.sin(angle) * radius, y + Math.cos(angle) * radius];
    });
    this.polygon(colour, ...corners.flat());
  }

  /** `edgesAt` gives where the shape starts and ends, in turn, at a height. */
  private scan(low: number, high: number, colour: Rgb, edgesAt: (y: number) => number[]): void {
    const { unit, origin } = this;
    const { across, down } = this.grain;
    const column = (x: number): number => Math.round((origin.x + x * unit) / across) * across;
    const end = Math.min(this.bitmap.height, origin.y - low * unit - down / 2);
    for (let top = Math.max(0, Math.round((origin.y - high * unit) / down) * down); top < end; top += down) {
      const edges = edgesAt((origin.y - top - down / 2) / unit);
      for (let i = 0; i + 1 < edges.length; i += 2)
        this.fill(column(edges[i]), column(edges[i + 1]), top, top + down, colour);
    }
  }

  private fill(left: number, right: number, top: number, bottom: number, colour: Rgb): void {
    const { pixels, width, height } = this.bitmap;
    const [from, to] = [Math.max(0, left), Math.min(width, right)];
    if (!(from < to)) return;
    for (let row = Math.max(0, top); row < Math.min(height, bottom); row++) {
      if (!this.staysInside) pixels.fill(colour, row * width + from, row * width + to);
      else
        for (let i = row * width + from; i < row * width + to; i++)
          if (pixels[i] !== CLEAR) pixels[i] = colour;
    }
  }
}
