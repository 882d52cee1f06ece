import { localDate } from '../../core/local-date.js';
import type { GameInfo } from '../../arcade/game.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { formatScore, infoFor, ranked, type Score } from '../../arcade/stores/scores.js';
import { GAMES } from '../../games/list.js';
import { padEnd, textWidth } from '../../graphics/text.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';

const SHOWN = 10;

function table({ paint }: Output, game: GameInfo, mode: string, title: string, scores: Score[]): string[] {
  const nameWidth = Math.max(...scores.map(({ player }) => textWidth(printable(player))));
  const rows = scores.map(({ score, assisted, player, at, seed }, index) => {
    const result = `${formatScore(infoFor(game, mode), score).padStart(8)}${assisted ? '*' : ' '}`;
    const details = paint.dim(`${localDate(new Date(at))}  ${printable(seed)}`);
    return `${String(index + 1).padStart(4)}${result}  ${padEnd(printable(player), nameWidth)}  ${details}`;
  });
  return [paint.bold(`${game.title}: ${printable(title)}`), ...rows, ''];
}

export async function printScores({ output, storage }: Context, { json }: { json?: boolean }): Promise<void> {
  const stored = new GameData(storage).scores;
  stored.store.readOrFail();
  for (const game of GAMES.filter((info) => info.file && stored.of(info).length > 0))
    stored.levelFiles.set(game.id, (await game.loadGame()).levelVersions?.(storage));
  const tables = GAMES.flatMap((game) => stored.modesOf(game).map((mode) => ({ game, mode })));
  const scores = tables.flatMap(({ game, mode }) => stored.of(game, mode));
  if (json) return output.json(scores);
  if (scores.length === 0) return output.lines('No scores yet. Finish a game and it will be here.');
  const footnote = scores.some(({ assisted }) => assisted) ? ['* with help'] : [];
  output.lines(
    [
      ...tables.flatMap(({ game, mode }) =>
        table(output, game, mode, stored.titleOf(game, mode), ranked(stored.of(game, mode)).slice(0, SHOWN)),
      ),
      ...footnote,
    ]
      .join('\n')
      .trimEnd(),
  );
}
