import { deflateSync } from 'node:zlib';
import type { Pixels } from '../cells.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [TRUE_COLOUR, INDEXED] = [2, 3];
const FILTER_UP = 2;
const MOST_COLOURS = 256;

// zlib.crc32 came only with Node 20.15.
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function chunk(name: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(name, 4, 'latin1');
  bytes.set(data, 8);
  let crc = -1;
  for (let i = 4; i < bytes.length - 4; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}

/** Rows of places in `palette`, which it fills; undefined if there are too many colours. */
function indexedRows({ pixels, width, height }: Pixels, palette: Map<number, number>): Buffer | undefined {
  const rows = Buffer.allocUnsafe((width + 1) * height);
  let [colour, index] = [-1, 0];
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = 0;
    for (const end = from + width; from < end; from++) {
      if (pixels[from] !== colour) {
        colour = pixels[from];
        index = palette.get(colour) ?? palette.set(colour, palette.size).size - 1;
        if (index === MOST_COLOURS) return undefined;
      }
      rows[to++] = index;
    }
  }
  return rows;
}

/** Rows of each channel's difference from the pixel above, which is small in smooth art. */
function trueColourRows({ pixels, width, height }: Pixels): Buffer {
  const rows = Buffer.allocUnsafe((width * 3 + 1) * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = FILTER_UP;
    for (const end = from + width; from < end; from++) {
      const pixel = pixels[from];
      const above = y > 0 ? pixels[from - width] : 0;
      rows[to++] = (pixel >> 16) - (above >> 16);
      rows[to++] = (pixel >> 8) - (above >> 8);
      rows[to++] = pixel - above;
    }
  }
  return rows;
}

/** Loses nothing. With a palette, most of our art is a third as much to compress. */
export function encodePng(image: Pixels): Buffer {
  const palette = new Map<number, number>();
  const indexed = indexedRows(image, palette);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, indexed ? INDEXED : TRUE_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(image.width, 0);
  header.writeUInt32BE(image.height, 4);
  const colours = Buffer.allocUnsafe(palette.size * 3);
  palette.forEach((index, colour) => colours.writeUIntBE(colour, index * 3, 3));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...(indexed ? [chunk('PLTE', colours)] : []),
    chunk('IDAT', deflateSync(indexed ?? trueColourRows(image), { level: 2, memLevel: 5, chunkSize: 4000 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
