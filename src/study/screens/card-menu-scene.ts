import type { Canvas } from '../../graphics/canvas.js';
import { inset, lineOf, type Rect, type Size } from '../../graphics/geometry.js';
import type { InputEvent } from '../../terminal/events.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { stepped } from '../../ui/navigation.js';
import { THEME } from '../../ui/theme.js';
import { CAFE_COLOURS, drawCaption } from './style.js';
import { StudyScene } from './study-scene.js';

const headRows = ({ rows }: Size): number => (rows >= 30 ? 3 : 1);

const middleOf = (area: Rect): Rect => lineOf(area, Math.floor(area.rows / 2));

/** A screen of cards to choose from. Where they do not fit, it shows their names one at a time. */
export abstract class CardMenuScene extends StudyScene {
  override readonly leadsToSession = true;
  protected abstract readonly title: string;
  protected abstract readonly choices: readonly Command[];
  protected abstract chosen: number;
  private cardAreas?: Rect[];
  protected readonly cards: ButtonGroup = new ButtonGroup(this, () => this.choices, {
    arrange: (area, labels) =>
      this.cardAreas ?? labels.map((_, index) => (index === this.chosen ? inset(area, 2, 0) : undefined)),
    face: (canvas, area, card) => {
      const index = this.cards.children.indexOf(card);
      if (this.cardAreas) this.drawCard(canvas, index, area, index === this.chosen);
      else drawCaption(canvas, card.command.label, middleOf(area), THEME.accent, true);
    },
  });
  private readonly arrows = new ButtonGroup(
    this,
    [
      { label: '◂ ', run: () => this.moveFocus('left') },
      { label: ' ▸', run: () => this.moveFocus('right') },
    ],
    {
      takesFocus: false,
      isSilent: true,
      arrange: (area) => [0, area.cols - 2].map((col) => ({ ...area, col, cols: 2 })),
      face: (canvas, area, { command }) => drawCaption(canvas, command.label, middleOf(area), THEME.muted),
    },
  );

  /** Gives each card's area within the area under the title, or undefined if they do not fit. */
  protected abstract placeCards(area: Rect): Rect[] | undefined;
  protected abstract drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void;

  override setActive(active: boolean): void {
    if (active) this.cards.all[this.chosen].focus();
  }

  override onInput(event: InputEvent): boolean {
    if (this.cardAreas || event.type !== 'mouse' || !event.action.startsWith('wheel')) return false;
    this.moveFocus(event.action);
    return true;
  }

  protected override moveFocus(key: string): void {
    if (this.cardAreas) return super.moveFocus(key);
    this.cards.all[stepped(this.chosen, /left|up|shift/.test(key) ? -1 : 1, this.choices.length)].focus();
  }

  protected override layOut(area: Rect): void {
    const focused = this.cards.all.findIndex((card) => card.focused);
    if (focused >= 0 && focused !== this.chosen) {
      this.chosen = focused;
      this.stage.sound.play('pop');
    }
    const top = headRows(area);
    const body = inset(area, area.cols >= 60 ? 2 : area.cols >= 34 ? 1 : 0, 0);
    this.cardAreas = this.placeCards(lineOf(body, top, area.rows - top - (top > 1 ? 1 : 0)));
    this.arrows.hidden = this.cardAreas !== undefined;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    const row = this.cardAreas ? Math.floor(headRows(area) / 2) : middleOf(area).row - 1;
    drawCaption(canvas, this.title, lineOf(area, row), CAFE_COLOURS.cream, true);
  }
}
