import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, grown, grid, inset, lineOf, ROW, type Rect } from '../../graphics/geometry.js';
import { withinRounded } from '../../graphics/mask.js';
import { wrap } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { cornerOf, drawFrame } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { drawPlace } from '../art/places.js';
import { PLACES } from '../cafe/places.js';
import { CardMenuScene } from './card-menu-scene.js';
import { DrinksScene } from './drinks-menu.js';
import { CAFE_COLOURS, drawCaption } from './style.js';

const FRAME_MS = 250;

/** Offers the four places to study in, each as a window with its picture. */
export class PlacesScene extends CardMenuScene {
  protected readonly title = 'Where would you like to sit?';
  protected chosen = PLACES.indexOf(this.model.order.place);
  protected readonly choices = PLACES.map((place): Command => ({
    label: place.name,
    run: () => this.open(new DrinksScene(this.study, place)),
  }));
  private timeMs = 0;

  override update(now: number): void {
    this.timeMs = now;
  }

  override nextFrameIn(): number | undefined {
    return this.stage.look.reducedMotion ? undefined : FRAME_MS;
  }

  keys(): KeyRow[] {
    return [...this.focusKeys('sit here', '←↑↓→', 'look'), this.backKey(), ...this.commonKeys()];
  }

  help(): Help {
    return { title: 'Places', lines: ['Point at a place, or reach it with the arrows, to study there.'] };
  }

  protected placeCards(area: Rect): Rect[] | undefined {
    if (area.cols < 24 || area.rows < 8) return undefined;
    // Windows that are taller than this would be mostly sky.
    const rows = Math.min(area.rows, Math.round(area.cols * 0.8));
    return grid(lineOf(area, Math.floor((area.rows - rows) / 2), rows), 2, 2, { cols: 0, rows: 0 });
  }

  protected drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void {
    const { name, description } = PLACES[index];
    const drawWindow = canvas.plain ? drawPlainWindow : canvas.isBlocks ? drawBlockWindow : drawRoundWindow;
    const picture = drawWindow(canvas, rect, isFocused, (area) => {
      drawPlace(canvas, PLACES[index], area, this.timeMs);
      if (isFocused) canvas.veil(area, THEME.night, 0.62);
    });
    if (!isFocused) return;
    const text = inset(picture, 1, 0);
    const [names, about] = [wrap(name, text.cols), wrap(description, text.cols)];
    const lines = [...names, ...about].slice(0, Math.max(names.length, text.rows - 2));
    const top = Math.floor((text.rows - lines.length) / 2);
    lines.forEach((line, down) => {
      const isName = down < names.length;
      drawCaption(canvas, line, lineOf(text, top + down), isName ? THEME.accent : CAFE_COLOURS.cream, isName);
    });
  }
}

/** Draws a picture in a frame, and gives the picture's area. */
type DrawWindow = (canvas: Canvas, rect: Rect, isFocused: boolean, draw: (picture: Rect) => void) => Rect;

const drawPlainWindow: DrawWindow = (canvas, rect, isFocused, draw) => {
  const picture = inset(rect, 1, 1);
  draw(picture);
  drawFrame(canvas, rect, isFocused ? THEME.accent : CAFE_COLOURS.faint, isFocused);
  return picture;
};

const drawRoundWindow: DrawWindow = (canvas, rect, isFocused, draw) => {
  const picture = inset(rect, 1, 0);
  const box = grown(boxOf(picture), 0, -ROW / 2);
  const [radius, rim] = [cornerOf(canvas), isFocused ? ROW / 5 : canvas.pixel];
  canvas.roundRect(grown(box, rim), radius + rim, isFocused ? THEME.accent : THEME.raised);
  withinRounded(canvas, box, radius, () => draw(picture));
  return picture;
};

/** Half a row at the top and the bottom separates the windows, and becomes the frame of the one in focus. */
const drawBlockWindow: DrawWindow = (canvas, rect, isFocused, draw) => {
  const picture = inset(rect, 1, 0);
  const { x, y, width, height } = boxOf(picture);
  const colour = isFocused ? THEME.accent : CAFE_COLOURS.panel;
  draw(picture);
  // A font's blocks leave seams, so there the frame takes whole cells.
  const [across, down, corner] = canvas.hasFontBlocks ? [ROW / 2, ROW, 0] : [ROW / 4, ROW / 2, ROW / 2];
  for (const top of [y, y + height - down]) canvas.rect(x, top, width, down, colour);
  for (const left of [x - across, x + width])
    canvas.rect(left, y + corner, across, height - 2 * corner, colour);
  return picture;
};
