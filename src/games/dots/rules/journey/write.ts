import { COLOUR_NAMES, goalsOf, type Level } from './level.js';
import { LEGEND } from './read.js';

/** The file of a level that has no guided moves. */
export function writeLevel(level: Level): string {
  const { name, board, ice, colours, goals, moves, stars, tip } = level;
  const listed = goalsOf(level).filter((goal) => goal !== 'ice');
  const headers = {
    game: 'dots',
    name,
    colours: colours.map((colour) => COLOUR_NAMES[colour]).join(' '),
    goal: listed.map((goal) => `${goals[goal]} ${goal}`).join(', '),
    moves: String(moves),
    stars: stars.join(' '),
    tip,
  };
  const marks = new Map(Object.entries(LEGEND).map(([mark, piece]) => [piece, mark]));
  const cells = board.dots.map((piece, cell) =>
    `${marks.get(piece)}${ice[cell] || ''}`.padEnd(goals.ice ? 2 : 1),
  );
  const rows = Array.from({ length: board.rows }, (_, row) =>
    cells
      .slice(row * board.columns, (row + 1) * board.columns)
      .join(' ')
      .trimEnd(),
  );
  const lines = Object.entries(headers).flatMap(([header, value]) => (value ? `; ${header}: ${value}` : []));
  return [...lines, '', ...rows, ''].join('\n');
}
