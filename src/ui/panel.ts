import { clamp } from '../core/easing.js';
import type { Canvas } from '../graphics/canvas.js';
import { BLACK, darken, lighten, mix, type Rgb } from '../graphics/colour.js';
import { boxOf, distanceToRoundBox, grown, inset, ROW, type Box, type Rect } from '../graphics/geometry.js';
import { THEME, type Colours } from './theme.js';

// Most terminals give a cell with text one flat colour. So whatever lies behind text is flat and fills
// its row, and the cells that hold a round end hold no text, not even a space.

const SHADOW_STEPS = 4;
const PILL_RADIUS = 2.6;
/** How far a tall button stands out of the screen, in units. */
const LIP = 0.6;

/** The shapes that controls are made of, as one medium draws them. */
interface Skin {
  panel(canvas: Canvas, rect: Rect, colours: Colours): void;
  dialog(canvas: Canvas, rect: Rect): void;
  rounded(canvas: Canvas, box: Box, colour: Rgb, alpha: number): void;
  highlight(canvas: Canvas, rect: Rect, colour: Rgb, isMarked?: boolean): void;
  toast(canvas: Canvas, rect: Rect): void;
  /** A button's shape. One of three rows or more leaves a margin. */
  pill(canvas: Canvas, area: Rect, face: Rgb, isPressed: boolean): void;
  /** Whether a button needs brackets to show where it ends. */
  needsBrackets(canvas: Canvas, touchesAnother: boolean): boolean;
  /** The thumb is `length` rows long, and begins `along` rows down the track. */
  scrollBar(canvas: Canvas, track: Rect, along: number, length: number): void;
}

const PIXELS: Skin = {
  panel(canvas, rect, { paper, ink }) {
    const [box, radius] = [boxOf(rect), cornerOf(canvas)];
    canvas.eraseText(rect);
    drawShadow(canvas, box, radius, radius * 0.7);
    canvas.roundRect(box, radius, mix(paper, ink, 0.2));
    canvas.roundRect(grown(box, -canvas.pixel), radius - canvas.pixel, paper);
  },
  dialog: (canvas, rect) => PIXELS.panel(canvas, rect, THEME),
  rounded: (canvas, box, colour, alpha) => canvas.roundRect(box, cornerOf(canvas), colour, alpha),
  highlight(canvas, rect, colour) {
    canvas.eraseText(rect);
    canvas.roundRect(boxOf(rect), 1.6, colour);
  },
  toast(canvas, rect) {
    drawShadow(canvas, boxOf(rect), 1.6, 1.4);
    PIXELS.highlight(canvas, rect, THEME.accent);
  },
  pill(canvas, area, face, isPressed) {
    if (area.rows < 3) return PIXELS.highlight(canvas, area, face);
    const box = grown(boxOf(area), 0, -ROW / 2);
    if (!isPressed) {
      const side = { ...box, height: box.height + LIP };
      drawShadow(canvas, side, PILL_RADIUS, 0.9);
      canvas.roundRect(side, PILL_RADIUS, darken(face, 0.25));
      canvas.roundRect({ ...box, y: box.y - canvas.pixel }, PILL_RADIUS, lighten(face, 0.25));
    }
    canvas.roundRect({ ...box, y: box.y + (isPressed ? LIP : 0) }, PILL_RADIUS, face);
  },
  needsBrackets: () => false,
  scrollBar(canvas, track, along, length) {
    const bar = (rect: Rect): Box => grown(boxOf(rect), -0.6, -0.2);
    canvas.roundRect(bar(track), 1, THEME.muted, 0.14);
    canvas.roundRect(bar({ ...track, row: track.row + along, rows: length }), 1, THEME.muted, 0.85);
  },
};

const BLOCKS: Skin = {
  panel(canvas, rect, { paper }) {
    const box = boxOf(rect);
    canvas.eraseText(rect);
    if (!canvas.hasFontBlocks) BLOCKS.rounded(canvas, { ...box, x: box.x + 2, y: box.y + 2 }, BLACK, 0.18);
    BLOCKS.rounded(canvas, box, paper, 1);
  },
  // A line of characters shows even in 16 colours.
  dialog(canvas, rect) {
    const [rule, inside] = ['─', ' '].map((character) => character.repeat(rect.cols - 2));
    const sides = Array<string>(rect.rows - 2).fill(`│${inside}│`);
    canvas.fill(rect, THEME.paper);
    canvas.art(rect.col, rect.row, [`╭${rule}╮`, ...sides, `╰${rule}╯`], THEME.muted);
  },
  // Corners are cut along the quadrants, which keeps them sharp where a curve would smudge. A font's blocks
  // would leave a row of seams along each edge, so there it fills every cell that it touches.
  rounded(canvas, { x, y, width, height }, colour, alpha) {
    if (canvas.hasFontBlocks) {
      const [top, bottom] = [Math.floor(y / ROW) * ROW, Math.ceil((y + height) / ROW) * ROW];
      return canvas.rect(x, top, width, bottom - top, colour, alpha);
    }
    canvas.rect(x + 1, y, width - 2, 2, colour, alpha);
    canvas.rect(x, y + 2, width, height - 4, colour, alpha);
    canvas.rect(x + 1, y + height - 2, width - 2, 2, colour, alpha);
  },
  highlight(canvas, rect, colour, isMarked) {
    const blanks = ' '.repeat(Math.max(0, rect.cols));
    canvas.fill(rect, colour);
    for (let down = 0; isMarked && down < rect.rows; down++)
      canvas.text(rect.col, rect.row + down, blanks, { fg: THEME.muted, marked: true });
  },
  toast: (canvas, rect) => BLOCKS.highlight(canvas, rect, THEME.accent, true),
  pill(canvas, area, face) {
    if (area.rows < 3) canvas.fill(area, face);
    else if (canvas.hasFontBlocks) canvas.fill(inset(area, 0, 1), face);
    else BLOCKS.rounded(canvas, grown(boxOf(area), 0, -ROW / 2), face, 1);
  },
  // With few colours, the shades of two neighbours may come out the same.
  needsBrackets: ({ depth }, touchesAnother) => touchesAnother && depth < 3,
  scrollBar: (canvas, { col, row }, along, length) =>
    canvas.art(col, row + Math.round(along), Array<string>(length).fill('│'), THEME.muted),
};

const PLAIN: Skin = {
  ...BLOCKS,
  panel(canvas, rect, { paper, ink }) {
    canvas.fill(rect, paper);
    drawFrame(canvas, rect, mix(paper, ink, 0.6));
  },
  pill: (canvas, area, face) =>
    canvas.fill({ ...area, row: area.row + Math.floor(area.rows / 2), rows: 1 }, face),
  needsBrackets: () => true,
};

export const skinOf = (canvas: Canvas): Skin => (canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS);

/** Whether there are pixels enough for curves and shadows. */
export const isSmooth = (canvas: Canvas): boolean => skinOf(canvas) === PIXELS;

/** The radius of a card's corners, which grows with the window. */
export const cornerOf = ({ width, height }: Canvas): number =>
  clamp(Math.min(width / 55, height / 34), 2, 4.5);

/** A soft shadow around a box and under its edge. Its middle is left for the box to cover. */
export function drawShadow(canvas: Canvas, box: Box, radius: number, reach: number, colour = BLACK): void {
  const cast = { ...box, y: box.y + reach * 0.4 };
  for (let step = 1; step <= SHADOW_STEPS; step++) {
    const spread = (reach * step) / SHADOW_STEPS;
    const distance = (x: number, y: number): number => {
      const away = distanceToRoundBox(x, y, cast, radius);
      return Math.max(away - spread, -away - reach);
    };
    canvas.shape(grown(cast, spread), distance, colour, 0.14 - 0.025 * step);
  }
}

/** A card with round corners and a shadow, which hides whatever lies under it. */
export function drawPanel(canvas: Canvas, rect: Rect, colours: Colours): void {
  skinOf(canvas).panel(canvas, rect, colours);
}

export function drawRounded(canvas: Canvas, box: Box, colour: Rgb, alpha = 1): void {
  skinOf(canvas).rounded(canvas, box, colour, alpha);
}

/** A ground for text, such as a list's selection. Keep the text a cell away from its ends. */
export function drawHighlight(canvas: Canvas, rect: Rect, colour: Rgb, isMarked = false): void {
  skinOf(canvas).highlight(canvas, rect, colour, isMarked);
}

/** A plain-character outline on the edge cells of a rectangle. */
export function drawFrame(canvas: Canvas, { col, row, cols, rows }: Rect, colour: Rgb, bold = false): void {
  if (cols < 2 || rows < 2) return;
  const [across, down, top, bottom] = bold ? '=###' : "-|.'";
  const rule = across.repeat(cols - 2);
  const sides = Array<string>(rows - 2).fill(down + ' '.repeat(cols - 2) + down);
  canvas.art(col, row, [top + rule + top, ...sides, bottom + rule + bottom], colour);
}
