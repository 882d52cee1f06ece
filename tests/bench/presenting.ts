import { isDeepStrictEqual } from 'node:util';
import { Cells } from '../../src/terminal/cells.js';
import { Emulator } from '../support/emulator.js';
import { median, ratioFigure, timeMs, type Figure } from './measure.js';
import { hopFrames } from './parts/hop-frames.js';
import { ink, ours, terminalKit, type Renderer } from './parts/peers.js';

const FRAMES = 300;
/** ink is slow enough that a tenth of the frames takes longer than all of the others'. */
const INK_FRAMES = 30;

function record(scene: 'scrolling' | 'boss', cols: number, rows: number) {
  return Array.from(hopFrames(scene, { cols, rows }, FRAMES), ({ cells }) => {
    const copy = new Cells(cols, rows);
    for (const field of ['glyph', 'fg', 'bg']) copy[field].set(cells[field]);
    return copy;
  });
}

/** The mean time and bytes of a frame after the first, and the picture at the end. */
async function play(create: (cols: number, rows: number) => Renderer, frames: Cells[]) {
  const { cols, rows } = frames[0];
  const [renderer, screen] = [create(cols, rows), new Emulator(cols, rows)];
  const written: Buffer[] = [];
  const run = () =>
    frames.map((cells) => ({
      ms: timeMs(renderer.prepare(cells)),
      bytes: written[written.push(renderer.take()) - 1].length,
    }));
  // The first pass lets the compiler warm up, for each of them alike.
  run();
  const samples = run().slice(1);
  renderer.close?.();
  await screen.feed(Buffer.concat(written));
  const mean = (field: 'ms' | 'bytes') =>
    samples.reduce((sum, sample) => sum + sample[field], 0) / samples.length;
  return { ms: mean('ms'), bytes: mean('bytes'), picture: screen.seen() };
}

function speedFigure(what: string, ourMs: number, theirMs: number, least: number): Figure {
  const measured = `${ourMs.toFixed(3)} ms against ${theirMs.toFixed(2)} ms = ${(theirMs / ourMs).toFixed(1)}× as fast`;
  return { what, measured, target: `≥ ${least}×`, holds: theirMs / ourMs >= least };
}

export async function measure() {
  const figures: Figure[] = [];
  for (const [cols, rows] of [
    [80, 24],
    [200, 50],
  ]) {
    const frames = record('scrolling', cols, rows);
    const few = frames.slice(0, INK_FRAMES);
    const [us, kit, usFew, inked] = [
      await play(ours, frames),
      await play(terminalKit, frames),
      await play(ours, few),
      await play(ink, few),
    ];
    const same = [
      isDeepStrictEqual(us.picture, kit.picture),
      isDeepStrictEqual(usFew.picture, inked.picture),
    ];
    figures.push(
      speedFigure(`${cols}×${rows}: time against terminal-kit`, us.ms, kit.ms, 10),
      ratioFigure(`${cols}×${rows}: bytes / terminal-kit's`, us.bytes, kit.bytes, 0.65, 'B'),
      speedFigure(`${cols}×${rows}: time against ink`, usFew.ms, inked.ms, 50),
      {
        what: `${cols}×${rows}: terminal-kit and ink drew our picture`,
        measured: same.join(', '),
        target: 'true, true',
        holds: !same.includes(false),
      },
    );
  }
  const kit = await play(terminalKit, record('boss', 200, 50));
  const wholeFrames = () => {
    const frames = hopFrames('boss', { cols: 200, rows: 50 }, FRAMES);
    return timeMs(() => [...frames]) / FRAMES;
  };
  figures.push(
    ratioFigure(
      "200×50: whole boss frame / terminal-kit's presenting",
      median([1, 2, 3].map(wholeFrames)),
      kit.ms,
      0.5,
    ),
  );
  return figures;
}
