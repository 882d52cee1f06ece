import { clamp } from '../../core/easing.js';
import { sum, sumBy } from '../../core/sum.js';
import type { Rect } from '../../graphics/geometry.js';
import { textWidth } from '../../graphics/text.js';
import type { KeyRow } from '../keys.js';
import { Button, type ButtonOptions, type Command } from './button.js';
import { current, Element, type Live } from './element.js';

/** A place for each label within an area. One without a place is hidden. */
export type Arrangement = (area: Rect, labels: readonly string[]) => readonly (Rect | undefined)[];

const MOST_PADDING = 6;

/** The columns that a row of buttons would like. */
export const rowCols = (labels: readonly string[], padding = MOST_PADDING): number =>
  sumBy(labels, (label) => textWidth(label) + padding + 1) - 1;

/** Side by side in the middle, each as wide as its label needs, or else in equal shares. Tall ones grow with the area. */
export const inRow: Arrangement = (area, labels) => {
  const most = area.rows < 3 ? MOST_PADDING : clamp(2 * Math.floor(area.cols / 20), MOST_PADDING, 12);
  const padding = Math.min(most, 2 * Math.floor((area.cols - rowCols(labels, 0)) / labels.length / 2));
  const share = Math.max(1, Math.floor((area.cols + 1) / labels.length) - 1);
  const widths = labels.map((label) => (padding < 2 ? share : textWidth(label) + padding));
  let col = area.col + Math.floor((area.cols - sum(widths) - (widths.length - 1)) / 2);
  return widths.map((cols) => ({ ...area, col: (col += cols + 1) - cols - 1, cols }));
};

/** One under another, `rows` high with `gap` rows between them. */
export const inColumn =
  (rows = 1, gap = 0): Arrangement =>
  (area, labels) =>
    labels.map((_, index) => ({ ...area, row: area.row + index * (rows + gap), rows }));

/** A button for each of a list of commands, which may change. Buttons are reused by index, so the focus stays put. */
export class ButtonGroup extends Element {
  declare readonly children: Button[];

  constructor(
    parent: Element,
    private readonly source: Live<readonly Command[]>,
    private readonly looks: ButtonOptions & { arrange?: Arrangement } = {},
  ) {
    super(parent, looks);
  }

  get all(): readonly Button[] {
    const commands = current(this.source);
    const { colours, takesFocus, isSilent, face } = this.looks;
    while (this.children.length > commands.length) this.children.at(-1)!.destroy();
    for (let index = this.children.length; index < commands.length; index++)
      new Button(this, () => current(this.source)[index] ?? commands[index], {
        colours,
        takesFocus,
        isSilent,
        face,
      });
    return this.children;
  }

  get labels(): string[] {
    return current(this.source).map(({ label }) => label);
  }

  keys(): KeyRow[] {
    return this.all.flatMap((button) => button.keys());
  }

  protected override layOut(area: Rect): void {
    const places = (this.looks.arrange ?? inRow)(area, this.labels);
    this.all.forEach((button, index) => button.place(places[index]));
  }
}
