import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import {
  boxOf,
  halfCell,
  pointOf,
  ROW,
  type Box,
  type Point,
  type Rect,
} from '../../../graphics/geometry.js';

/** In world units. `speed` is its share of the view's own movement. */
export interface Hills {
  speed: number;
  height: number;
  swell: number;
  wavelength: number;
  treeSpacing: number;
  treeHeight: number;
}

export const RANGE: Hills = {
  speed: 0.1,
  height: 24,
  swell: 19,
  wavelength: 370,
  treeSpacing: 0,
  treeHeight: 0,
};
export const FAR_HILLS: Hills = {
  speed: 0.2,
  height: -14,
  swell: 12,
  wavelength: 290,
  treeSpacing: 62,
  treeHeight: 21,
};
export const NEAR_HILLS: Hills = {
  speed: 0.45,
  height: -60,
  swell: 9,
  wavelength: 210,
  treeSpacing: 95,
  treeHeight: 30,
};
const CLOUD_SPEED = 0.08;

/** A tree or a cloud along a layer. `variation` is a fixed random number from 0 to 1, which picks its size and look. */
interface ScatteredItem {
  x: number;
  variation: number;
}

export interface PlacedProp {
  foot: Point;
  height: number;
  variation: number;
}

/** Where the scenery lies, in the canvas's units, whether it is painted or drawn in characters. */
export class Landscape {
  readonly box: Box;
  readonly ground: number;

  constructor(
    /** Gives the level of the ground, and the scale. */
    readonly world: Canvas,
    readonly area: Rect,
    readonly camera: number,
    private readonly outline: (turns: number) => number,
    /** The scenery scrolls in steps of this many units, so that a shape keeps its outline as it moves. */
    private readonly step: number,
  ) {
    this.box = boxOf(area);
    this.ground = world.transform.y;
  }

  hillTop({ speed, height, swell, wavelength }: Hills, x: number): number {
    const along = (x - this.shift(speed)) / this.world.scale;
    return this.ground - (height + swell * this.outline(along / wavelength)) * this.world.scale;
  }

  trees(hills: Hills): PlacedProp[] {
    return this.scatter(hills.speed, hills.treeSpacing).map(({ x, variation }) => ({
      foot: [x, this.hillTop(hills, x)],
      height: hills.treeHeight * (0.8 + 0.4 * ((variation * 13) % 1)) * this.world.scale,
      variation,
    }));
  }

  clouds(): { centre: Point; size: number }[] {
    return this.scatter(CLOUD_SPEED, 170).map(({ x, variation }) => ({
      centre: [x, this.skyAt(0.4 + 0.16 * variation)],
      size: (11 + 5 * ((variation * 7) % 1)) * this.world.scale,
    }));
  }

  stars(): Point[] {
    const { area } = this;
    const stars = Array.from({ length: Math.round(area.cols / 2.5) }, (_, index): Point => [
      pointOf(area.col + Math.floor(noise(index * 2) * area.cols), 0)[0],
      this.skyAt(0.65 * noise(index * 2 + 1)),
    ]);
    // The top left corner holds words, and a star under one would grey its whole cell.
    const [right, bottom] = pointOf(24, 5);
    return stars.filter(([x, y]) => x >= right || y >= bottom);
  }

  /** The sun sinks behind the hills, and the moon then rises in its place. */
  light(hour: number): { centre: Point; radius: number; isMoon: boolean } {
    const isMoon = hour > 0.7;
    const depth = isMoon ? (1 - hour) / 0.3 : (hour / 0.7) ** 1.4;
    const x = this.box.x + halfCell(this.box.width * 0.84);
    return { centre: [x, this.skyAt(0.22 + 0.8 * depth)], radius: 18 * this.world.scale, isMoon };
  }

  /** From 0 at the top to 1 at the ground, on the edge of a row. */
  private skyAt(share: number): number {
    return this.box.y + Math.round((share * (this.ground - this.box.y)) / ROW) * ROW;
  }

  private shift(speed: number): number {
    return this.box.x - Math.round((this.camera * speed * this.world.scale) / this.step) * this.step;
  }

  private scatter(speed: number, spacing: number): ScatteredItem[] {
    const step = spacing * this.world.scale;
    const shift = this.shift(speed);
    const first = Math.floor((this.box.x - shift) / step) - 1;
    return Array.from({ length: Math.ceil(this.box.width / step) + 3 }, (_, count) => {
      const seed = (first + count) * 2 + spacing * 1000;
      return {
        x: shift + halfCell((first + count + 0.7 * noise(seed)) * step),
        variation: noise(seed + 1),
      };
    });
  }
}
