import { unwatchFile, watchFile } from 'node:fs';
import type { Round } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { Failure } from '../../../storage/failure.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { describeProblem, readLevelFile } from '../level-file.js';
import type { Level, Point } from '../rules/level.js';
import { roomAt, safePlace } from '../rules/levels/places.js';
import { checkLevel } from '../rules/routes/check.js';
import { createWorld } from '../rules/world.js';
import { LevelRound } from './level-round.js';
import { Relay, SearchingRound } from './relay.js';

/** How a level maker wants to try a level. `column` counts the file's cells from 1. */
interface Trial {
  demo?: boolean;
  column?: number;
}

const VERDICTS = {
  finishable: 'Finishable: the route reaches the flag',
  unfinishable: 'Unfinishable: the best route ends here',
  undecided: 'Undecided: the search got this far',
};
const POLL_MS = 150;
const MOST_PROBLEM_ROWS = 9;

/** The first place to stand from that column on, or else the last before it. */
function placeAt(level: Level, column?: number): Point | undefined {
  if (column === undefined) return undefined;
  const cell = Math.min((column - 1) * level.scale, level.width - 1);
  return safePlace(level, cell) ?? safePlace(level, cell, -1);
}

export function trialRound(
  level: Level,
  stage: Stage,
  trial: Trial,
  at = placeAt(level, trial.column),
): Round {
  if (!trial.demo)
    return new LevelRound(level, createWorld(level, { at }), stage, {
      title: level.name,
      finish: (_run, usual) => ({ ...usual, footnote: level.name }),
    });
  return new SearchingRound('Looking for a route…', checkLevel(level, { at }), (check) => {
    const column = Math.floor(check.end.x / level.scale) + 1;
    return new LevelRound(level, createWorld(level, { at, bare: true }), stage, {
      title: `Demo: ${level.name}`,
      script: check,
      finish: () => ({
        title: VERDICTS[check.verdict],
        lines: [`The route ends at column ${column}.`],
        footnote: level.name,
      }),
    });
  });
}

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
