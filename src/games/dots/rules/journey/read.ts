import { headerIn, type Problem, splitLines } from '../../../../arcade/rules/level-text.js';
import {
  cellAt,
  cellsOfColour,
  distance,
  FIRE,
  GAP,
  isDot,
  neighbours,
  UNSEEN,
  WEIGHT,
  type Board,
} from '../board.js';
import { isFloor, openSquares } from './position.js';
import { type Headers, noHeaders, type TextPosition, readHeader, type Word } from './headers.js';
import { COLOUR_NAMES, type Goal, goalsOf, type Level, MOST_GOALS, noGoals } from './level.js';
import { mostFlames } from './attempt.js';

/** The largest board is the one that fits the smallest window. */
const LIMITS = { columns: 8, rows: 6, leastSide: 3, leastCells: 12, weights: 4, problems: 50 };
/** Without a header, the shares of the moves that earn two stars and three. */
const STAR_SHARES = [0.85, 0.7];

export const LEGEND: Readonly<Record<string, number>> = {
  '.': UNSEEN,
  '#': GAP,
  w: WEIGHT,
  f: FIRE,
  ...Object.fromEntries(COLOUR_NAMES.map(([letter], colour) => [letter, colour])),
};

interface Cell extends TextPosition {
  piece: number;
  ice: number;
}

type ReportProblem = (at: TextPosition, message: string) => void;

const START: TextPosition = { line: 1, column: 1 };

export function isDotsLevel(lines: readonly string[]): boolean {
  return lines.map(headerIn).some((header) => header?.name === 'game' && /^dots\s*$/i.test(header.value));
}

export function readLevel(text: string): { level: Level | null; problems: Problem[] } {
  const lines = splitLines(text);
  const problems: Problem[] = [];
  const report: ReportProblem = ({ line, column }, message) => problems.push({ line, column, message });
  if (!isDotsLevel(lines)) {
    report(START, 'This is not a level for Dots, which has the line "; game: dots".');
    return { level: null, problems };
  }
  const headers = noHeaders();
  const rows: Cell[][] = [];
  for (let index = 0; index < lines.length && problems.length < LIMITS.problems; index++) {
    const line = lines[index];
    const problem = readHeader(headers, line, index + 1);
    if (problem) problems.push(problem);
    if (/^\s*[^\s;]/.test(line)) rows.push(readRow(line, index + 1, report));
  }
  if (headers.moves === undefined) report(START, 'The level needs a limit, such as "; moves: 25".');
  if (problems.length === 0) checkShape(rows, report);
  const level = problems.length === 0 ? levelFrom(headers, rows, report) : null;
  problems.sort((a, b) => a.line - b.line || a.column - b.column);
  return { level: problems.length === 0 ? level : null, problems };
}

function readRow(text: string, line: number, report: ReportProblem): Cell[] {
  const cells: Cell[] = [];
  for (const { 1: mark, 2: layers, index } of text.matchAll(/(\S)(\d*)/gu)) {
    const cell = { line, column: index + 1, piece: LEGEND[mark.toLowerCase()], ice: Number(layers) };
    if (cells.push(cell) > LIMITS.columns) {
      report(cell, `A board can have at most ${LIMITS.columns} columns.`);
      break;
    }
    if (/\d/.test(mark)) report(cell, `Ice is written after what it holds, such as .${mark}`);
    else if (cell.piece === undefined) report(cell, `"${mark}" is not in the legend: . r y g b p w f #`);
    else if (cell.ice > 3) report({ line, column: index + 2 }, 'Ice has 1, 2 or 3 layers.');
    else if (cell.ice > 0 && cell.piece === GAP) report(cell, 'A gap cannot hold ice.');
  }
  return cells;
}

function checkShape(rows: Cell[][], report: ReportProblem): void {
  if (rows.length === 0) return report(START, 'There is no board in this file.');
  if (rows.length > LIMITS.rows)
    return report(rows[LIMITS.rows][0], `A board can have at most ${LIMITS.rows} rows.`);
  const columns = rows[0].length;
  for (const row of rows.filter(({ length }) => length !== columns))
    report(row[columns] ?? row.at(-1), `This row has ${row.length} cells, and the first has ${columns}.`);
  const open = rows.flat().filter(({ piece }) => piece !== GAP);
  if (Math.min(columns, rows.length) < LIMITS.leastSide || open.length < LIMITS.leastCells)
    report(
      rows[0][0],
      `A board needs three rows, three columns and ${LIMITS.leastCells} cells that are not gaps.`,
    );
}

function levelFrom(headers: Headers, rows: Cell[][], report: ReportProblem): Level {
  const { name, tip, colours, moves = 0 } = headers;
  const cells = rows.flat();
  const board = { columns: rows[0].length, rows: rows.length, dots: cells.map(({ piece }) => piece) };
  checkCells(board, cells, colours, report);

  const goals = noGoals();
  goals.ice = cells.filter(({ ice }) => ice > 0).length;
  goals.weights = cellsOfColour(board, WEIGHT).length;
  goals.fire = cellsOfColour(board, FIRE).length;
  for (const { goal, count, at } of headers.goals) {
    const reason = whyImpossible(goal, count, goals[goal], board, colours);
    if (reason) report(at, reason);
    goals[goal] = count;
  }
  const kinds = goalsOf({ goals }).length;
  if (kinds === 0) report(START, 'The level needs a goal, such as "; goal: 20 red".');
  if (kinds > MOST_GOALS)
    report(
      headers.goals.at(-1)!.at,
      `A level can have at most ${MOST_GOALS} goals, with its ice, weights and fire.`,
    );
  if (headers.stars && headers.stars.limits[0] > moves)
    report(headers.stars.at, `The level has only ${moves} moves.`);

  const [two, three] = headers.stars?.limits ?? STAR_SHARES.map((share) => Math.ceil(moves * share));
  const guidedMoves = headers.guidedMoves.map(({ cells, text }) => ({
    text,
    chain: chainOf(board, cells, report),
  }));
  return {
    name,
    tip,
    colours,
    moves,
    goals,
    board,
    guidedMoves,
    stars: [two, three],
    ice: cells.map(({ ice }) => ice),
  };
}

function checkCells(board: Board, cells: Cell[], colours: number[], report: ReportProblem): void {
  cells.forEach((at, cell) => {
    if (at.piece !== GAP && neighbours(board, cell).every((next) => board.dots[next] === GAP))
      report(at, 'This cell has no neighbour, so no chain can reach it.');
    else if (at.piece === WEIGHT && isFloor(board, cell)) report(at, 'This weight is at the bottom already.');
    else if (isDot(at.piece) && !colours.includes(at.piece))
      report(at, `Add ${COLOUR_NAMES[at.piece]} to the level's colours.`);
  });
  const [weight, flame] = [
    cellsOfColour(board, WEIGHT)[LIMITS.weights],
    cellsOfColour(board, FIRE)[mostFlames(board)],
  ];
  if (weight !== undefined)
    report(cells[weight], `A board can have at most ${LIMITS.weights} weights at once.`);
  if (flame !== undefined) report(cells[flame], 'Fire can cover at most half of the board.');
}

const hasOpenSquare = (board: Board, side: number): boolean => openSquares(board, side).length > 0;

function whyImpossible(
  goal: Goal,
  count: number,
  drawn: number,
  board: Board,
  colours: number[],
): string | undefined {
  if (goal === 'loops') return hasOpenSquare(board, 2) ? undefined : 'A loop needs 2×2 cells with no gap.';
  if (goal === 'blasts') return hasOpenSquare(board, 3) ? undefined : 'A blast needs 3×3 cells with no gap.';
  if (goal !== 'weights' && goal !== 'fire')
    return colours.some((colour) => COLOUR_NAMES[colour] === goal)
      ? undefined
      : `Add ${goal} to the level's colours.`;
  if (drawn === 0) return `Put at least one ${goal[0]} on the board. The rest drop in.`;
  return count < drawn ? `The board already has ${drawn}.` : undefined;
}

/** Cells are named as on a map: `a1` is the top left. */
function chainOf(board: Board, words: Word[], report: ReportProblem): number[] {
  const chain: number[] = [];
  for (const word of words) {
    const [, letter, digit] = /^([a-z])(\d)$/.exec(word.text) ?? [];
    const cell = letter
      ? cellAt(board, letter.charCodeAt(0) - 'a'.charCodeAt(0), Number(digit) - 1)
      : undefined;
    const isNext = cell !== undefined && (chain.length === 0 || distance(board, cell, chain.at(-1)!) === 1);
    if (!isNext) {
      report(
        word,
        cell === undefined
          ? 'This is no cell of the board. The top left is a1.'
          : 'This cell is not beside the last.',
      );
      break;
    }
    chain.push(cell);
  }
  return chain;
}
