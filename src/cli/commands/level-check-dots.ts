import { counted } from '../../core/words.js';
import { describeProblem, type LevelText } from '../../arcade/level-file.js';
import type { Problem } from '../../arcade/rules/level-text.js';
import { resultsOf, starsFrom, winsIn } from '../../games/dots/rules/journey/measure.js';
import { beginner, greedy, searcher } from '../../games/dots/rules/journey/strategies.js';
import { readLevel } from '../../games/dots/rules/journey/read.js';
import { printable } from '../../terminal/printable.js';
import type { Output } from '../output.js';

export interface DotsReport {
  file: string;
  game: 'dots';
  verdict: 'finishable' | 'undecided' | 'invalid';
  problems: Problem[];
  /** How many deals were played, and how many of them each player won. */
  seeds?: number;
  searchWins?: number;
  greedyWins?: number;
  beginnerWins?: number;
  starLimits?: readonly number[];
}

const SEEDS = 20;

/** Luck decides a level of Dots, so it is judged by playing it. */
export function checkDotsLevel({ paint }: Output, file: LevelText): [DotsReport, lines: string[]] {
  const { level, problems } = readLevel(file.lines.join('\n'));
  const name = printable(file.path);
  const report = { file: file.path, game: 'dots', problems } as const;
  if (!level) {
    const summary = `${name}: ${paint.red('invalid')}, ${counted(problems.length, 'mistake')}`;
    return [
      { ...report, verdict: 'invalid' },
      [...problems.flatMap((problem) => describeProblem(file, problem)), summary],
    ];
  }
  const results = resultsOf(level, searcher, SEEDS);
  const wins = {
    seeds: SEEDS,
    searchWins: winsIn(results),
    greedyWins: winsIn(resultsOf(level, greedy, SEEDS)),
    beginnerWins: winsIn(resultsOf(level, beginner, SEEDS)),
  };
  const facts = `the search won ${wins.searchWins} of ${SEEDS} deals of Dots, a greedy player ${wins.greedyWins}, and one who makes no loops ${wins.beginnerWins}`;
  if (wins.searchWins + wins.greedyWins + wins.beginnerWins === 0)
    return [
      { ...report, ...wins, verdict: 'undecided' },
      [`${name}: ${paint.yellow('undecided')}; ${facts}. Try more moves`],
    ];
  const starLimits = starsFrom(results, level);
  return [
    { ...report, ...wins, starLimits, verdict: 'finishable' },
    [`${name}: ${paint.green('finishable')}; ${facts}. That suggests "; stars: ${starLimits.join(' ')}"`],
  ];
}
