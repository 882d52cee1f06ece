import { inflateSync } from 'node:zlib';
import { Decoder } from 'sixel';
import type { Pixels, PixelSize } from '../../src/terminal/cells.js';
import { MARKS, PLACEHOLDER } from '../../src/terminal/pictures/placeholder-layer.js';
import type { Emulator } from './emulator.js';

export interface PixelOptions {
  way: 'kitty' | 'sixel';
  /** What it calls itself. By default it is one in which pixels are chosen unasked. */
  name?: string;
  cell?: PixelSize;
  /** Whether it reports the mouse in pixels when asked to. */
  fineMouse?: boolean;
}

interface KittyImage extends Pixels {
  keys: Record<string, string>;
  col: number;
  row: number;
}

/** xterm.js has no hook for kitty's commands, so they are handed to it as this OSC. */
const KITTY_OSC = 7777;
/** A cell that shows sixel is marked as blinking, which any text written there undoes. */
const BLINK = 0x20000000;

export function decodePng(png: Buffer): Pixels {
  const chunks: Record<string, Buffer> = {};
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
    chunks[png.toString('latin1', at + 4, at + 8)] = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const rows = inflateSync(chunks.IDAT);
  const stride = rows.length / height;
  const pixelBytes = chunks.PLTE ? 1 : 3;
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = y * stride + 1;
    if (rows[start - 1] === 1)
      for (let i = start + pixelBytes; i < start + stride - 1; i++) rows[i] += rows[i - pixelBytes];
    if (rows[start - 1] === 2 && y > 0)
      for (let i = start; i < start + stride - 1; i++) rows[i] += rows[i - stride];
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = chunks.PLTE
        ? chunks.PLTE.readUIntBE(rows[start + x] * 3, 3)
        : rows.readUIntBE(start + x * 3, 3);
  }
  return { pixels, width, height };
}

let sixelDecoder: Decoder | undefined;

/** What follows the `q`, read by the `sixel` package. Pixels that were not painted are -1. */
export function decodeSixel(data: string): Pixels {
  const decoder = (sixelDecoder ??= new Decoder());
  decoder.init(0, null, 256);
  decoder.decodeString(data);
  const pixels = new Int32Array(decoder.data32).map((abgr) =>
    abgr === 0 ? -1 : ((abgr & 255) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 255),
  );
  return { pixels, width: decoder.width, height: decoder.height };
}

/** What tmux would pass on to its terminal. */
export function withoutTmuxWrapping(output: string) {
  const [ESC, DOUBLED] = ['\x1b', '\x1b\x1b'];
  const wrapped = new RegExp(`${ESC}Ptmux;((?:[^${ESC}]|${DOUBLED})*)${ESC}\\\\`, 'g');
  return output.replace(wrapped, (_, inner) => inner.replaceAll(DOUBLED, ESC));
}

/** Makes an emulator answer and draw as a terminal with the kitty graphics protocol or sixel does. */
export class PixelTerminal {
  cell: PixelSize;
  /** What the terminal holds in memory, by id. */
  readonly images = new Map<number, KittyImage>();
  /** How many images it was sent. */
  received = 0;
  reportsPixels = false;
  private readonly sixelCells = new Map<string, () => Int32Array>();
  private unfinished?: { keys: Record<string, string>; data: string };
  private heldBack = '';

  constructor(
    private readonly screen: Emulator,
    {
      way,
      name = way === 'kitty' ? 'kitty(0.41.1)' : 'XTerm(379)',
      cell = { width: 10, height: 20 },
      fineMouse,
    }: PixelOptions,
  ) {
    this.cell = cell;
    const { parser } = screen.xterm;
    const on = (id: Parameters<typeof parser.registerCsiHandler>[0], answer: (first: unknown) => unknown) =>
      parser.registerCsiHandler(id, ([first]) => {
        const text = answer(first);
        if (typeof text === 'string') screen.xterm.input(text);
        return typeof text === 'string';
      });
    on({ prefix: '>', final: 'q' }, () => `\x1bP>|${name}\x1b\\`);
    on({ final: 'c' }, () => (way === 'sixel' ? '\x1b[?63;4;22c' : '\x1b[?62;c'));
    // tmux 3.6 passes this question on, and holds back later answers until a terminal has replied, as real ones do.
    parser.registerOscHandler(4, (data) => {
      if (data.endsWith(';?')) screen.xterm.input(`\x1b]4;${data.slice(0, -1)}rgb:0000/0000/0000\x1b\\`);
      return true;
    });
    // xterm.js lets no handler see a window request that is not allowed.
    screen.xterm.options.windowOptions = {
      getCellSizePixels: true,
      getWinSizePixels: true,
      getWinSizeChars: true,
    };
    on({ final: 't' }, (what) => what === 16 && `\x1b[6;${this.cell.height};${this.cell.width}t`);
    const { xterm } = screen;
    on(
      { final: 't' },
      (what) => what === 14 && `\x1b[4;${xterm.rows * this.cell.height};${xterm.cols * this.cell.width}t`,
    );
    on({ prefix: '?', intermediates: '$', final: 'p' }, (mode) => {
      return mode === 1016 && `\x1b[?1016;${fineMouse ? (this.reportsPixels ? 1 : 2) : 0}$y`;
    });
    for (const final of 'hl')
      on({ prefix: '?', final }, (mode) => mode === 1016 && (this.reportsPixels = final === 'h'));
    if (way === 'kitty') parser.registerOscHandler(KITTY_OSC, (text) => (this.takeKitty(text), true));
    else parser.registerDcsHandler({ final: 'q' }, (data) => (this.takeSixel(data), true));
  }

  /** Output, as xterm.js must be given it. */
  translate(output: string) {
    const text = this.heldBack + output;
    this.heldBack = text.endsWith('\x1b') ? '\x1b' : '';
    return text.slice(0, text.length - this.heldBack.length).replaceAll('\x1b_', `\x1b]${KITTY_OSC};`);
  }

  /** The pixels of the picture in a cell, if it shows any. */
  pixelsAt(col: number, row: number): Int32Array | undefined {
    return this.readerAt(col, row)?.();
  }

  /** Finding the image in a cell is cheap and cutting out its pixels is not, so that is left to the caller. */
  private readerAt(col: number, row: number): (() => Int32Array) | undefined {
    const cell = this.screen.xterm.buffer.active.getLine(row)!.getCell(col)!;
    if (cell.isBlink()) return this.sixelCells.get(`${col} ${row}`);
    const [first, ...marks] = cell.getChars();
    if (first === PLACEHOLDER) {
      const [down, across, topByte] = marks.map((mark) => MARKS.indexOf(mark));
      const image = this.images.get((topByte << 24) + cell.getFgColor());
      return image && (() => this.partOf(image, across, down));
    }
    for (const image of this.images.values()) {
      const [across, down, { U, c, r }] = [col - image.col, row - image.row, image.keys];
      if (!U && across >= 0 && across < +c && down >= 0 && down < +r)
        return () => this.partOf(image, across, down);
    }
    return undefined;
  }

  /** The whole window without its text. It is -1 where there is no picture. */
  picture(): Pixels {
    const { cols, rows } = this.screen.xterm;
    const { width, height } = this.cell;
    const pixels = new Int32Array(cols * width * rows * height).fill(-1);
    for (let row = 0; row < rows; row++)
      for (let col = 0; col < cols; col++) {
        const part = this.pixelsAt(col, row);
        for (let y = 0; part && y < height; y++)
          pixels.set(part.subarray(y * width, (y + 1) * width), ((row * height + y) * cols + col) * width);
      }
    return { pixels, width: cols * width, height: rows * height };
  }

  /** The share of the cells that show pixels. */
  get coverage() {
    const { cols, rows } = this.screen.xterm;
    const cells = Array.from({ length: cols * rows }, (_, i) =>
      this.readerAt(i % cols, Math.floor(i / cols)),
    );
    return cells.filter(Boolean).length / cells.length;
  }

  private partOf(
    image: Pixels & { keys: Record<string, string | number> },
    across: number,
    down: number,
    { width, height } = this.cell,
  ) {
    const { x = 0, y = 0, w = image.width, h = image.height, c, r } = image.keys;
    const part = new Int32Array(width * height);
    const lefts = new Int32Array(width).map(
      (_, i) => +x + Math.floor(((across + (i + 0.5) / width) * +w) / +c),
    );
    for (let line = 0; line < height; line++) {
      const start = (+y + Math.floor(((down + (line + 0.5) / height) * +h) / +r)) * image.width;
      for (let i = 0; i < width; i++) part[line * width + i] = image.pixels[start + lefts[i]];
    }
    return part;
  }

  private takeKitty(text: string) {
    const [head, payload = ''] = text.slice(1).split(';');
    const own = Object.fromEntries(head.split(',').map((pair) => pair.split('=')));
    if (own.a === 'q') return this.screen.xterm.input(`\x1b_Gi=${own.i};OK\x1b\\`);
    if (own.a === 'd') return void this.images.delete(+own.i);
    const { keys, data } = this.unfinished ?? { keys: own, data: '' };
    this.unfinished = own.m === '1' ? { keys, data: data + payload } : undefined;
    if (this.unfinished) return;
    const { cursorX: col, cursorY: row } = this.screen.xterm.buffer.active;
    this.images.set(+keys.i, { ...decodePng(Buffer.from(data + payload, 'base64')), keys, col, row });
    this.received++;
  }

  private takeSixel(data: string) {
    if (!data.includes('#')) return;
    const image = decodeSixel(data);
    const buffer = this.screen.xterm.buffer.active;
    const [c, r] = [image.width / this.cell.width, image.height / this.cell.height];
    const [placed, cellSize] = [{ ...image, keys: { c, r } }, this.cell];
    for (let down = 0; down + 1 <= r; down++)
      for (let across = 0; across + 1 <= c; across++) {
        const [col, row] = [buffer.cursorX + across, buffer.cursorY + down];
        const line = buffer.getLine(row);
        const cell = line?.getCell(col);
        if (!cell) continue;
        this.sixelCells.set(`${col} ${row}`, () => this.partOf(placed, across, down, cellSize));
        cell['fg'] |= BLINK;
        line!['_line'].setCell(col, cell);
      }
    this.received++;
  }
}
