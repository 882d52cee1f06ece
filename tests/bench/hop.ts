import { loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { readLevel } from '../../src/games/hop/rules/levels/read.js';
import { type Figure, median, percentile, ratioFigure, timeMs } from './measure.js';
import { hopFrames, playRoute, winningRoute } from './parts/hop-frames.js';

const WINDOW = { cols: 200, rows: 50 };
const FRAMES = 600;
const QUARTER_FRAME_MS = 1000 / 60 / 4;

function frameFigure(scene: 'scrolling' | 'boss'): Figure {
  const frames = hopFrames(scene, WINDOW, FRAMES);
  let bytes = 0;
  const times = Array.from({ length: FRAMES }, () =>
    timeMs(() => (bytes += frames.next().value!.bytes.length)),
  );
  const [usual, slow] = [median(times), percentile(times, 0.95)];
  return {
    what: `A whole frame at 200×50, ${scene}`,
    measured: `${usual.toFixed(2)} ms (95th percentile ${slow.toFixed(2)}), ${(bytes / FRAMES / 1000).toFixed(1)} kB`,
    target: `≤ ${QUARTER_FRAME_MS.toFixed(2)} ms`,
    holds: usual <= QUARTER_FRAME_MS,
  };
}

/** The first level, laid end to end, with one start and one flag. */
function repeated(times: number) {
  const { rows, width } = loadCampaignLevel('1-1');
  const lines = rows.map(({ text }) => {
    const line = text.padEnd(width);
    return Array.from({ length: times }, (_, copy) =>
      line.replace(copy > 0 ? '@' : /$^/, ' ').replace(copy < times - 1 ? 'F' : /$^/, ' '),
    ).join('');
  });
  return readLevel(lines.join('\n')).level!;
}

function lengthFigure() {
  const plays = [10, 1].map((times) => playRoute(repeated(times), winningRoute('1-1'), WINDOW));
  const frames = Array.from({ length: FRAMES }, () => plays.map(({ frame }) => timeMs(frame)));
  const [long, short] = plays.map((_, index) => median(frames.map((pair) => pair[index])));
  return ratioFigure('A frame of a level ten times as long', long, short, 1.2);
}

export function measure() {
  return [frameFigure('scrolling'), frameFigure('boss'), lengthFigure()];
}
