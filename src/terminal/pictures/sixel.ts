import { sumBy } from '../../core/sum.js';
import { SIXEL_COLOURS } from '../palette.js';
import type { PixelRegion } from './picture.js';
import { choosePalette, type CountedColour } from './quantise.js';

const BAND = 6;
const PERCENT = Uint8Array.from({ length: 256 }, (_, value) => Math.round((value * 100) / 255));
const [REPEAT, COLOUR, RETURN, NEXT_BAND, NO_PIXELS] = Array.from('!#$-?', (sign) => sign.charCodeAt(0));

/** A band of six rows, as stretches of like columns. */
interface Band {
  /** Where each stretch starts, and then where the last one ends. */
  starts: number[];
  /** For each shade, pairs of a stretch and the rows that it has there, as bits. */
  strokes: Map<CountedColour, number[]>;
  rows: number;
}

/** Turns pixels into sixel, with no dithering. Its work follows the edges in a picture more than its area. */
export class SixelEncoder {
  private bytes = Buffer.allocUnsafeSlow(1 << 16);
  private length = 0;
  private byColour = new Map<number, CountedColour>();
  private byPercentages = new Map<number, CountedColour>();

  /** Valid until the next call. */
  encode(image: PixelRegion, mostColours = SIXEL_COLOURS): Buffer {
    this.byColour = new Map();
    this.byPercentages = new Map();
    const bands: Band[] = [];
    for (let top = 0; top < image.height; top += BAND) bands.push(this.read(image, top));
    const palette = choosePalette([...this.byPercentages.values()], Math.min(mostColours, SIXEL_COLOURS));
    const definitions = palette.map(({ channels }, register) => `#${register};2;${channels.join(';')}`);
    // The 1 leaves alone what we do not paint, such as the rest of the last band.
    this.length = this.bytes.write(`\x1bP0;1q"1;1;${image.width};${image.height}${definitions.join('')}`);
    bands.forEach((band) => this.write(band));
    this.length--;
    this.length += this.bytes.write('\x1b\\', this.length);
    return this.bytes.subarray(0, this.length);
  }

  private shadeOf(colour: number): CountedColour {
    let shade = this.byColour.get(colour);
    if (shade) return shade;
    const channels = [
      PERCENT[(colour >> 16) & 255],
      PERCENT[(colour >> 8) & 255],
      PERCENT[colour & 255],
    ] as const;
    const key = (channels[0] << 16) | (channels[1] << 8) | channels[2];
    shade = this.byPercentages.get(key) ?? { channels, count: 0, register: 0 };
    this.byPercentages.set(key, shade);
    this.byColour.set(colour, shade);
    return shade;
  }

  private read({ pixels, width, height, start = 0, stride = width }: PixelRegion, top: number): Band {
    const rows = Math.min(BAND, height - top);
    const isEdge = new Uint8Array(width + 1);
    isEdge[width] = 1;
    for (let row = top; row < top + rows; row++)
      for (let x = 1, at = start + row * stride + 1; x < width; x++, at++)
        if (pixels[at] !== pixels[at - 1]) isEdge[x] = 1;
    const band: Band = { starts: [0], strokes: new Map(), rows };
    for (let x = 0, end = 1, stretch = 0; x < width; x = end++, stretch++) {
      while (!isEdge[end]) end++;
      band.starts.push(end);
      for (let row = 0; row < rows;) {
        const [first, colour] = [row, pixels[start + (top + row) * stride + x]];
        while (row < rows && pixels[start + (top + row) * stride + x] === colour) row++;
        const shade = this.shadeOf(colour);
        shade.count += (row - first) * (end - x);
        const bits = (1 << row) - (1 << first);
        const strokes = band.strokes.get(shade);
        if (strokes) strokes.push(stretch, bits);
        else band.strokes.set(shade, [stretch, bits]);
      }
    }
    return band;
  }

  /** The busiest colours go first, and run on under those that follow, which makes for long repeats. */
  private write({ starts, strokes, rows }: Band): void {
    const byRegister = new Map<number, number[][]>();
    strokes.forEach(
      (list, { register }) => byRegister.get(register)?.push(list) ?? byRegister.set(register, [list]),
    );
    const busyness = (lists: number[][]): number => sumBy(lists, (list) => list.length);
    const unpainted = new Uint8Array(starts.length).fill((1 << rows) - 1);
    const own = new Uint8Array(starts.length);
    for (const [register, lists] of [...byRegister].sort((a, b) => busyness(b[1]) - busyness(a[1]))) {
      let [first, last] = [starts.length, 0];
      for (const list of lists) {
        for (let i = 0; i < list.length; i += 2) own[list[i]] |= list[i + 1];
        first = Math.min(first, list[0]);
        last = Math.max(last, list[list.length - 2]);
      }
      this.reserve(starts[last + 1] + 16);
      this.bytes[this.length++] = COLOUR;
      this.number(register);
      this.paint(starts, own, unpainted, first, last);
      this.bytes[this.length++] = RETURN;
    }
    this.bytes[this.length - 1] = NEXT_BAND;
  }

  /** Paints at least the pixels in `own`, and takes them out of it and of `unpainted`. */
  private paint(starts: number[], own: Uint8Array, unpainted: Uint8Array, first: number, last: number): void {
    for (let from = first, x = 0; from <= last; from++) {
      if (own[from] === 0) continue;
      let [bits, allowed, to] = [own[from], unpainted[from], from];
      for (let next = from + 1; next <= last; next++) {
        allowed &= unpainted[next];
        if ((bits | own[next]) & ~allowed) break;
        bits |= own[next];
        if (own[next]) to = next;
      }
      this.repeat(NO_PIXELS, starts[from] - x);
      this.repeat(NO_PIXELS + bits, (x = starts[to + 1]) - starts[from]);
      for (let done = from; done <= to; done++) {
        unpainted[done] &= ~own[done];
        own[done] = 0;
      }
      from = to;
    }
  }

  private repeat(sixel: number, times: number): void {
    if (times > 3) {
      this.bytes[this.length++] = REPEAT;
      this.number(times);
      times = 1;
    }
    while (times-- > 0) this.bytes[this.length++] = sixel;
  }

  private number(value: number): void {
    if (value >= 10) this.number(Math.floor(value / 10));
    this.bytes[this.length++] = 48 + (value % 10);
  }

  private reserve(extra: number): void {
    if (this.length + extra > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], 2 * (this.length + extra));
  }
}
