import { execFileSync } from 'node:child_process';
import { ratioFigure } from './measure.js';

export function measure() {
  const script = new URL('parts/hour-of-play.ts', import.meta.url).pathname;
  const [early, late, levels] = JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' }),
  );
  return [ratioFigure(`memory after an hour (${levels} levels) / five minutes`, late, early, 1.1, 'MB')];
}
