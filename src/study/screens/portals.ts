import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, inset, type Rect } from '../../graphics/geometry.js';
import { wrap } from '../../graphics/text.js';
import type { Action } from '../../ui/buttons.js';
import { drawFrame } from '../../ui/panel.js';
import type { Help, KeyHint } from '../../ui/scene.js';
import { THEME } from '../../ui/theme.js';
import { SCENES } from '../art/scenes.js';
import { CLOSE_AND_HELP, type Cafe } from './cafe-scene.js';
import { Chooser, grid } from './chooser.js';
import { DrinksScene } from './drinks-menu.js';
import { CAFE_COLOURS, drawCaption, lineOf } from './look.js';

const FRAME_MS = 250;

/** Four windows on four places to study in. */
export class PortalsScene extends Chooser {
  protected readonly title = 'Where would you like to sit?';
  private timeMs = 0;

  constructor(cafe: Cafe) {
    super(cafe);
    this.group.focus = SCENES.indexOf(cafe.desk.served.place);
  }

  update(now: number): void {
    this.timeMs = now;
  }

  nextFrameIn(): number | undefined {
    return this.cafe.stage.look.reducedMotion ? undefined : FRAME_MS;
  }

  keys(): KeyHint[] {
    return [
      { key: 'enter', label: 'sit here' },
      { key: '←↑↓→', label: 'look' },
      { key: 'esc', label: 'back' },
      ...CLOSE_AND_HELP,
    ];
  }

  help(): Help {
    return {
      title: 'Portals',
      lines: ['Point at a place, or reach it with the arrows. Click or press Enter to study there.'],
    };
  }

  protected choices(): Action[] {
    const { cafe } = this;
    return SCENES.map((place) => ({
      label: place.name,
      run: () => cafe.stage.push(new DrinksScene(cafe, place)),
    }));
  }

  protected placeCards(area: Rect): Rect[] | undefined {
    if (area.cols < 24 || area.rows < 8) return undefined;
    // Portals that are taller than this would be mostly sky.
    const rows = Math.min(area.rows, Math.round(area.cols * 0.8));
    return grid(lineOf(area, Math.floor((area.rows - rows) / 2), rows), 2, 2, { cols: 0, rows: 0 });
  }

  protected drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void {
    const { name, description, draw } = SCENES[index];
    const picture = inset(rect, 1, canvas.plain ? 1 : 0);
    draw(canvas, picture, this.timeMs);
    if (isFocused) canvas.veil(picture, THEME.night, 0.55);
    if (canvas.plain) drawFrame(canvas, rect, isFocused ? THEME.accent : CAFE_COLOURS.faint, isFocused);
    else drawRim(canvas, rect, isFocused);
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

/** Half a cell at the top and the bottom parts the portals, and becomes the frame of the one in focus. */
function drawRim(canvas: Canvas, rect: Rect, isFocused: boolean): void {
  const { x, y, width, height } = boxOf(rect);
  const colour = isFocused ? THEME.accent : CAFE_COLOURS.panel;
  for (const top of [y, y + height - 2]) canvas.rect(x + 2, top, width - 4, 2, colour);
  for (const left of [x + 1, x + width - 2]) canvas.rect(left, y + 2, 1, height - 4, colour);
}
