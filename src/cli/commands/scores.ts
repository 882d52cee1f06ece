import { localDate } from '../../core/local-date.js';
import type { GameInfo } from '../../arcade/game.js';
import { assertScoresReadable, formatScore, modeTitle, scoredModes, scoresOf } from '../../arcade/scores.js';
import { GAMES } from '../../games/list.js';
import { padEnd, textWidth } from '../../graphics/text.js';
import { printable } from '../../terminal/printable.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';

const SHOWN = 10;

function table(game: GameInfo, mode: string): string[] {
  const scores = scoresOf(game, mode).slice(0, SHOWN);
  const nameWidth = Math.max(...scores.map(({ player }) => textWidth(printable(player))));
  const rows = scores.map(({ score, assisted, player, at, seed }, index) => {
    const result = `${formatScore(game, score).padStart(8)}${assisted ? '*' : ' '}`;
    const details = paint.dim(`${localDate(new Date(at))}  ${printable(seed)}`);
    return `${String(index + 1).padStart(4)}${result}  ${padEnd(printable(player), nameWidth)}  ${details}`;
  });
  return [paint.bold(`${game.title}: ${printable(modeTitle(game, mode))}`), ...rows, ''];
}

export function printScores({ json }: { json?: boolean }): void {
  assertScoresReadable();
  const tables = GAMES.flatMap((game) => scoredModes(game).map((mode) => ({ game, mode })));
  const scores = tables.flatMap(({ game, mode }) => scoresOf(game, mode));
  if (json) return printJson(scores);
  if (scores.length === 0) return printLines('No scores yet. Finish a game and it will be here.');
  const footnote = scores.some(({ assisted }) => assisted) ? ['* with hints or power-ups'] : [];
  printLines([...tables.flatMap(({ game, mode }) => table(game, mode)), ...footnote].join('\n').trimEnd());
}
