import { unwatchFile, watchFile } from 'node:fs';
import type { Canvas } from '../../../graphics/canvas.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { Failure } from '../../../core/failure.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { describeProblem, readLevelFile } from '../level-file.js';
import type { Level, Point } from '../rules/level.js';
import { roomAt } from '../rules/levels/places.js';
import { LevelRound } from './level-round.js';
import { Relay } from './relay.js';
import { type Trial, trialRound } from './trials.js';

const POLL_MS = 150;
const MOST_PROBLEM_ROWS = 9;

/** Plays a file, and takes up each change to it where the hero stands. */
export class WatchingRound extends Relay {
  private problems: string[] = [];

  constructor(
    private readonly path: string,
    private readonly stage: Stage,
    private readonly trial: Trial,
  ) {
    super();
    this.load();
    // Polling also follows editors that save by putting a new file in the old one's place.
    watchFile(path, { interval: POLL_MS }, this.reload);
  }

  override draw(canvas: Canvas): void {
    super.draw(canvas);
    const width = canvas.cols - 2;
    const lines = this.problems.flatMap((line) =>
      line.startsWith('  ') ? truncate(line, width) : wrap(line, width),
    );
    const shown =
      lines.length > MOST_PROBLEM_ROWS
        ? [...lines.slice(0, MOST_PROBLEM_ROWS), '…and more: teabreak level check lists them all.']
        : lines;
    canvas.fill({ col: 0, row: 1, cols: canvas.cols, rows: shown.length }, THEME.night);
    shown.forEach((line, index) =>
      canvas.text(1, 1 + index, line, { fg: line.startsWith('  ') ? THEME.ink : THEME.warning }),
    );
  }

  override close(): void {
    unwatchFile(this.path, this.reload);
    super.close();
  }

  private readonly reload = (): void => {
    if (this.load()) this.stage.toast('Reloaded');
    this.stage.refresh();
  };

  private load(): boolean {
    try {
      const file = readLevelFile(this.path);
      this.problems = file.problems.flatMap((problem) => describeProblem(file, problem));
      if (file.level) this.inner = trialRound(file.level, this.stage, this.trial, this.heroIn(file.level));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.problems = [error.message];
    }
    return this.problems.length === 0;
  }

  /** Rows added above move the whole map down, and a wall built on the hero lifts them onto it. */
  private heroIn(level: Level): Point | undefined {
    if (!(this.inner instanceof LevelRound) || this.inner.run.world.status !== 'playing') return undefined;
    const { world, level: before } = this.inner.run;
    const x = Math.min(world.hero.x, level.width - 1);
    const sunk = level.height === before.height ? 0 : level.flag.y - before.flag.y;
    for (let y = Math.min(world.hero.y + sunk, level.height); ; y = Math.ceil(y) - 1) {
      const place = roomAt(level, { x, y });
      if (place || y < 0) return place;
    }
  }
}
