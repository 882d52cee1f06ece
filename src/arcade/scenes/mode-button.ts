import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import type { Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import { Button, type Command } from '../../ui/elements/button.js';
import type { Element } from '../../ui/elements/element.js';
import type { KeyRow } from '../../ui/keys.js';
import { stepped } from '../../ui/navigation.js';
import type { Colours } from '../../ui/theme.js';

interface ModeChoice {
  modes: readonly string[];
  /** The one to begin with, if it is among them. */
  mode: string | undefined;
  /** It is a line of text that says what the button above it starts, and takes no focus. */
  isCaption?: boolean;
  titleOf(mode: string): string;
  onTurn(): void;
}

const BACK_ARROW_COLS = 6;

/** The arrows keep to the two ends, where a click expects them. */
function paintCaption(canvas: Canvas, { col, row, cols }: Rect, label: string, fg: Rgb): void {
  const style = { fg, bold: true };
  canvas.text(col + 1, row, '◂', style);
  canvas.text(col + cols / 2, row, truncate(label.slice(2, -2), cols - 5), { ...style, align: 'centre' });
  canvas.text(col + cols - 2, row, '▸', style);
}

/** Turns through modes: backwards at its left arrow, and forwards elsewhere. */
export class ModeButton extends Button {
  mode = '';

  constructor(
    parent: Element,
    colours: Colours,
    private readonly choice: ModeChoice,
  ) {
    super(parent, () => this.turning(), {
      colours,
      isSilent: true,
      ...(choice.isCaption && {
        takesFocus: false,
        face: (canvas, area, { command, isLit }) =>
          paintCaption(canvas, area, command.label, isLit ? colours.accent : colours.ink),
      }),
    });
    this.show(choice.mode);
  }

  /** Turns to that mode, or else to the first. */
  show(wanted: string | undefined): void {
    this.mode = this.choice.modes.find((mode) => mode === wanted) ?? this.choice.modes[0];
  }

  override keys(): KeyRow[] {
    if (this.choice.modes.length < 2) return [];
    const run = (key: string): void => this.turn(key === 'left' ? -1 : 1);
    return [{ keys: ['right', 'left'], shown: '←→', label: 'mode', repeats: true, run }];
  }

  private turning(): Command {
    return {
      label: `◂ ${this.choice.titleOf(this.mode)} ▸`,
      run: (click) => this.turn(click && click.across < BACK_ARROW_COLS ? -1 : 1),
    };
  }

  private turn(by: number): void {
    const { modes, onTurn } = this.choice;
    this.mode = modes[stepped(modes.indexOf(this.mode), by, modes.length)];
    this.screen.sound.play('pop');
    onTurn();
  }
}
