import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { OCTANTS } from '../../src/graphics/octants.js';
import { Cells, PICTURE, type PixelSize } from '../../src/terminal/cells.js';
import { PixelOutput } from '../../src/terminal/graphics/pixel-output.js';
import { DamageTracker, patchesOver } from '../../src/terminal/pictures/damage.js';
import { tilesOf } from '../../src/terminal/pictures/kitty.js';
import { withoutGaps } from '../../src/terminal/pictures/half-pixels.js';
import { Upscaler, type PictureLayer } from '../../src/terminal/pictures/picture.js';
import { KittyLayer } from '../../src/terminal/pictures/kitty-layer.js';
import { PlaceholderLayer } from '../../src/terminal/pictures/placeholder-layer.js';
import { encodePng } from '../../src/terminal/pictures/png.js';
import { SixelEncoder } from '../../src/terminal/pictures/sixel.js';
import { SixelLayer } from '../../src/terminal/pictures/sixel-layer.js';
import { Presenter } from '../../src/terminal/presenter.js';
import { Emulator } from '../support/emulator.js';
import { decodeSixel, withoutTmuxWrapping } from '../support/pixel-terminal.js';
import { runs } from '../support/soak.js';

const CELL = { width: 6, height: 13 };
const [COLS, ROWS] = [21, 8];
/** Sixel has colours in whole percentages. */
const SIXEL_ERROR = 2;
const FEWER_COLOURS_ERROR = 16;

const difference = (a: number, b: number) =>
  Math.max(...[0, 8, 16].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
const imageOf = (width: number, height: number, colourAt: (x: number, y: number) => number) => ({
  pixels: Int32Array.from({ length: width * height }, (_, i) => colourAt(i % width, Math.floor(i / width))),
  width,
  height,
});
const rainbow = imageOf(90, 70, (x, y) => ((x * 2) << 16) | ((y * 3) << 8) | 90);

describe('encoders', () => {
  const throughSixel = (image) => decodeSixel(new SixelEncoder().encode(image).toString().slice(6, -2));

  test('sixel gives back any picture of few colours', () => {
    const stripes = fc.array(fc.tuple(fc.nat(0xffffff), fc.integer({ min: 1, max: 30 })), {
      minLength: 1,
      maxLength: 12,
    });
    const side = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(side, side, stripes, (width, height, runs) => {
        const colours = runs.flatMap(([colour, length]) => Array(length).fill(colour));
        const image = imageOf(width, height, (x, y) => colours[(y * width + x) % colours.length]);
        const seen = throughSixel(image);
        expect([seen.width, seen.height]).toEqual([width, height]);
        expect(
          image.pixels.findIndex(
            (pixel, i) => seen.pixels[i] < 0 || difference(pixel, seen.pixels[i]) > SIXEL_ERROR,
          ),
        ).toBe(-1);
      }),
      { seed: 1 },
    );
  });

  test('with thousands of colours sixel stays close, and keeps a flat colour and a lone speck', () => {
    const pixels = rainbow.pixels.slice().fill(0x262040, 0, 900).fill(0xffffff, 4000, 4001);
    const errors = throughSixel({ ...rainbow, pixels }).pixels.map((seen, i) => difference(seen, pixels[i]));
    expect(Math.max(...errors)).toBeLessThan(20);
    expect(Math.max(...errors.subarray(0, 900), errors[4000])).toBeLessThanOrEqual(SIXEL_ERROR);
  });

  test.each([
    ['256 colours', imageOf(32, 24, (x, y) => ((y * 32 + x) % 256) * 0x010001)],
    ['257 colours', imageOf(32, 24, (x, y) => ((y * 32 + x) % 257) * 0x101)],
    ['slanting stripes', imageOf(32, 24, (x, y) => (((x + (y >> 1)) >> 2) % 3) * 0x503010)],
    ['thousands', rainbow],
  ])('resvg reads our PNG of %s exactly', (_, image) => {
    for (const [isHurried, zoom] of [
      [true, 1],
      [false, 1],
      [true, 3],
    ] as const) {
      const meant = imageOf(
        image.width * zoom,
        image.height * zoom,
        (x, y) => image.pixels[Math.floor(y / zoom) * image.width + Math.floor(x / zoom)],
      );
      const size = `width="${meant.width}" height="${meant.height}"`;
      const link = `data:image/png;base64,${encodePng({ ...image, zoom }, isHurried).toString('base64')}`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} image-rendering="optimizeSpeed" href="${link}"/></svg>`;
      const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
      expect(meant.pixels.findIndex((pixel, i) => pixel !== pixels.readUIntBE(i * 4, 3))).toBe(-1);
    }
  });
});

test('a change in its margin counts for a tile, since stretching blends that in', () => {
  const picture = { ...imageOf(8, 8, () => 0), cell: { width: 4, height: 4 } };
  const changedWith = (margin: number) => {
    const damage = new DamageTracker();
    damage.take(picture);
    return [...damage.take({ ...picture, pixels: picture.pixels.with(3 * 8 + 3, 1) }, undefined, margin)];
  };
  expect([0, 1].map(changedWith)).toEqual([
    [1, 0, 0, 0],
    [1, 1, 1, 1],
  ]);
});

test('damage marks exactly the tiles that changed', () => {
  const picture = { ...imageOf(46, 10, () => 0), cell: { width: 2, height: 2 } };
  fc.assert(
    fc.property(fc.array(fc.nat(459)), (specks) => {
      const damage = new DamageTracker();
      damage.take(picture);
      const specked = { ...picture, pixels: picture.pixels.map((_, at) => Number(specks.includes(at))) };
      const hit = specks.map((at) => Math.floor(at / (46 * 4)) * 12 + Math.floor((at % 46) / 4));
      const marks = [...damage.take(specked, { cols: 2, rows: 2 })];
      expect(marks).toEqual(Array.from({ length: 36 }, (_, tile) => Number(hit.includes(tile))));
      expect(damage.take(specked)).not.toContain(1);
    }),
    { seed: 1 },
  );
});

test('patches cover what is wanted once, and nothing that is barred', () => {
  const marks = fc.array(fc.constantFrom(0, 0, 1, 1, 2), { minLength: 96, maxLength: 96 });
  fc.assert(
    fc.property(marks, (kinds) => {
      const [wanted, barred] = [1, 2].map((kind) => Uint8Array.from(kinds, (one) => Number(one === kind)));
      const covers = kinds.map(() => 0);
      for (const { col, row, cols, rows } of patchesOver(wanted, barred, 12, { cols: 7, rows: 3 })) {
        expect(cols <= 7 && rows <= 3).toBe(true);
        for (let i = 0; i < cols * rows; i++) covers[(row + Math.floor(i / cols)) * 12 + col + (i % cols)]++;
      }
      expect(covers.filter((count, i) => count > 1 || count !== [count, 1, 0][kinds[i]])).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each([
  [1, 1],
  [36, 50],
  [60, 200],
  [80, 23],
  [700, 180],
  [1000, 2],
])('%i×%i needs no more ids or marks than placeholders have', (cols, rows) => {
  const tiles = tilesOf(cols, rows);
  expect(tiles.length).toBeLessThanOrEqual(240);
  expect(Math.max(tiles[0].cols, tiles[0].rows)).toBeLessThanOrEqual(54);
  expect(tiles.reduce((sum, tile) => sum + tile.cols * tile.rows, 0)).toBe(cols * rows);
});

interface Sketch {
  discs: [x: number, colour: number][];
  words: [col: number, row: number, text: string][];
}

function frameOf({ discs, words }: Sketch, cell: PixelSize = CELL, cols = COLS) {
  const [canvas, cells] = [new Canvas(cols, ROWS - 1, cell), new Cells(cols, ROWS)];
  canvas.fill(canvas.area, 0x203050);
  for (const [x, colour] of discs) canvas.circle(x, 3 + (x % 20), 3, colour);
  for (const [col, row, text] of words) canvas.text(col, row, text, { fg: 0xffffff });
  canvas.renderInto(cells);
  return cells;
}

const SKETCH: Sketch = { discs: [[8, 0xff8800]], words: [[3, 2, 'tea 茶']] };

describe.each([
  ['kitty', 'kitty', 0, (owner = 1) => new KittyLayer(CELL, owner)],
  ['placeholders', 'kitty', 0, (owner = 1) => new PlaceholderLayer(CELL, owner)],
  ['sixel', 'sixel', SIXEL_ERROR, () => new SixelLayer(CELL)],
  ['sixel in tmux', 'sixel', FEWER_COLOURS_ERROR, () => new SixelLayer(CELL, true)],
] as const)('%s', (name, way, error, createLayer) => {
  function open(depth: 2 | 3 = 3) {
    const [screen, presenter, layer] = [
      new Emulator(COLS, ROWS, { way, cell: CELL }),
      new Presenter(depth),
      createLayer(),
    ];
    const feed = (bytes: Buffer | string) =>
      screen.feed(withoutTmuxWrapping(bytes.toString())).then(() => bytes.length);
    const show = (cells: Cells) => feed(presenter.present(cells, layer));
    return { screen, terminal: screen.pixels!, presenter, feed, show };
  }

  /** The cells that show neither the frame's text nor its pixels. */
  function wrongCells(screen: Emulator, { picture, fg, glyph }: Cells) {
    const { pixels, width, cell } = picture!;
    return Array.from({ length: COLS * (ROWS - 1) }, (_, i) => [i % COLS, Math.floor(i / COLS)]).filter(
      ([col, row], i) => {
        const [seen, { text }] = [screen.pixels!.pixelsAt(col, row), screen.cell(col, row)];
        if (!(fg[i] & PICTURE))
          return (glyph[i] > 0 && text.codePointAt(0) !== (glyph[i] & 0x1fffff)) || (way === 'sixel' && seen);
        const source = (at: number, side: 'width' | 'height') =>
          Math.floor(((at + 0.5) * cell[side]) / CELL[side]);
        const meant = (at: number) =>
          pixels[
            (row * cell.height + source(Math.floor(at / CELL.width), 'height')) * width +
              col * cell.width +
              source(at % CELL.width, 'width')
          ];
        return /\p{L}/u.test(text) || !seen || seen.some((pixel, at) => difference(pixel, meant(at)) > error);
      },
    );
  }

  test('after any frames, the terminal shows the last one’s pixels and text', async () => {
    const sketch = fc.record({
      discs: fc.array(fc.tuple(fc.nat(COLS * 2), fc.constantFrom(0xff8800, 0x22cc66)), { maxLength: 2 }),
      words: fc.array(fc.tuple(fc.nat(COLS - 1), fc.nat(ROWS - 2), fc.constantFrom('a', 'two words', '茶')), {
        maxLength: 3,
      }),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(sketch, { minLength: 1, maxLength: 4 }),
        fc.constantFrom(2, 3),
        async (sketches, depth) => {
          const { screen, show } = open(depth as 2 | 3);
          for (const one of sketches) await show(frameOf(one));
          expect(wrongCells(screen, frameOf(sketches.at(-1)!))).toEqual([]);
        },
      ),
      { seed: 1, numRuns: runs(20) },
    );
  });

  test.each([
    { width: 3, height: 7 },
    { width: 2, height: 4, zoom: 2 },
  ])('a lower resolution fills the same cells: %o', async (cell) => {
    const { screen, show } = open();
    const coarse = frameOf(SKETCH, cell);
    await show(frameOf(SKETCH));
    await show(coarse);
    expect(wrongCells(screen, coarse)).toEqual([]);
  });

  test('only what changed is sent', async () => {
    const { terminal, show } = open();
    const whole = await show(frameOf(SKETCH));
    expect(await show(frameOf(SKETCH))).toBe(0);
    const speck = frameOf(SKETCH);
    speck.picture!.pixels[0] = 0xffffff;
    terminal.received = 0;
    expect(await show(speck)).toBeLessThan(whole / 4);
    expect(terminal.received).toBe(1);
  });

  test('going back to blocks leaves no picture, on the screen or in memory', async () => {
    const { screen, terminal, show } = open();
    await show(frameOf(SKETCH));
    await show(frameOf(SKETCH, { width: 2, height: 4 }));
    expect([terminal.coverage, terminal.images.size]).toEqual([0, 0]);
    expect(screen.text()).toContain('tea');
  });

  test.runIf(way === 'kitty')(
    'memory follows the window, and two teabreaks keep their images apart',
    async () => {
      const { terminal, presenter, feed, show } = open();
      for (let x = 0; x < 20; x++) await show(frameOf({ ...SKETCH, discs: [[x, 0xff8800]] }));
      const imagesFor = (cols: number) =>
        tilesOf(cols, ROWS - 1).length + (name === 'kitty' ? tilesOf(cols, 1).length : 0);
      const ours = imagesFor(COLS);
      expect(terminal.images.size).toBe(ours);
      await feed(new Presenter(3).present(frameOf(SKETCH), createLayer(2)));
      await show(frameOf(SKETCH, CELL, 5));
      expect(terminal.images.size).toBe(ours + imagesFor(5));
      await feed(presenter.release());
      expect(terminal.images.size).toBe(ours);
    },
  );

  test.runIf(name === 'kitty')(
    'no cell has a background for an old kitty to garble, with or without a key bar',
    async () => {
      const { screen, terminal, show } = open();
      const withBar = frameOf(SKETCH);
      withBar.bg.fill(0x334455, COLS * (ROWS - 1));
      await show(withBar);
      expect(
        screen
          .grid()
          .flat()
          .filter(({ bg }) => bg !== 0),
      ).toEqual([]);
      expect(terminal.pixelsAt(COLS - 1, ROWS - 1)![0]).toBe(0x334455);
      const whole = new Cells(COLS, ROWS);
      new Canvas(COLS, ROWS, CELL).renderInto(whole);
      await show(whole);
      expect(terminal.images.size).toBe(tilesOf(COLS, ROWS).length);
    },
  );

  test.runIf(name === 'kitty')(
    'a picture goes in bands while it changes all over, and then in tiles again',
    async () => {
      const { screen, terminal, show } = open();
      const [tiles, foot] = [tilesOf(COLS, ROWS - 1), tilesOf(COLS, 1).length];
      const play = async (change: (pixel: number, at: number, step: number) => number) => {
        for (let step = 1; step <= 8; step++) {
          const frame = frameOf(SKETCH);
          frame.picture!.pixels = frame.picture!.pixels.map((pixel, at) => change(pixel, at, step));
          terminal.received = 0;
          await show(frame);
          expect(wrongCells(screen, frame)).toEqual([]);
        }
        return { sent: terminal.received, held: terminal.images.size - foot };
      };
      const bands = tiles.filter(({ col }) => col === 0).length;
      expect(await play((pixel, _, step) => pixel + step)).toEqual({ sent: bands, held: bands });
      expect(await play((pixel, at, step) => (at === 0 ? step : pixel))).toEqual({
        sent: 1,
        held: tiles.length,
      });
    },
  );

  test.runIf(name === 'kitty')(
    'dots that add up to a whole cell are sent at full size, and never stretched',
    () => {
      const layer = new KittyLayer({ width: 6, height: 14 }, 1);
      const sent = (cell) => new Presenter(3).present(frameOf(SKETCH, cell), layer).toString();
      expect(sent({ width: 3, height: 7 })).toContain(',w=');
      expect(sent({ width: 3, height: 7, zoom: 2 })).not.toContain(',w=');
    },
  );

  test.runIf(name === 'sixel')('text is erased in its own colour, and no other cell is written', () => {
    const [presenter, layer] = [new Presenter(3), createLayer()];
    const before = frameOf({ discs: [], words: [[3, 2, 'tea']] });
    const picture = frameOf({ discs: [[8, 0xff8800]], words: [] });
    presenter.present(before, layer);
    const [cells] = presenter.present(picture, layer).toString().split('\x1bP');
    expect([cells.match(/48;2;[\d;]+/g), cells.match(/\xa0/g)?.length]).toEqual([['48;2;32;48;80'], 3]);
  });

  test.runIf(name === 'sixel')('no image reaches the last row, where it would scroll', async () => {
    const { terminal, show } = open();
    const [canvas, cells] = [new Canvas(COLS, ROWS, CELL), new Cells(COLS, ROWS)];
    canvas.renderInto(cells);
    await show(cells);
    expect([terminal.pixelsAt(0, ROWS - 2)?.[0], terminal.pixelsAt(0, ROWS - 1)]).toEqual([0, undefined]);
  });
});

test('in tmux, a new font replaces the images and does not delete them first', () => {
  const presenter = new Presenter(3);
  let layer;
  const sent = [CELL, { width: 8, height: 16 }].map((cell) => {
    const config = {
      choice: { way: 'kitty', cell },
      cells: COLS * ROWS,
      mayFallToBlocks: true,
      pane: 1,
    } as const;
    layer = new PixelOutput(config, layer).layer;
    return presenter.present(frameOf(SKETCH, cell), layer).toString();
  });
  expect(sent[1].match(/a=[Td]/g)).toEqual(sent[0].match(/a=T/g));
  expect(presenter.release().match(/a=d/g)).toHaveLength(sent[0].match(/a=T/g)!.length);
});

describe('for the images that tmux keeps', () => {
  function open(first: Sketch) {
    const [presenter, layer] = [new Presenter(3), new SixelLayer(CELL, true)];
    const show = (cells: Cells) => presenter.present(cells, layer).toString();
    return { presenter, layer, show, whole: show(frameOf(first)) };
  }

  test('text that touches a picture crowds out all 20, and text over text none', () => {
    const { show } = open({ discs: [], words: [] });
    const sent = show(frameOf({ discs: [], words: [[0, 0, 'tea']] }));
    expect(sent.slice(0, sent.indexOf('tea')).split('\x1b[1;4H\x1bP').length - 1).toBe(20);
    expect(show(frameOf({ discs: [], words: [[0, 0, 'pot']] }))).not.toContain('\x1bP');
  });

  test('a broad picture is not cut into strips, and the most detailed image goes last', () => {
    const { whole } = open({
      discs: [[20, 0xff8800]],
      words: [
        [1, 0, 'a'],
        [0, 2, 'three words'],
      ],
    });
    const sizes = [...whole.matchAll(/"1;1;(\d+);(\d+)#/g)].map(([, x, y]) => [
      +x / CELL.width,
      +y / CELL.height,
    ]);
    expect(sizes).toContainEqual([COLS, 4]);
    expect(sizes.at(-1)).toEqual([COLS - 2, 2]);
  });

  test('a whole picture leaves no colour of an earlier screen under its flat parts', async () => {
    const { show, layer, whole } = open({ discs: [[9, 0xff8800]], words: [] });
    const [screen, empty] = [new Emulator(COLS, ROWS), frameOf({ discs: [], words: [] })];
    const colours = () =>
      new Set(
        screen
          .grid()
          .slice(0, -1)
          .flat()
          .map(({ bg }) => bg),
      );
    await screen.feed(whole + show(empty));
    expect(colours().size).toBeGreaterThan(1);
    layer.forget();
    await screen.feed(show(empty));
    expect(colours()).toEqual(new Set([0x203050]));
  });

  test('going back to blocks erases the screen, which alone drops them', () =>
    expect(open(SKETCH).presenter.release()).toBe('\x1b[2J'));

  test('renewals keep a pane under 20 kB/s, and end once it is still', () => {
    const choice = { way: 'sixel', cell: CELL } as const;
    const output = new PixelOutput({ choice, cells: 1080, mayFallToBlocks: false, pane: 1 });
    const forget = vi.spyOn(output.layer, 'forget');
    const frame = (now: number, bytes: number) => {
      const renewals = forget.mock.calls.length;
      output.prepare(now);
      const sent = forget.mock.calls.length > renewals ? 95_000 : bytes;
      return (output.sent(now, sent), sent);
    };
    frame(0, 95_000);
    let bytes = 0;
    for (let now = 1000; now <= 60_000; now += 1000) bytes += frame(now, 7000);
    expect(bytes / 60).toBeLessThan(20_000);
    expect(forget.mock.calls.length).toBeGreaterThan(5);
    frame(61_000, 7000);
    expect([frame(63_000, 0), output.nextRedrawAt]).toEqual([95_000, Infinity]);
  });
});

describe('for the quirks of terminals', () => {
  const EMPTY = { discs: [], words: [] };
  function sentBy(layer: PictureLayer, ...frames: Cells[]) {
    const presenter = new Presenter(3);
    return frames.map((frame) => presenter.present(frame, layer).toString()).at(-1)!;
  }

  test.each([2, 3] as const)(
    'at depth %i, text over kitty images has the default background',
    async (depth) => {
      const screen = new Emulator(COLS, ROWS, { way: 'kitty', cell: CELL });
      await screen.feed(new Presenter(depth).present(frameOf(SKETCH), new KittyLayer(CELL, 1)));
      expect(screen.xterm.buffer.active.getLine(2)!.getCell(3)!.isBgDefault()).toBe(true);
    },
  );

  test.each([
    ['kitty', () => new KittyLayer(CELL, 2 ** 22 - 1, { leaksReplacedImages: true })],
    ['placeholders', () => new PlaceholderLayer(CELL, 1, { leaksReplacedImages: true })],
  ])(
    'by %s, each image has a placement id of its own, and is deleted first where it would leak',
    (_, create) => {
      const sent = sentBy(create(), frameOf(SKETCH));
      const ids = [...sent.matchAll(/a=T,f=100,i=(\d+),p=\1,/g)].map(([, id]) => id);
      expect(ids).toHaveLength(sent.match(/a=T/g)!.length);
      expect(sent.match(/a=[dT],.*?i=\d+/g)).toEqual(
        ids.flatMap((id) => [`a=d,d=I,i=${id}`, `a=T,f=100,i=${id}`]),
      );
      expect(Math.max(...ids.map(Number))).toBeLessThan(2 ** 31);
    },
  );

  test('a tmux that would crash is sent no image without colours', () => {
    const frames = [frameOf(EMPTY), frameOf({ discs: [], words: [[0, 0, 'tea']] })];
    const images = sentBy(new SixelLayer(CELL, true, { emptySixelCrashesTmux: true }), ...frames).split(
      '\x1bP',
    );
    expect(images.length).toBeGreaterThan(20);
    expect(images.slice(1).filter((image) => !image.includes('#0;2;'))).toEqual([]);
  });

  test('with cells of 7.5 pixels, images leave no pixel of a patch bare and claim no cell beyond it', () => {
    const cell = { width: 7.5, height: 15 };
    const edge = (col: number) => Math.floor(col * cell.width);
    fc.assert(
      fc.property(fc.nat(9), fc.integer({ min: 2, max: 9 }), fc.boolean(), (col, cols, isFree) => {
        const covered = withoutGaps({ col, cols, row: 0, rows: 1 }, cell, () => isFree).flatMap((patch) => {
          const { width } = new Upscaler(cell).partOf(
            frameOf(EMPTY, { width: 8, height: 15 }).picture!,
            patch,
          );
          expect(Math.ceil(width / cell.width)).toBe(patch.cols);
          return Array.from({ length: width }, (_, x) => edge(patch.col) + x);
        });
        const own = covered.filter((x) => x >= edge(col) && x < edge(col + cols));
        expect(new Set(own).size).toBe(edge(col + cols) - edge(col));
        if (!isFree) expect(covered).toEqual(own);
      }),
      { seed: 1 },
    );
  });
});

describe('octants', () => {
  test('are numbered as in Unicode', () => {
    // BLOCK OCTANT-3, -23, -123 and -2345678.
    expect([0x04, 0x06, 0x07, 0xfe].map((pattern) => OCTANTS[pattern])).toEqual([
      0x1cd00, 0x1cd01, 0x1cd02, 0x1cde5,
    ]);
  });

  test('show a slope exactly, and are used only where allowed', () => {
    const [canvas, cells] = [new Canvas(1, 1), new Cells(1, 1)];
    for (const pixel of [3, 5, 6, 7]) canvas.bitmap.pixels[pixel] = 0xffcc00;
    canvas.renderInto(cells, true);
    expect([cells.glyph[0], cells.fg[0] & 0xffffff, cells.bg[0]]).toEqual([OCTANTS[0b11101000], 0xffcc00, 0]);
    canvas.renderInto(cells);
    expect(cells.glyph[0]).toBeLessThan(0x2600);
  });
});
