import type { Canvas } from './canvas.js';
import type { Rgb } from './colour.js';

/** A drawing in plain characters. `colours` gives some of them their own. */
export interface PlainArt {
  lines: readonly string[];
  colour: Rgb;
  colours?: Readonly<Record<string, Rgb>>;
}

/** Reads a drawing from a raw template that starts and ends with a line break. */
export function linesOf(template: TemplateStringsArray): string[] {
  return template.raw[0].split('\n').slice(1, -1);
}

export const widthOf = (lines: readonly string[]): number => Math.max(...lines.map((line) => line.length));

/** Draws art whose last line is on `bottom`. It hides the text behind it, and `margin` cells each side. */
export function stand(canvas: Canvas, col: number, bottom: number, art: PlainArt, margin = 0): void {
  const top = bottom - art.lines.length + 1;
  art.lines.forEach((line, down) => {
    const start = col + line.search(/\S|$/) - margin;
    canvas.eraseText({ col: start, row: top + down, cols: line.trim().length + 2 * margin, rows: 1 });
  });
  canvas.art(col, top, art.lines, art.colour, art.colours);
}

/** Puts a character in the cell that holds a point. */
export function drawCharacter(canvas: Canvas, x: number, y: number, character: string, colour: Rgb): void {
  const { col, row } = canvas.cellAt(x, y);
  canvas.art(Math.floor(col), Math.floor(row), [character], colour);
}

/** Each character's mirror image lies as far from the other end. */
const MIRRORED = '(<[{/\\}]>)';

/** A line of plain-character art, facing the other way. */
export function mirrorArt(line: string): string {
  const mirror = (mark: string): string => MIRRORED[MIRRORED.length - 1 - MIRRORED.indexOf(mark)] ?? mark;
  return [...line].reverse().map(mirror).join('');
}
