import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, centred, grid, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { LineEditor } from '../../ui/line-editor.js';
import { cornerOf, drawFrame, drawHighlight, isSmooth } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { drawDrink } from '../art/drinks.js';
import type { Place } from '../cafe/places.js';
import { DRINKS, type Drink } from '../cafe/drinks.js';
import { orderFor } from '../cafe/order.js';
import { readDuration, spanText } from '../timer/rules/duration.js';
import { MINUTE_MS } from '../timer/rules/timer.js';
import { CardMenuScene } from './card-menu-scene.js';
import { CAFE_COLOURS, drawCaption } from './style.js';
import type { Study } from './study-scene.js';

const LEAST_ROWS_FOR_PICTURE = 6;
const PREVIEW_ROWS = 9;

const priceOf = ({ lengthMs }: Drink): string => `${lengthMs / MINUTE_MS} min`;

/** Offers eight drinks, each priced in minutes of focus, and takes any other length that is typed. */
export class DrinksScene extends CardMenuScene {
  protected readonly title = 'What will you have?';
  protected chosen = DRINKS.indexOf(this.model.order.drink);
  protected readonly choices: Command[] = [
    ...DRINKS.map((drink) => ({
      label: `${priceOf(drink)} ${drink.name}`,
      run: () => this.order(drink.lengthMs),
    })),
    { label: 'Another length', run: () => this.askLength('') },
  ];

  constructor(
    study: Study,
    private readonly wantedPlace: Place,
  ) {
    super(study);
  }

  keys(): KeyRow[] {
    const [press, move] = this.focusKeys('order', '←↑↓→', 'choose');
    const run = (digit: string): void => this.askLength(digit);
    const length = { keys: [...'123456789'], shown: '1-9', label: 'type a length', run };
    return [press, length, move, this.backKey(), ...this.commonKeys()];
  }

  help(): Help {
    return {
      title: 'Drinks',
      lines: [
        'The price of a drink is the length of each focus. For any other length, type it: 40, 90s or 1h30m.',
      ],
    };
  }

  protected placeCards(area: Rect): Rect[] | undefined {
    if (area.rows <= DRINKS.length || area.cols < 16) return undefined;
    const [across, down] = area.cols >= 64 && area.cols > area.rows * 1.6 ? [4, 2] : [2, 4];
    const otherRows = area.rows >= 36 ? 3 : 1;
    const shelf = lineOf(area, 0, area.rows - otherRows);
    const cards = grid(shelf, across, down, { cols: 0, rows: shelf.rows % down === down - 1 ? 1 : 0 });
    if (cards[0].rows >= LEAST_ROWS_FOR_PICTURE && cards[0].cols >= 14) {
      return [...cards, centred(lineOf(area, shelf.rows, otherRows), { cols: 22, rows: otherRows })];
    }
    // A list, under a picture of the drink in focus where there is room for one.
    const rows = DRINKS.length + 1;
    const spare = area.rows - rows;
    const top = spare > LEAST_ROWS_FOR_PICTURE ? Math.min(spare - 1, PREVIEW_ROWS + 2) : spare >> 1;
    const list = centred(lineOf(area, top, rows), { cols: Math.min(area.cols, 34), rows });
    return grid(list, 1, rows, { cols: 0, rows: 0 });
  }

  protected drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void {
    const drink = DRINKS[index];
    if (!drink) this.cards.all[index].paintPill(canvas, rect);
    else if (rect.rows === 1) drawListed(canvas, drink, rect, isFocused);
    else drawPictured(canvas, drink, rect, isFocused);
    const above = Math.min(PREVIEW_ROWS, rect.row - index - 2);
    if (drink && isFocused && rect.rows === 1 && above >= LEAST_ROWS_FOR_PICTURE - 1) {
      drawDrink(canvas, drink.id, lineOf(rect, -index - 1 - above, above), 1, 0);
    }
  }

  private order(lengthMs: number): void {
    const { model } = this;
    const serve = (ms: number): void => {
      model.placeOrder({ ...orderFor(ms, model.data.usual), place: this.wantedPlace });
      if (!this.destroyed) this.study.showSession();
    };
    const { phase, remainingMs } = model.status;
    if (remainingMs === 0 || lengthMs === model.order.lengthMs) return serve(lengthMs);
    this.ask({
      title: `Replace this ${phase === 'focus' ? 'focus' : 'break'}?`,
      lines: [`It has ${spanText(remainingMs)} left. A focus of ${spanText(lengthMs)} would start now.`],
      actions: [
        { label: 'Just move', run: () => serve(model.order.lengthMs) },
        { label: 'Replace it', run: () => serve(lengthMs) },
      ],
    });
  }

  private askLength(typed: string): void {
    const field = new LineEditor(typed, 20);
    const lines = ['Minutes, or a length such as 90s or 1h30m.'];
    const run = (): void => {
      const reading = readDuration(field.text);
      if ('problem' in reading) return void (lines[0] = reading.problem);
      close();
      this.order(reading.ms);
    };
    const close = this.ask({
      title: 'How long?',
      lines,
      field,
      actions: [{ label: 'Start', staysOpen: true, run }],
    });
  }
}

function drawListed(canvas: Canvas, drink: Drink, rect: Rect, isFocused: boolean): void {
  const style = { fg: isFocused ? THEME.night : THEME.ink, bold: isFocused, marked: isFocused };
  if (isFocused) drawHighlight(canvas, rect, THEME.accent);
  const name = truncate(drink.name, rect.cols - 11);
  canvas.text(rect.col + 1, rect.row, `${isFocused ? '▸' : ' '} ${name}`, style);
  const fg = isFocused ? THEME.night : THEME.accent;
  canvas.text(rect.col + rect.cols - 1, rect.row, priceOf(drink), { ...style, fg, align: 'right' });
}

function drawPictured(canvas: Canvas, drink: Drink, rect: Rect, isFocused: boolean): void {
  const margin = rect.rows >= 9 ? 1 : 0;
  const spare = rect.rows >= 16 ? 1 : 0;
  const inner = inset(rect, 0, margin + spare);
  const paper = isFocused ? THEME.raised : mix(CAFE_COLOURS.panel, THEME.raised, 0.3);
  const box = boxOf(inset(rect, margin / 2, margin / 2));
  if (isSmooth(canvas)) canvas.roundRect(box, cornerOf(canvas), paper);
  else if (!canvas.plain) canvas.rect(box.x, box.y, box.width, box.height, paper);
  else if (isFocused && margin > 0) drawFrame(canvas, rect, THEME.accent, true);
  const picture = inset(lineOf(inner, 0, inner.rows - 2 - spare), 1 + 2 * spare, 0);
  drawDrink(canvas, drink.id, picture, 1, 0);
  const label = lineOf(inner, inner.rows - 2);
  const name = drink.name.length > rect.cols - 1 ? drink.name.split(' ')[0] : drink.name;
  canvas.text(label.col + label.cols / 2, label.row, name, {
    fg: THEME.ink,
    bold: isFocused,
    align: 'centre',
  });
  if (!isFocused) return drawCaption(canvas, priceOf(drink), lineOf(label, 1), THEME.accent);
  const price = `▸ ${priceOf(drink)} ◂`;
  const tag = centred(lineOf(label, 1), { cols: price.length + 2, rows: 1 });
  drawHighlight(canvas, tag, THEME.accent, true);
  canvas.text(tag.col + 1, tag.row, price, { fg: THEME.night, bold: true, marked: true });
}
