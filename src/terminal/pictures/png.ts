import { constants, crc32, deflateSync } from 'node:zlib';
import { clamp } from '../../core/easing.js';
import { bytesOf, isSameRun, type PixelRegion } from './picture.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [TRUE_COLOUR, INDEXED] = [2, 3];
const [FILTER_SUB, FILTER_UP] = [1, 2];
const MOST_COLOURS = 256;
const TIGHTLY = { level: 5, memLevel: 5 };
/** Looks only for runs, which is nearly all that filtered rows hold. */
const QUICKLY = { strategy: constants.Z_RLE };

function chunk(name: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(name, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Where a colour was last found in a palette, by a hash of it. Searching is then rarely needed. */
const hints = new Uint8Array(1 << 12);

function indexIn(palette: number[], colour: number): number {
  const slot = Math.imul(colour, 0x9e3779b1) >>> 20;
  if (hints[slot] < palette.length && palette[hints[slot]] === colour) return hints[slot];
  const known = palette.indexOf(colour);
  return (hints[slot] = known < 0 ? palette.push(colour) - 1 : known);
}

let scratch = Buffer.alloc(0);

/** PNG rows of zeros with the Up filter, so each repeats the one above. Valid until the next call. */
function upRows(length: number, count: number): Buffer {
  if (scratch.length < length * count) scratch = Buffer.alloc(length * count);
  const rows = scratch.subarray(0, length * count).fill(0);
  for (let at = 0; at < rows.length; at += length) rows[at] = FILTER_UP;
  return rows;
}

/**
 * Rows of indexes into `palette`, which it fills; undefined if there are too many colours. A row that repeats the
 * one above keeps the Up filter, and any other takes the Sub filter. So a byte is 0 unless the colour changes there.
 */
function indexedRows(image: PixelRegion, palette: number[]): Buffer | undefined {
  const { pixels, width, height, start = 0, stride = width, zoom = 1 } = image;
  const length = width * zoom + 1;
  const rows = upRows(length, height * zoom);
  const bytes = bytesOf(pixels);
  for (let y = 0; y < height; y++) {
    const from = start + y * stride;
    const to = y * zoom * length + 1;
    if (y > 0 && isSameRun(bytes, from, bytes, from - stride, width)) continue;
    rows[to - 1] = FILTER_SUB;
    for (let x = 0, before = 0; x < width;) {
      const colour = pixels[from + x];
      const index = indexIn(palette, colour);
      rows[to + x * zoom] = index - before;
      before = index;
      do x++;
      while (x < width && pixels[from + x] === colour);
    }
    if (palette.length > MOST_COLOURS) return undefined;
  }
  return rows;
}

/** Rows of each channel's difference from the pixel above, which is small in smooth art. */
function trueColourRows({ pixels, width, height, start = 0, stride = width, zoom = 1 }: PixelRegion): Buffer {
  const length = width * zoom * 3 + 1;
  const rows = upRows(length, height * zoom);
  for (let y = 0; y < height; y++) {
    for (let from = start + y * stride, end = from + width, to = y * zoom * length + 1; from < end; from++) {
      const pixel = pixels[from];
      const above = y > 0 ? pixels[from - stride] : 0;
      for (let copy = 0; copy < zoom; copy++) {
        rows[to++] = (pixel >> 16) - (above >> 16);
        rows[to++] = (pixel >> 8) - (above >> 8);
        rows[to++] = pixel - above;
      }
    }
  }
  return rows;
}

/** zlib's usual window and buffer take longer to set up than a tile takes to compress. */
function deflated(rows: Buffer, isHurried: boolean): Buffer {
  const windowBits = clamp(Math.ceil(Math.log2(rows.length)) + 1, 9, constants.Z_MAX_WINDOWBITS);
  return deflateSync(rows, { windowBits, chunkSize: 4000, ...(isHurried ? QUICKLY : TIGHTLY) });
}

/** The image is indexed if it has at most 256 colours, as most of our art does. That is a third as much to compress. */
export function encodePng(image: PixelRegion, isHurried = true): Buffer {
  const { zoom = 1 } = image;
  const palette: number[] = [];
  const indexed = indexedRows(image, palette);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, indexed ? INDEXED : TRUE_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(image.width * zoom, 0);
  header.writeUInt32BE(image.height * zoom, 4);
  const colours = Buffer.allocUnsafe(palette.length * 3);
  palette.forEach((colour, index) => colours.writeUIntBE(colour & 0xffffff, index * 3, 3));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...(indexed ? [chunk('PLTE', colours)] : []),
    chunk('IDAT', deflated(indexed ?? trueColourRows(image), isHurried)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
