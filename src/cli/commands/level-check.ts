import { counted } from '../../core/words.js';
import { describeProblem } from '../../arcade/level-file.js';
import { type LevelFile, readLevelFile } from '../../games/hop/level-file.js';
import { levelPath } from '../../games/hop/own-levels.js';
import { TICKS_PER_SECOND } from '../../games/hop/rules/feel.js';
import type { Problem } from '../../games/hop/rules/levels/source.js';
import { type Check, checkLevel } from '../../games/hop/rules/routes/check.js';
import { countContents, findings, pictureOfEnd } from '../../games/hop/rules/routes/findings.js';
import { isDotsLevel } from '../../games/dots/rules/journey/read.js';
import { isAlphabet } from '../../games/letters/rules/alphabet-text.js';
import type { Sliced } from '../../core/sliced.js';
import { Failure } from '../../core/failure.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output, OutputStream } from '../output.js';
import { type AlphabetReport, checkAlphabet } from './level-check-alphabet.js';
import { type DotsReport, checkDotsLevel } from './level-check-dots.js';
import { expandWildcards } from '../wildcards.js';

interface Report {
  file: string;
  verdict: Check['verdict'] | 'invalid';
  coins: number;
  stars: number;
  enemies: number;
  problems: Problem[];
}

interface Options {
  json?: boolean;
  budget?: number;
}

const QUIET_MS = 1000;

/** Runs the search and shows its progress: in a terminal as one line that changes, elsewhere as a line every 5 s. */
function withProgress<T>(stderr: OutputStream, path: string, work: Sliced<T>): T {
  const erase = stderr.isTTY ? '\r\x1b[K' : '';
  let due = performance.now() + QUIET_MS;
  let shown = false;
  let slice = work.next();
  for (; !slice.done; slice = work.next()) {
    if (performance.now() < due) continue;
    due = performance.now() + (stderr.isTTY ? 100 : 5000);
    const line = `Searching: ${Math.floor(slice.value * 100)}% of the budget used`;
    stderr.write(stderr.isTTY ? erase + line : `${printable(path)}: ${line}\n`);
    shown = true;
  }
  if (shown) stderr.write(erase);
  return slice.value;
}

function invalid(file: string, problems: Problem[]): Report {
  return { file, verdict: 'invalid', coins: 0, stars: 0, enemies: 0, problems };
}

function checkHopLevel(
  { paint, stderr }: Output,
  file: LevelFile,
  { budget }: Options,
): [Report, lines: string[]] {
  const { path, level } = file;
  const name = printable(path);
  const described = (problems: Problem[]): string[] =>
    problems.flatMap((problem) => describeProblem(file, problem));
  if (!level) {
    const summary = `${name}: ${paint.red('invalid')}, ${counted(file.problems.length, 'mistake')}`;
    return [invalid(path, file.problems), [...described(file.problems), summary]];
  }
  const check = withProgress(stderr, path, checkLevel(level, { treasure: true, budget }));
  const { verdict } = check;
  const report = { file: path, verdict, ...countContents(level), problems: findings(level, check) };
  if (verdict !== 'finishable') {
    const [heading] = described(report.problems);
    const picture = pictureOfEnd(level, check).map((line) => `  | ${printable(line)}`.trimEnd());
    const summary =
      verdict === 'undecided' ? `${paint.yellow(verdict)}; try a larger --budget` : paint.red(verdict);
    return [report, [heading, ...picture, `${name}: ${summary}`]];
  }
  const facts = [
    `${paint.green(verdict)} in ${Math.ceil(check.ticks / TICKS_PER_SECOND)} s`,
    counted(report.coins, 'coin'),
    counted(report.stars, 'star'),
    counted(report.enemies, 'enemy', 'enemies'),
    ...(report.problems.length > 0 ? [paint.yellow(counted(report.problems.length, 'warning'))] : []),
  ];
  return [report, [...described(report.problems), `${name}: ${facts.join(', ')}`]];
}

function checkFile(output: Output, path: string, options: Options): Report | DotsReport | AlphabetReport {
  try {
    const file = readLevelFile(path);
    const [report, lines] = isAlphabet(file.lines)
      ? checkAlphabet(output, file.path)
      : isDotsLevel(file.lines)
        ? checkDotsLevel(output, file)
        : checkHopLevel(output, file, options);
    if (!options.json) output.lines(lines.join('\n'));
    return report;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    output.problem(error.message);
    return invalid(path, [{ line: 1, column: 1, message: error.message }]);
  }
}

export function checkLevels(context: Context, paths: string[], options: Options): void {
  const reports = paths
    .flatMap(expandWildcards)
    .map((word) => levelPath(context.storage, word))
    .map((path) => checkFile(context.output, path, options));
  if (options.json) context.output.json(reports);
  if (reports.some(({ verdict }) => verdict !== 'finishable')) context.exitStatus = 1;
}
