import { sumBy } from '../core/sum.js';
import { printable } from '../terminal/printable.js';
import { graphemeWidth } from './grapheme-width.cjs';

export interface Grapheme {
  text: string;
  /** Cells: 0, 1 or 2. */
  width: number;
}

/** Latin letters, punctuation, arrows, lines and our own symbols: one code unit and one cell each. */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02af\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25fc★☆♡♥♪♫✓✕✗✦✧−]*$/;

/** Each word is a plain character, followed by the symbols that it stands for. */
const STAND_INS = `<←◂◀‹ >→▸▶› ^↑▲ v↓▼ -·–—−─ ~…♪♫ x×✓ '’‘╰╯ "“” *●•◆★✦ o○ #■█▇ _▁ =▅ :▃ .▂□☆✧♡░╭╮ @♥ X✕✗ |│ +┌┐└┘`;
const PLAIN_FORMS = new Map(
  STAND_INS.split(' ').flatMap(([plain, ...symbols]) => symbols.map((symbol) => [symbol, plain])),
);

/** One of our symbols as a plain character of the same width. Letters of any script stay as they are. */
export function plainForm(character: string): string {
  return PLAIN_FORMS.get(character) ?? character;
}

/** Made late, because loading Unicode's rules takes 15 ms that a screen of plain text need not pay. */
let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees, with control bytes made harmless. */
export function graphemes(text: string): Grapheme[] {
  if (NARROW.test(text)) return Array.from(text, (character) => ({ text: character, width: 1 }));
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(printable(text)), ({ segment }) => ({
    text: segment,
    width: graphemeWidth(segment),
  }));
}

export function textWidth(text: string): number {
  return NARROW.test(text) ? text.length : sumBy(graphemes(text), ({ width }) => width);
}

/** Cuts text to `width` cells, ending it with an ellipsis if anything is left out. */
export function truncate(text: string, width: number): string {
  // No character runs to this many code units, so a huge line costs no more than a short one.
  const start = text.slice(0, Math.max(0, width + 1) * 16);
  if (start === text && textWidth(text) <= width) return text;
  let kept = '';
  let room = width - 1;
  for (const grapheme of graphemes(start)) {
    room -= grapheme.width;
    if (room < 0) break;
    kept += grapheme.text;
  }
  return width > 0 ? `${kept}…` : '';
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Breaks text into lines of at most `width` cells, at spaces where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    if (used + grapheme.width > width && line !== '') {
      const space = grapheme.text === ' ' ? line.length : line.lastIndexOf(' ');
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : '';
      used = textWidth(line);
      if (grapheme.text === ' ') continue;
    }
    line += grapheme.text;
    used += grapheme.width;
  }
  return [...lines, line];
}
