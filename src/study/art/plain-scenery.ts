import { noise } from '../../core/random.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import type { Rect } from '../../graphics/geometry.js';
import { stand, widthOf, type PlainArt } from '../../graphics/plain-art.js';

/** The area of a painting in plain characters, with helpers to draw in it. */
export class PlainScenery {
  /** The row that things stand on. */
  readonly horizon: number;
  /** Characters do not scale, so a wide picture has more things in it. */
  readonly isWide: boolean;

  constructor(
    readonly canvas: Canvas,
    readonly area: Rect,
    horizonShare: number,
  ) {
    this.isWide = area.cols >= 70;
    this.horizon = area.row + Math.max(Math.floor(area.rows * horizonShare) - 1, Math.min(6, area.rows - 2));
  }

  /** `across` is 0 against the left edge and 1 against the right; `rise` is in rows above the horizon. */
  place(figure: PlainArt, across: number, rise = 0): void {
    const col = this.area.col + Math.round(across * (this.area.cols - widthOf(figure.lines)));
    stand(this.canvas, col, this.horizon - rise, figure);
  }

  /** Repeats a pattern along the row that is `rise` above the horizon. */
  band(pattern: string, rise: number, colour: Rgb, colours?: PlainArt['colours']): void {
    const line = pattern.repeat(Math.ceil(this.area.cols / pattern.length));
    this.canvas.art(this.area.col, this.horizon - rise, [line], colour, colours);
  }

  /** Scatters a mark for every `spacing` cells over the sides of the sky. As `step` grows, each turns into the next mark. */
  scatterAbove(marks: readonly string[], spacing: number, colour: Rgb, step = 0): void {
    const { col, row, cols } = this.area;
    const rows = this.horizon - row - 1;
    for (let i = 0; i < (cols * rows) / spacing; i++) {
      const across = noise(i * 2 + spacing);
      if (Math.abs(across - 0.5) < 0.3) continue;
      const mark = marks[(i + Math.floor(step + noise(i))) % marks.length];
      const down = Math.floor(noise(i * 2 + 1 + spacing) * rows);
      this.canvas.art(col + Math.floor(across * cols), row + down, [mark], colour);
    }
  }

  /** The same over the far ground or water. The near part is left clear for the drink and the companion. */
  scatterBelow(marks: readonly string[], spacing: number, colour: Rgb, step = 0): void {
    const { col, row, cols } = this.area;
    const rows = Math.max(2, row + this.area.rows - this.horizon - 7);
    for (let i = 0; i < (cols * rows) / spacing; i++) {
      const mark = marks[(i + Math.floor(step + noise(i))) % marks.length];
      const across = Math.floor(noise(i * 2 + spacing) * cols);
      this.canvas.art(col + across, this.horizon + 1 + (i % rows), [mark], colour);
    }
  }
}
