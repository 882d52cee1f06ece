import { drawBigText } from '../../graphics/big-text.js';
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
import { lengthOf, orderFor } from '../cafe/order.js';
import { readDuration, spanText } from '../timer/rules/duration.js';
import { stopwatchMsOf } from '../timer/rules/status.js';
import { MINUTE_MS, type FocusLength } from '../timer/rules/timer.js';
import { CardMenuScene } from './card-menu-scene.js';
import { CAFE_COLOURS, drawCaption, fitting } from './style.js';
import type { Study } from './study-scene.js';

const LEAST_ROWS_FOR_PICTURE = 6;
const LEAST_COLS_FOR_PICTURE = 13;
const PREVIEW_ROWS = 9;
const OTHER_LENGTH = 'Other length';

const priceOf = ({ lengthMs }: Drink): string =>
  lengthMs === 'open' ? 'stopwatch' : `${lengthMs / MINUTE_MS} min`;

/** Offers drinks that are priced in minutes of focus and one that is a stopwatch, and takes any other length that is typed. */
export class DrinksScene extends CardMenuScene {
  protected readonly title = 'What will you have?';
  protected chosen = DRINKS.indexOf(this.model.order.drink);
  protected readonly choices: Command[] = [
    ...DRINKS.map((drink) => ({
      label: `${priceOf(drink)} ${drink.name}`,
      run: () => this.order(drink.lengthMs),
    })),
    { label: OTHER_LENGTH, run: () => this.askLength('') },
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
        'Endless tea is a stopwatch: it counts up until you finish it.',
      ],
    };
  }

  protected placeCards(area: Rect): Rect[] | undefined {
    if (area.rows <= DRINKS.length || area.cols < 16) return undefined;
    const [across, down] = area.cols >= 64 && area.cols > area.rows * 1.6 ? [5, 2] : [2, 5];
    const cards = grid(area, across, down, { cols: 0, rows: area.rows % down === down - 1 ? 1 : 0 });
    if (cards[0].rows >= LEAST_ROWS_FOR_PICTURE && cards[0].cols >= LEAST_COLS_FOR_PICTURE) return cards;
    // A list, under a picture of the drink in focus where there is room for one.
    const rows = DRINKS.length + 1;
    const spare = area.rows - rows;
    const top = spare > LEAST_ROWS_FOR_PICTURE ? Math.min(spare - 1, PREVIEW_ROWS + 2) : spare >> 1;
    const list = centred(lineOf(area, top, rows), { cols: Math.min(area.cols, 34), rows });
    return grid(list, 1, rows, { cols: 0, rows: 0 });
  }

  protected drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void {
    const drink = DRINKS.at(index);
    if (rect.rows > 1) drawPictured(canvas, drink, rect, isFocused);
    else if (drink) drawListed(canvas, drink, rect, isFocused);
    else this.cards.all[index].paintPill(canvas, rect);
    const above = Math.min(PREVIEW_ROWS, rect.row - index - 2);
    if (drink && isFocused && rect.rows === 1 && above >= LEAST_ROWS_FOR_PICTURE - 1) {
      drawDrink(canvas, drink.id, lineOf(rect, -index - 1 - above, above), 1, 0);
    }
  }

  private order(length: FocusLength): void {
    const { model } = this;
    const serve = (served: FocusLength): void => {
      model.placeOrder({ ...orderFor(served, model.data.usual), place: this.wantedPlace });
      if (!this.destroyed) this.study.showSession();
    };
    const { phase, remainingMs } = model.status;
    const stopwatchMs = stopwatchMsOf(model.status);
    const ordered = lengthOf(model.order);
    const replacesNothing = stopwatchMs === null ? remainingMs === 0 : length === 'open';
    if (replacesNothing || length === ordered) return serve(length);
    const old =
      stopwatchMs === null
        ? `It has ${spanText(remainingMs)} left.`
        : `It has run for ${spanText(stopwatchMs)}.`;
    const fresh = length === 'open' ? 'A stopwatch' : `A focus of ${spanText(length)}`;
    this.ask({
      title: `Replace this ${phase === 'focus' ? 'focus' : 'break'}?`,
      lines: [`${old} ${fresh} would start now.`],
      actions: [
        { label: 'Just move', run: () => serve(ordered) },
        { label: 'Replace it', run: () => serve(length) },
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
  const name = truncate(drink.name, rect.cols - 5 - priceOf(drink).length);
  canvas.text(rect.col + 1, rect.row, `${isFocused ? '▸' : ' '} ${name}`, style);
  const fg = isFocused ? THEME.night : THEME.accent;
  canvas.text(rect.col + rect.cols - 1, rect.row, priceOf(drink), { ...style, fg, align: 'right' });
}

/** The card with no drink is for another length. */
function drawPictured(canvas: Canvas, drink: Drink | undefined, rect: Rect, isFocused: boolean): void {
  const margin = rect.rows >= 9 ? 1 : 0;
  const spare = rect.rows >= 16 ? 1 : 0;
  const inner = inset(rect, 0, margin + spare);
  const paper = isFocused ? THEME.raised : mix(CAFE_COLOURS.panel, THEME.raised, 0.3);
  const box = boxOf(inset(rect, margin / 2, margin / 2));
  if (isSmooth(canvas)) canvas.roundRect(box, cornerOf(canvas), paper);
  else if (!canvas.plain) canvas.rect(box.x, box.y, box.width, box.height, paper);
  else if (isFocused && margin > 0) drawFrame(canvas, rect, THEME.accent, true);
  const picture = inset(lineOf(inner, 0, inner.rows - 2 - spare), 1 + 2 * spare, 0);
  if (drink) drawDrink(canvas, drink.id, picture, 1, 0);
  else drawBigText(canvas, '?', inset(picture, 0, picture.rows >> 2), { colour: CAFE_COLOURS.faint });
  const label = lineOf(inner, inner.rows - 2);
  const [fullName, cost] = drink ? [drink.name, priceOf(drink)] : [OTHER_LENGTH, 'type it'];
  const name = fitting(rect.cols - 1 - margin, fullName, fullName.split(' ')[0]);
  canvas.text(label.col + label.cols / 2, label.row, name, {
    fg: THEME.ink,
    bold: isFocused,
    align: 'centre',
  });
  if (!isFocused) return drawCaption(canvas, cost, lineOf(label, 1), THEME.accent);
  const price = fitting(rect.cols - 2 - margin, `▸ ${cost} ◂`, `▸${cost}◂`);
  const tag = centred(lineOf(label, 1), { cols: price.length + 2, rows: 1 });
  drawHighlight(canvas, tag, THEME.accent, true);
  canvas.text(tag.col + 1, tag.row, price, { fg: THEME.night, bold: true, marked: true });
}
