import { sumBy } from '../../core/sum.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { textWidth } from '../../graphics/text.js';
import { shownKey, type KeyRow } from '../keys.js';
import { THEME } from '../theme.js';
import type { Command } from './button.js';
import { ButtonGroup } from './button-group.js';
import { Element } from './element.js';
import type { Corner } from './layer.js';
import type { Screen } from './screen.js';

interface KeyBarSource {
  keys(): readonly KeyRow[];
  corner(): Corner | undefined;
  isPlain(): boolean;
  onHintClick(key: string): void;
}

interface Hint {
  row: KeyRow;
  key: string;
  label: string;
}

const GAP = 2;

/** The bottom row. It has a canvas of its own, one row high, so that no picture reaches into it. */
export class KeyBar extends Element {
  private hints: Hint[] = [];
  private corner?: Corner;

  constructor(
    screen: Screen,
    private readonly source: KeyBarSource,
  ) {
    super(screen, { bottom: 0, height: 1 });
    const commands = (): Command[] =>
      this.hints.map(({ label, row: { keys } }) => ({
        label,
        run: () => keys[0] && source.onHintClick(keys[0]),
      }));
    new ButtonGroup(this, commands, {
      takesFocus: false,
      isSilent: true,
      arrange: (area, labels) => {
        let col = area.col + 1;
        return labels
          .map(textWidth)
          .map((cols) => ({ ...area, col: (col += cols + GAP) - cols - GAP, cols }));
      },
      face: (canvas, { col }, button) => {
        const { row, key, label } = this.hints[button.parent.children.indexOf(button)];
        canvas.text(col, 0, label, {
          fg: THEME.muted,
          bg: button.isLit && row.keys.length > 0 ? THEME.raised : THEME.paper,
        });
        canvas.text(col, 0, key, { fg: THEME.accent, bold: true });
      },
    });
  }

  protected override layOut({ cols }: Rect): void {
    const rows = this.source.keys().filter(({ listed }) => listed === undefined);
    const hints = rows.map((row): Hint => {
      const key = shownKey(row, this.source.isPlain());
      return { row, key, label: `${key} ${row.label}` };
    });
    this.corner = this.source.corner();
    const room = cols - (this.corner ? textWidth(this.corner.text) + 2 : 0);
    while (hints.length > 1 && sumBy(hints, ({ label }) => textWidth(label) + GAP) > room)
      hints.splice(hints.length > 2 && hints.at(-2)!.key === '?' ? -3 : -2, 1);
    this.hints = hints;
  }

  protected override paint(canvas: Canvas): void {
    const { corner } = this;
    canvas.fill(canvas.area, THEME.paper);
    if (!corner) return;
    canvas.text(canvas.cols, 0, ` ${corner.text} `, {
      ...(corner.urgent ? { fg: THEME.night, bg: THEME.accent } : { fg: THEME.ink, bg: THEME.raised }),
      bold: corner.urgent,
      marked: true,
      align: 'right',
    });
  }
}
