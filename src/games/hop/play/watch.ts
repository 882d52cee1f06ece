import type { GameContext } from '../../../arcade/game.js';
import { Failure } from '../../../core/failure.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { fileStamp } from '../../../storage/files.js';
import { THEME } from '../../../ui/theme.js';
import { describeProblem } from '../../../arcade/level-file.js';
import { readLevelFile } from '../level-file.js';
import type { Level, Point } from '../rules/level.js';
import { roomAt } from '../rules/levels/places.js';
import type { HopState } from '../rules/rules.js';
import { practiceLevel } from '../rules/levels/practice.js';
import { playTrial, type TrialOptions } from './trial.js';

const POLL_MS = 150;
const MOST_PROBLEM_ROWS = 9;

function drawProblems(canvas: Canvas, problems: readonly string[]): void {
  const width = canvas.cols - 2;
  const lines = problems.flatMap((line) =>
    line.startsWith('  ') ? truncate(line, width) : wrap(line, width),
  );
  if (lines.length > MOST_PROBLEM_ROWS)
    lines.splice(MOST_PROBLEM_ROWS, Infinity, '…and more: teabreak level check lists them all.');
  canvas.fill({ col: 0, row: 1, cols: canvas.cols, rows: lines.length }, THEME.night);
  lines.forEach((line, index) =>
    canvas.text(1, 1 + index, line, { fg: line.startsWith('  ') ? THEME.ink : THEME.warning }),
  );
}

/** The hero's place in the reloaded level. It allows for rows added on top, and lifts a hero out of a new wall. */
function heroIn(level: Level, { world, level: before }: HopState): Point | undefined {
  if (world.status !== 'playing') return undefined;
  const x = Math.min(world.hero.x, level.width - 1);
  const sunk = level.height === before.height ? 0 : level.flag.y - before.flag.y;
  for (let y = Math.min(world.hero.y + sunk, level.height); ; y = Math.ceil(y) - 1) {
    const place = roomAt(level, { x, y });
    if (place || y < 0) return place;
  }
}

/**
 * Plays a file, and reloads it at each change with the hero in the same place. If the file has mistakes from
 * the start, they are shown over a practice level until it can be read.
 */
export function watchLevelFile(context: GameContext, path: string, trial: TrialOptions): void {
  const practice = practiceLevel();
  const overlay = (canvas: Canvas): void => drawProblems(canvas, problems);
  let problems: string[] = [];
  let stamp = fileStamp(path);

  function load(): boolean {
    try {
      const file = readLevelFile(path);
      const state = context.round?.state as HopState | undefined;
      const from = file.level && state && state.level !== practice ? heroIn(file.level, state) : undefined;
      problems = file.problems.flatMap((problem) => describeProblem(file, problem));
      if (file.level) playTrial(context, file.level, { ...trial, from, overlay });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems = [error.message];
    }
    return problems.length === 0;
  }

  if (!load()) playTrial(context, practice, { overlay });
  // Polling also follows editors that save by putting a new file in the old one's place.
  context.every(POLL_MS, () => {
    const latest = fileStamp(path);
    if (latest === stamp) return;
    stamp = latest;
    if (load()) context.screen.toast('Reloaded');
    context.screen.refresh();
  });
}
