import {
  BOLD,
  Cells,
  COVERED,
  DEFAULT_BACKGROUND,
  MARKED,
  NUMBERED,
  PICTURE,
  SPACE,
  STRIKE,
  UNDERLINE,
  type Caret,
} from './cells.js';
import { EscapeWriter, NO_INK, RGB, SYNC_END, SYNC_START } from './escape-writer.js';
import type { BlockDrawing } from './known-terminals.js';
import { paletteMapper, readable16, readable256, type ColourDepth } from './palette.js';
import type { PicturedCells, PictureLayer } from './pictures/picture.js';

const NOTHING_SHOWN = -1;
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';

/** For each background and each ink (a foreground with its style bits) on it, where its runs of changed cells start and end. */
type Runs = Map<number, Map<number, number[]>>;

const isBlock = (glyph: number): boolean => glyph >= 0x2580 && glyph <= 0x259f;

function addRun(runs: Runs, bg: number, ink: number, start: number, end: number): void {
  let inks = runs.get(bg);
  if (!inks) runs.set(bg, (inks = new Map()));
  const bounds = inks.get(ink);
  if (bounds) bounds.push(start, end);
  else inks.set(ink, [start, end]);
}

/** A 1 for each cell in a run. */
function cellsIn(runs: Runs, count: number): Uint8Array {
  const marks = new Uint8Array(count);
  for (const inks of runs.values())
    for (const bounds of inks.values())
      for (let run = 0; run < bounds.length; run += 2) marks.fill(1, bounds[run], bounds[run + 1]);
  return marks;
}

const hasPicture = (cells: Cells): cells is PicturedCells => cells.picture !== undefined;

/** Compares each frame with the last, and gives the bytes that update the terminal. */
export class Presenter {
  private shown = new Cells(0, 0);
  private reduced = new Cells(0, 0);
  private caret?: Caret;
  private layer?: PictureLayer;
  private readonly writer: EscapeWriter;
  private readonly toPalette?: (rgb: number) => number;

  constructor(private readonly depth: ColourDepth) {
    this.writer = new EscapeWriter(depth);
    if (depth === 1 || depth === 2) this.toPalette = paletteMapper(depth);
  }

  /** Makes the next frame a whole one, for when the terminal no longer shows what we sent. */
  forget(): void {
    this.shown.glyph.fill(NOTHING_SHOWN);
    this.layer?.forget();
  }

  /** Returns the sequence that deletes our images from the terminal. */
  release(): string {
    const bytes = this.layer?.release() ?? '';
    this.layer = undefined;
    return bytes;
  }

  /** Empty if nothing changed. The bytes are valid until the next call. With no layer, only the cells show. */
  present(frame: Cells, layer?: PictureLayer, blocks?: BlockDrawing): Buffer {
    const { cols, rows, caret } = frame;
    const { writer } = this;
    if (cols !== this.shown.cols || rows !== this.shown.rows) {
      this.shown = new Cells(cols, rows);
      if (this.depth !== 3) this.reduced = new Cells(cols, rows);
      this.forget();
    }
    // Without synchronised output, a cursor left showing would be seen to jump about.
    writer.text(this.caret ? SYNC_START + HIDE_CURSOR : SYNC_START);
    const start = writer.size;
    this.useLayer(frame.picture && layer);
    if (layer && hasPicture(frame)) {
      const runs = this.takeChanges(layer.cellsFor(frame));
      layer.draw(frame, writer, cellsIn(runs, cols * rows), () => this.drawByColour(runs));
    } else this.drawByColour(this.takeChanges(frame, blocks === 'recoloured'));
    const isSame = writer.size === start && caret?.col === this.caret?.col && caret?.row === this.caret?.row;
    this.showCaret(caret);
    writer.text(SYNC_END);
    return writer.take().subarray(0, isSame ? 0 : undefined);
  }

  private useLayer(layer: PictureLayer | undefined): void {
    if (layer === this.layer) return;
    this.writer.text(this.release());
    this.layer = layer;
    this.forget();
  }

  private showCaret(caret: Caret | undefined): void {
    this.caret = caret && { ...caret };
    if (!caret) return;
    this.writer.placeCursor(caret.col, caret.row);
    this.writer.text(SHOW_CURSOR);
  }

  /** Colours are reduced before they are compared, so that a change too fine to show is not sent. */
  private reduce(cells: Cells): Cells {
    const { reduced, toPalette, depth } = this;
    for (let i = 0; i < cells.glyph.length; i++) {
      const style = cells.fg[i] & ~RGB;
      const bg =
        cells.bg[i] === DEFAULT_BACKGROUND ? DEFAULT_BACKGROUND : toPalette ? toPalette(cells.bg[i]) : 0;
      let fg = style & NUMBERED ? cells.fg[i] & RGB : toPalette ? toPalette(cells.fg[i] & RGB) : 0;
      if (depth === 1 && !(style & PICTURE)) fg = readable16(fg, bg);
      if (depth === 2 && !(style & (PICTURE | NUMBERED)) && cells.glyph[i] !== SPACE)
        fg = readable256(cells.fg[i] & RGB, cells.bg[i], toPalette!);
      reduced.glyph[i] = style & PICTURE && fg === bg ? SPACE : cells.glyph[i];
      // Bold brightens the first eight colours in many terminals, which turns black text grey.
      reduced.fg[i] = fg | (depth === 1 && fg < 8 ? style & ~BOLD : style);
      reduced.bg[i] = bg;
    }
    return reduced;
  }

  /**
   * Brings `shown` up to date, and returns what had to change.
   *
   * A terminal that `recolours` text to keep a minimum contrast spares blocks. But xterm.js's DOM renderer judges
   * a stretch of like colours by its first character, so a block that follows a blank with the same ink is
   * recoloured. Such a blank gets its background as its ink, which no block has.
   */
  private takeChanges(cells: Cells, recolours = false): Runs {
    const { cols, glyph, fg, bg } = this.depth === 3 ? cells : this.reduce(cells);
    const { glyph: shownGlyph, fg: shownInk, bg: shownBg } = this.shown;
    const seenOnBlanks = UNDERLINE | STRIKE | (this.depth === 0 ? MARKED : 0);
    const runs: Runs = new Map();
    let [start, end, runInk, runBg] = [0, 0, NO_INK, 0];
    for (let i = 0; i < glyph.length; i++) {
      const ink =
        glyph[i] === SPACE && !(fg[i] & seenOnBlanks)
          ? recolours && isBlock(glyph[i + 1]) && bg[i + 1] === bg[i]
            ? bg[i]
            : NO_INK
          : fg[i] & (RGB | BOLD | NUMBERED | seenOnBlanks);
      if (glyph[i] === shownGlyph[i] && bg[i] === shownBg[i] && ink === shownInk[i]) continue;
      // In xterm a block bleeds a hairline into the next cell. That cell is rewritten too, if it needs no new colour.
      const isWipeFree = bg[i + 1] === bg[i] && (glyph[i + 1] === SPACE || fg[i + 1] === fg[i]);
      if (isBlock(shownGlyph[i]) && isWipeFree && (i + 1) % cols > 0 && shownGlyph[i + 1] === glyph[i + 1]) {
        shownGlyph[i + 1] = NOTHING_SHOWN;
      }
      shownGlyph[i] = glyph[i];
      shownInk[i] = ink;
      shownBg[i] = bg[i];
      // A blank can share a run with any ink that leaves no line on it.
      const inked = ink === NO_INK ? runInk : runInk === NO_INK ? ink : undefined;
      const joins = ink === runInk || (inked !== undefined && !(inked & seenOnBlanks));
      if (i === end && i % cols > 0 && bg[i] === runBg && joins) {
        if (ink !== NO_INK) runInk = ink;
      } else {
        if (end > start) addRun(runs, runBg, runInk, start, end);
        start = i;
        runInk = ink;
        runBg = bg[i];
      }
      end = i + 1;
    }
    if (end > start) addRun(runs, runBg, runInk, start, end);
    return runs;
  }

  /** Colour by colour, not row by row: moving the cursor costs half of what setting a colour does. */
  private drawByColour(runs: Runs): void {
    const backgroundsOf = new Map<number, number[]>();
    runs.forEach((inks, bg) =>
      inks.forEach((_, ink) => backgroundsOf.get(ink)?.push(bg) ?? backgroundsOf.set(ink, [bg])),
    );
    const isWaiting = (bg: number): boolean => runs.has(bg);
    let lastInk = NO_INK;
    for (const first of runs.keys()) {
      // To save a change of foreground, go on to a background that needs the current one, while there is any.
      for (
        let bg: number | undefined = first;
        bg !== undefined;
        bg = backgroundsOf.get(lastInk)?.find(isWaiting)
      ) {
        const [inks, currentInk] = [runs.get(bg)!, lastInk];
        runs.delete(bg);
        this.drawRuns(inks.get(currentInk) ?? [], currentInk, bg);
        for (const [ink, bounds] of inks) {
          if (ink !== currentInk) this.drawRuns(bounds, ink, bg);
          if (ink !== currentInk && ink !== NO_INK) lastInk = ink;
        }
      }
    }
  }

  private drawRuns(bounds: number[], ink: number, bg: number): void {
    const { cols, glyph } = this.shown;
    for (let run = 0; run < bounds.length; run += 2) {
      const row = Math.floor(bounds[run] / cols);
      for (let i = bounds[run]; i < bounds[run + 1]; i++) {
        if (glyph[i] !== COVERED) this.writer.draw(i - row * cols, row, glyph[i], ink, bg);
      }
    }
  }
}
