import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import type { Period } from '../../history/rules/period.js';
import { hoursOf, hourText } from '../../history/rules/servings.js';
import { clipped } from '../../timer/rules/parts.js';
import type { Stretch } from '../../timer/rules/timer.js';
import { CAFE_COLOURS } from '../look.js';
import { drawGlass } from './glass.js';
import type { Flavour } from './palette.js';

/** An entry, or the focus under way, as it stands on the counter. */
export interface Cup extends Flavour {
  stretches: Stretch[];
  state: 'logged' | 'selected' | 'under way';
}

/** Hours laid along some columns. */
export class Ruler {
  constructor(
    private readonly hours: Period,
    private readonly area: Rect,
  ) {}

  /** With a fraction. */
  colOf(instant: number): number {
    const { start, end } = this.hours;
    return this.area.col + ((instant - start) / (end - start)) * this.area.cols;
  }

  instantAt(col: number): number {
    const { start, end } = this.hours;
    return start + ((col - this.area.col) / this.area.cols) * (end - start);
  }

  /** The cups stand on the bottom of the area, and the hours are written two rows below that. */
  draw(canvas: Canvas, cups: readonly Cup[], now: number): void {
    const { area, hours } = this;
    const marks = [...hoursOf(hours), hours.end];
    const every = Math.ceil(4 / (area.cols / (marks.length - 1)));
    marks.forEach((instant, index) => {
      if (index % every !== 0) return;
      canvas.text(Math.round(this.colOf(instant)) - 1, area.row + area.rows + 1, hourText(instant), {
        fg: CAFE_COLOURS.cream,
      });
      const { x, y } = boxOf({ ...area, col: this.colOf(instant), row: area.row + area.rows });
      if (!canvas.plain) canvas.block(x, y + ROW / 2, canvas.isBlocks ? 1 : 0.3, ROW / 2, CAFE_COLOURS.cream);
    });
    for (const cup of cups)
      for (const stretch of clipped(cup.stretches, hours.start, hours.end))
        this.drawCup(canvas, cup, stretch);
    const selected = cups.find(({ state }) => state === 'selected');
    if (selected) {
      const [from, to] = clipped(selected.stretches, hours.start, hours.end)[0] ?? [hours.start, hours.start];
      canvas.text(Math.floor(this.colOf((from + to) / 2)), area.row + area.rows - this.cupRows - 2, '▼', {
        fg: THEME.accent,
        bold: true,
      });
    }
    if (now < hours.start || now > hours.end) return;
    const { x, y, height } = boxOf({ ...area, col: this.colOf(now) });
    if (canvas.plain)
      canvas.art(Math.floor(this.colOf(now)), area.row, Array<string>(area.rows).fill('|'), THEME.accent);
    else canvas.block(x, y, canvas.isBlocks ? 1 : 0.3, height, THEME.accent);
  }

  private get cupRows(): number {
    return Math.max(
      1,
      Math.min(this.area.rows - 2, Math.round(Math.min(this.area.rows * 0.4, this.area.cols / 10))),
    );
  }

  private drawCup(canvas: Canvas, { colour, mark, state }: Cup, [from, to]: Stretch): void {
    const rows = this.cupRows + Number(state === 'selected');
    const rect = {
      col: this.colOf(from),
      row: this.area.row + this.area.rows - rows,
      cols: this.colOf(to) - this.colOf(from),
      rows,
    };
    const layers = [{ colour, mark, share: state === 'under way' ? 0.5 : 1 }];
    drawGlass(canvas, rect, { layers, hasStraw: state === 'under way', isFaint: false });
  }
}
