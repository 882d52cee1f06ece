import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { grid, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Button } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { WorldNumber } from '../rules/level.js';
import { type Brush, BRUSHES, brushFor, type Group, GROUPS } from './rules/brushes.js';
import { drawCaption } from './view/caption.js';
import { BrushPreviews } from './view/brush-previews.js';

const CARDS_ACROSS = 5;

/** Every brush, a page to a group. */
export class PaletteScene extends ArcadeScene {
  private readonly previews = new BrushPreviews();
  private readonly tabs = new ButtonGroup(
    this,
    GROUPS.map((group) => ({ label: group, run: () => (this.group = group) })),
    {
      takesFocus: false,
      face: (canvas, area, { command }) =>
        drawCaption(canvas, area, command.label, command.label === this.group),
    },
  );
  private readonly cards = new ButtonGroup(
    this,
    () => this.brushes.map((brush) => ({ label: brush.name, run: () => this.choose(brush) })),
    {
      arrange: (area, { length }) => {
        const down = length > 2 * CARDS_ACROSS ? 3 : 2;
        return grid(area, Math.ceil(length / down), down, { cols: 1, rows: 0 });
      },
      face: (canvas, area, button) => this.paintCard(canvas, area, button),
    },
  );
  private readonly about = new Label(this, () => this.describe(), { fg: THEME.ink, align: 'centre' });

  constructor(
    stage: Stage,
    private group: Group,
    private readonly world: WorldNumber,
    private readonly take: (brush: Brush) => void,
  ) {
    super(stage);
  }

  private get brushes(): Brush[] {
    return BRUSHES.filter(({ group }) => group === this.group);
  }

  keys(): KeyRow[] {
    const turn = (key: string): void => {
      this.group = GROUPS[stepped(GROUPS.indexOf(this.group), key === 'tab' ? 1 : -1, GROUPS.length)];
    };
    return [
      { keys: ['tab', 'shift+tab'], label: 'next page', run: turn },
      ...this.focusKeys('take'),
      { keys: [], shown: '#', label: 'or any character of the legend' },
      this.stage.sharedKeys.help,
      this.closeKey('back', ['escape']),
    ];
  }

  help(): Help {
    return {
      title: 'Brushes',
      lines: ['Choose a picture, or type the character that stands for it in the file.'],
    };
  }

  override onInput(event: InputEvent): boolean {
    const isTyped = event.type === 'key' && event.action === 'press' && !' ?'.includes(event.text);
    const brush = isTyped && brushFor(event.text);
    if (brush) this.choose(brush);
    return Boolean(brush);
  }

  protected override layOut(area: Rect): void {
    this.tabs.place(lineOf(area, 0));
    this.cards.place(lineOf(inset(area, 1, 0), 2, area.rows - 3));
    this.about.place(lineOf(area, area.rows - 1));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.paper);
  }

  private describe(): string {
    const brush = this.brushes[this.cards.all.findIndex(({ focused }) => focused)];
    return brush ? `${brush.character}  ${brush.about}`.trim() : '';
  }

  private choose(brush: Brush): void {
    this.close();
    this.take(brush);
  }

  private paintCard(canvas: Canvas, area: Rect, button: Button): void {
    const brush = this.brushes[this.cards.all.indexOf(button)];
    const card = { ...area, rows: area.rows - Number(area.rows > 5) };
    this.previews.draw(canvas, { ...card, rows: card.rows - 1 }, brush, this.world);
    drawCaption(canvas, card, brush.name, button.isLit);
  }
}
