import { characterOf, PICTURE, type Pixels, type PixelSize } from '../../src/terminal/cells.js';
import { boxOf, referenceOf, RGB, type Frame, type Reference } from './reference.js';

/** How far a channel may be off: sixel has a palette, and the 256 colours lie up to 95 apart. */
const TOLERANCE = { trueColour: 24, palette: 95 };
/** How far an edge may be off, as a share of a cell's height. */
const REACH = 0.12;
/** A cell is spoilt when this share of its pixels stray. */
const SPOILT = 0.2;
/** A colour has a clear hue when its channels lie this far apart, and is grey when they lie this near. */
const CHROMA = { hue: 24, grey: 4 };
/** A right picture in pixels scores under 0.05%. Blocks from a font always have seams, which score up to 0.5%. */
const MOST_STRAYS = { pixels: 0.005, blocks: 0.01 };
const LIMITS = { greyedShare: 0.1, spoiltCells: 2 };

const SHIFTS = [16, 8, 0];
const channel = (colour: number, shift: number) => (colour >> shift) & 255;
const distance = (a: number, b: number) =>
  Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(channel(a, 8) - channel(b, 8)),
    Math.abs((a & 255) - (b & 255)),
  );

function chroma(colour: number) {
  const [red, green, blue] = [colour >> 16, channel(colour, 8), colour & 255];
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

/** How far a colour lies on the way from the background (0) to the text's colour (1). */
function inkiness(colour: number, bg: number, fg: number) {
  let [along, length] = [0, 0];
  for (const shift of SHIFTS) {
    const step = channel(fg, shift) - channel(bg, shift);
    along += step * (channel(colour, shift) - channel(bg, shift));
    length += step * step;
  }
  return along / length;
}

/** Gives each pixel the greatest value within `reach` pixels of it. */
function dilate(values: Uint8Array, { width }: PixelSize, reach: number) {
  for (const step of [1, width])
    for (let pass = 0; pass < reach; pass++) {
      for (let i = step; i < values.length; i++)
        if (values[i] > values[i - step]) values[i - step] = values[i];
      for (let i = values.length - 1; i >= step; i--)
        if (values[i - step] > values[i]) values[i] = values[i - step];
    }
  return values;
}

export interface Verdict {
  isRight: boolean;
  strayShare: number;
  /** The nearest of 256 colours may be a grey, which is within the tolerance but looks wrong. */
  greyedShare: number;
  spoiltCells: number;
  lostLetters: string;
  /** A 1 for each pixel that is wrong. */
  marks: Uint8Array;
}

/**
 * Judges screenshots of one frame.
 *
 * Terminals stretch, smooth and round a picture each in their own way, so pixels cannot be compared one to one.
 * A pixel strays only if its colour is outside the range of the colours near it in the reference. Between a red
 * dot and a dark board, red, dark and any blend of them will do. A dark hairline through the dot strays, and so
 * does a piece of an old frame, or black in place of the board.
 *
 * Fonts differ too, so a letter counts as there if its cell shows both some ink and some background.
 */
export class Judge {
  readonly reference: Reference;
  private readonly tolerance: number;
  /** For each channel, its greatest value near each pixel, and the same for its complement. */
  private readonly bounds: { shift: number; most: Uint8Array; mostLacking: Uint8Array }[];

  constructor(
    private readonly frame: Frame,
    size: PixelSize,
  ) {
    this.reference = referenceOf(frame, size);
    this.tolerance = frame.depth === 3 ? TOLERANCE.trueColour : TOLERANCE.palette;
    const { pixels, flat, inked } = this.reference;
    const paintedPixel = size.width / (frame.picture?.width ?? Infinity);
    const reach = Math.ceil(Math.max((REACH * size.height) / frame.rows, paintedPixel));
    this.bounds = SHIFTS.map((shift) => {
      const [most, mostLacking] = [0, 1].map(() => new Uint8Array(pixels.length));
      for (let i = 0; i < pixels.length; i++) {
        const a = channel(pixels[i], shift);
        const b = channel(flat[i], shift);
        const c = channel(inked[i], shift);
        most[i] = Math.max(a, b, c);
        mostLacking[i] = 255 - Math.min(a, b, c);
      }
      return { shift, most: dilate(most, size, reach), mostLacking: dilate(mostLacking, size, reach) };
    });
  }

  /** `isCovered` tells the cells that something else may lie on, such as the mouse pointer. */
  verdictOn(shot: Pixels, isCovered: (col: number, row: number) => boolean = () => false): Verdict {
    const { frame } = this;
    const marks = new Uint8Array(shot.pixels.length);
    let [strays, greyed, spoiltCells, lostLetters] = [0, 0, 0, ''];
    for (let index = 0; index < frame.glyph.length; index++) {
      const [col, row] = [index % frame.cols, Math.floor(index / frame.cols)];
      if (isCovered(col, row) || (col === frame.caret?.col && row === frame.caret.row)) continue;
      const places = this.placesIn(index);
      const isLost = this.isLetterLost(shot, index, places);
      const astray = places.filter((at) => this.isStray(shot.pixels[at], index, at));
      strays += astray.length;
      greyed += places.filter((at) => this.isGreyed(shot.pixels[at], at)).length;
      if (astray.length > SPOILT * places.length) spoiltCells++;
      if (isLost) lostLetters += characterOf(frame.glyph[index]);
      for (const at of isLost ? places : astray) marks[at] = 1;
    }
    const [strayShare, greyedShare] = [strays / marks.length, greyed / marks.length];
    const isRight =
      strayShare <= MOST_STRAYS[frame.picture ? 'pixels' : 'blocks'] &&
      spoiltCells <= LIMITS.spoiltCells &&
      greyedShare <= LIMITS.greyedShare &&
      lostLetters === '';
    return { isRight, strayShare, greyedShare, spoiltCells, lostLetters, marks };
  }

  private placesIn(index: number) {
    const { left, right, top, bottom } = boxOf(this.frame, this.reference, index);
    const places: number[] = [];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) places.push(y * this.reference.width + x);
    return places;
  }

  private isStray(colour: number, index: number, at: number) {
    const { frame, reference, tolerance } = this;
    if (distance(colour, reference.pixels[at]) <= tolerance) return false;
    const isOutside = this.bounds.some(({ shift, most, mostLacking }) => {
      const value = channel(colour, shift);
      return value > most[at] + tolerance || 255 - value > mostLacking[at] + tolerance;
    });
    // A terminal with a minimum contrast makes dim text stronger than it was sent.
    const isText = reference.inked[at] !== reference.pixels[at];
    return isOutside && !(isText && inkiness(colour, frame.bg[index], frame.fg[index] & RGB) > 1);
  }

  private isGreyed(colour: number, at: number) {
    return chroma(colour) <= CHROMA.grey && chroma(this.reference.pixels[at]) >= CHROMA.hue;
  }

  private isLetterLost(shot: Pixels, index: number, places: number[]) {
    const { frame, reference, tolerance } = this;
    const [fg, bg] = [frame.fg[index] & RGB, frame.bg[index]];
    const isLetter = !(frame.fg[index] & PICTURE) && /[\p{L}\d]/u.test(characterOf(frame.glyph[index]));
    // Text that has faded, as behind a dialog, cannot be told from its background.
    if (!isLetter || distance(fg, bg) < tolerance + 2 * TOLERANCE.trueColour) return false;
    let [ink, background] = [0, 0];
    for (const at of places) {
      const colour = shot.pixels[at];
      const offBy = Math.min(distance(colour, bg), distance(colour, reference.pixels[at]));
      if (offBy > TOLERANCE.trueColour && inkiness(colour, bg, fg) > 0.4) ink++;
      else if (offBy <= tolerance) background++;
    }
    return ink < 0.02 * places.length || background < 0.15 * places.length;
  }
}
