import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { image2sixel } from 'sixel';
import type { Pixels } from '../../src/terminal/cells.js';
import { KittyLayer } from '../../src/terminal/pictures/kitty-layer.js';
import { Upscaler } from '../../src/terminal/pictures/picture.js';
import { encodePng } from '../../src/terminal/pictures/png.js';
import { SixelEncoder } from '../../src/terminal/pictures/sixel.js';
import { Presenter } from '../../src/terminal/presenter.js';
import { home, PROGRAM } from '../support/command.js';
import type { PixelOptions } from '../support/pixel-terminal.js';
import { keyBytes } from '../support/pty.js';
import { writeHours } from '../support/record.js';
import { inFreshHome, nodeMs, percentile, ratioFigure, timeMs, type Figure } from './measure.js';
import { hopFrames } from './parts/hop-frames.js';
import { level, MEADOW } from './parts/meadow.js';
import { Wire } from './parts/wire.js';

const CELL = { width: 10, height: 20 };
const WAYS = ['kitty', 'sixel'] as const;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const hasImage = ({ text }: { text: string }) => text.includes('a=T') || text.includes('\x1bP0;1q');

/** Linux counts a process's time in hundredths of a second. */
function cpuMs(pid: number) {
  const stat = `/proc/${pid}/stat`;
  return existsSync(stat)
    ? 10 * sum(readFileSync(stat, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number))
    : NaN;
}

/** What the program sends and uses in a stretch of time. */
async function watch(wire: Wire, ms: number) {
  const [first, cpuBefore, start] = [wire.frames.length, cpuMs(wire.child.pid), performance.now()];
  await sleep(ms);
  const [frames, seconds] = [wire.frames.slice(first), (performance.now() - start) / 1000];
  return {
    frames,
    perSecond: frames.filter(hasImage).length / seconds,
    kBPerSecond: sum(frames.map(({ text }) => Buffer.byteLength(text))) / seconds / 1000,
    percent: (cpuMs(wire.child.pid) - cpuBefore) / seconds / 10,
  };
}

async function runHop(cols: number, rows: number, pixels: PixelOptions, bytesPerSecond = Infinity) {
  const wire = new Wire(['hop', level(MEADOW, 12)], cols, rows, bytesPerSecond, pixels);
  await wire.frame(0, (text) => hasImage({ text }));
  wire.child.write(keyBytes('right'));
  await sleep(5000);
  const use = await watch(wire, 10_000);
  await wire.stop();
  return use;
}

/** The width of a cell in the pixels of the last frame's first tile, which has a margin if it is stretched. */
function lastDensity(frames: { text: string }[], full: number) {
  const [, cols, width] =
    /,c=(\d+),r=\d+,z=-1,C=1(?:,x=\d,y=\d,w=(\d+))?/.exec(frames.at(-1)?.text ?? '') ?? [];
  return width ? `${+width / +cols} of ${full}` : cols ? `all ${full}` : 'none of the';
}

async function hopFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, cols, rows, way, cell, least, mostPercent] of [
    ['80×24', 80, 24, 'kitty', CELL, 59, 50],
    ['80×24', 80, 24, 'sixel', CELL, 29.5, 100],
    ['200×50', 200, 50, 'kitty', CELL, 59, 100],
    ['a 4K window (240×67)', 240, 67, 'kitty', { width: 16, height: 32 }, 59, 100],
  ] as const) {
    const { frames, perSecond, percent, kBPerSecond } = await runHop(cols, rows, { way, cell });
    const density = way === 'kitty' ? `, ${lastDensity(frames, cell.width)} pixels across a cell` : '';
    const needsAll = way === 'kitty' && cols === 80;
    figures.push({
      what: `Hop by ${way} at ${name}`,
      measured: `${perSecond.toFixed(1)} frames/s, ${percent.toFixed(0)}% of a core, ${kBPerSecond.toFixed(0)} kB/s${density}`,
      target: `≥ ${least} frames/s, ≤ ${mostPercent}%${needsAll ? ', all pixels' : ''}`,
      holds: perSecond >= least && percent <= mostPercent && (!needsAll || density.includes('all')),
    });
  }
  const { frames } = await runHop(80, 24, { way: 'kitty' }, 100_000);
  const lag = percentile(
    frames.map(({ writtenAt, shownAt }) => (shownAt - writtenAt) / 1000),
    0.95,
  );
  return [
    ...figures,
    {
      what: 'Hop by kitty at 100 kB/s: lag, 95th percentile',
      measured: `${lag.toFixed(2)} s, with ${frames.filter(hasImage).length} of ${frames.length} frames in pixels`,
      target: '≤ 0.25 s',
      holds: lag <= 0.25,
    },
  ];
}

function chafaBytes(image: Pixels, format: string) {
  const file = join(home(), 'frame.png');
  writeFileSync(file, encodePng(image));
  const options = [
    '--format',
    format,
    '--dither',
    'none',
    '--exact-size',
    'on',
    '--view-size',
    '200x100',
    '--probe',
    'off',
  ];
  const { status, stdout } = spawnSync('chafa', [...options, file], { maxBuffer: 1 << 26 });
  return status === 0 ? stdout.length : NaN;
}

/** Whole frames, with no help from sending only what changed. */
function peerFigures(): Figure[] {
  const encoder = new SixelEncoder();
  const enlarger = new Upscaler(CELL);
  const samples: Record<string, number>[] = [];
  let count = 0;
  for (const { cells } of hopFrames('scrolling', { cols: 80, rows: 24, cellPixels: CELL }, 300)) {
    // Hop is painted in dots. The peers get it at full size, and enlarging it counts as our time.
    const enlarged = () => enlarger.partOf(cells.picture!, { col: 0, row: 0, cols: 80, rows: 23 });
    const sixelMs = timeMs(() => encoder.encode(enlarged()));
    const picture = enlarged();
    if (++count % 15 !== 0) continue;
    const rgba = new Uint8Array(picture.pixels.length * 4).fill(255);
    picture.pixels.forEach((pixel, index) => rgba.set([pixel >> 16, pixel >> 8, pixel], index * 4));
    samples.push({
      kitty: new Presenter(3).present(cells, new KittyLayer(CELL, 0)).length,
      chafaKitty: chafaBytes(picture, 'kitty'),
      sixel: encoder.encode(picture).length,
      chafaSixel: chafaBytes(picture, 'sixels'),
      sixelMs,
      packageMs: timeMs(() => image2sixel(rgba, picture.width, picture.height)),
    });
  }
  const mean = (name: string) => sum(samples.map((sample) => sample[name])) / samples.length;
  const chafa = Number.isNaN(mean('chafaKitty')) ? "chafa's (1.16 or later is not on the PATH)" : "chafa's";
  return [
    ratioFigure(`kitty bytes / ${chafa}`, mean('kitty'), mean('chafaKitty'), 0.1, 'B'),
    ratioFigure(`sixel bytes / ${chafa}`, mean('sixel'), mean('chafaSixel'), 1, 'B'),
    ratioFigure("sixel encoding / the sixel package's", mean('sixelMs'), mean('packageMs'), 0.2),
  ];
}

/** V8 spends a pane's first half minute compiling. */
function paneFigure(way: PixelOptions['way'], cols: number, rows: number): Promise<Figure> {
  const wire = new Wire(['study'], cols, rows, Infinity, { way });
  return sleep(30_000)
    .then(() => watch(wire, 30_000))
    .then(({ percent, kBPerSecond, perSecond }) => ({
      what: `A running study pane by ${way} at ${cols}×${rows}`,
      measured: `${percent.toFixed(2)}% of a core, ${kBPerSecond.toFixed(1)} kB/s`,
      target: '≤ 2%, ≤ 20 kB/s',
      holds: percent <= 2 && kBPerSecond <= 20 && perSecond > 0,
    }))
    .finally(() => wire.stop());
}

async function stillFigure(way: PixelOptions['way']): Promise<Figure> {
  const wire = new Wire([], 80, 24, Infinity, { way });
  await wire.frame(0, (text) => hasImage({ text }));
  await sleep(1500);
  const { frames } = await watch(wire, 4000);
  await wire.stop();
  return {
    what: `The menu at rest, by ${way}`,
    measured: `${frames.length} frames`,
    target: 'none',
    holds: frames.length === 0,
  };
}

/** A record of 300 hours brings every regular and every trick. */
function paneFigures(folder: string) {
  writeHours(folder, 300);
  nodeMs(PROGRAM, 'timer', 'start', '25');
  return Promise.all(WAYS.flatMap((way) => [paneFigure(way, 36, 50), paneFigure(way, 80, 24)]));
}

export async function measure(): Promise<Figure[]> {
  return [
    ...peerFigures(),
    ...(await hopFigures()),
    ...(await Promise.all(WAYS.map(stillFigure))),
    ...(await inFreshHome(paneFigures)),
  ];
}
