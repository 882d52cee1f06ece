import type { Command } from '../../ui/elements/button.js';
import type { GameHost } from '../game-host.js';
import { PlayersScene } from '../players/players-scene.js';
import { FriendsScene } from '../replay/friends-scene.js';
import { CalendarScene } from './calendar-scene.js';

interface TitleCommands {
  main: Command[];
  more: Command[];
  /** The game's own screens. */
  pages: Command[];
  daily: Command;
}

/** Where a game's title leads, apart from its modes. `table` names the scores to show first. */
export function titleCommands(
  host: GameHost,
  { table, onPlayer }: { table(): string; onPlayer(): void },
): TitleCommands {
  const { stage, gameData, catalogue, info } = host;
  const openCode = (text?: string): void => host.openCode(text);
  return {
    main: [
      { label: 'Daily game', key: 'a', run: () => stage.push(new CalendarScene(host)) },
      { label: 'Two players', key: 'v', run: () => host.openVersus() },
    ],
    more: [
      { label: 'Scores', key: 's', run: () => host.showScores(table()) },
      {
        label: 'Friends',
        key: 'f',
        run: () => stage.push(new FriendsScene(stage, gameData, catalogue.games, openCode)),
      },
      { label: 'Open a code', key: 'o', run: () => openCode() },
      { label: 'Players', key: 'n', run: () => stage.push(new PlayersScene(stage, gameData, onPlayer)) },
    ],
    pages: (info.pages ?? []).map((page) => ({ ...page, run: () => host.game.pages![page.label]() })),
    daily: { label: "Today's daily game", key: 'd', run: () => host.playDaily(host.today) },
  };
}
