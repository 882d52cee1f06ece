import { streak, twistOf } from '../../arcade/daily.js';
import type { OpenableCode } from '../../arcade/game-host.js';
import type { GameInfo } from '../../arcade/game.js';
import type { CafeCard } from '../../arcade/players/cafe-panel.js';
import { loadPageGames, PlayerPageScene } from '../../arcade/players/player-page-scene.js';
import { PlayersScene } from '../../arcade/players/players-scene.js';
import { FriendsScene } from '../../arcade/replay/friends-scene.js';
import { openCode, showCodes, type CodeOpener, type CodesRead } from '../../arcade/replay/open-code.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { infoFor, knownTitle, markedScore } from '../../arcade/stores/scores.js';
import { localDate } from '../../core/local-date.js';
import { GAME_CARDS } from '../../games/cards.js';
import { GAMES } from '../../games/list.js';
import { padEnd } from '../../graphics/text.js';
import type { MenuCard, MenuContents } from '../../launcher/menu-contents.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import { studyCard } from '../../study/card.js';
import { calendarOf, dayStart } from '../../study/history/rules/days.js';
import { todayText } from '../../study/history/rules/today.js';
import type { Stage } from '../../ui/stage.js';
import { breakGames, loadAndOpenGame } from '../break-games.js';
import { CATALOGUE } from '../catalogue.js';
import type { Context } from '../context.js';
import type { PlayerOptions } from '../define.js';
import { openScreen } from '../screen.js';
import { openStudyData } from '../study-data.js';

/** The player's own levels are left out, since only their game can tell whether they have changed. */
function bestScore({ scores }: GameData, info: GameInfo): string {
  const [best] = scores
    .modesOf(info)
    .filter((mode) => knownTitle(info, mode))
    .flatMap((mode) => scores.shown(info, mode));
  return best ? `best ${markedScore(infoFor(info, best.mode), best)}` : '';
}

function dailyStatus({ played }: GameData, info: GameInfo, today: string): string {
  const finished = played.dailies(info.id);
  const days = streak(finished, today);
  const twist = padEnd(twistOf(info, today)?.title ?? '', 18);
  return `${twist}${finished.includes(today) ? '✓ done   ' : '○ to play'}${days > 0 ? `  streak ${days}` : ''}`;
}

function cardOfGame(context: Context, stage: Stage, gameData: GameData, info: GameInfo): MenuCard {
  return {
    title: info.title,
    tagline: info.tagline,
    picture: () => GAME_CARDS[info.id],
    summary: () => bestScore(gameData, info),
    open: () => void loadAndOpenGame(context, stage, gameData, info, {}),
    daily: {
      status: () => dailyStatus(gameData, info, localDate(stage.clock.now())),
      open: () => void loadAndOpenGame(context, stage, gameData, info, { daily: true }),
    },
  };
}

const loadCafeCard = async (context: Context): Promise<CafeCard> =>
  (await import('../../study/cafe-card.js')).cafeCard(openStudyData(context));

function cardOfStudy(context: Context, stage: Stage, gameData: GameData): MenuCard {
  const data = openStudyData(context);
  const open = (): void =>
    stage.whenLoaded(import('../../study/index.js'), ({ openStudy }) =>
      openStudy(stage, data, breakGames(context, stage, gameData)),
    );
  return {
    title: 'Study',
    tagline: 'A pomodoro timer with a todo list',
    picture: () =>
      context.storage.notices.attempt(() => !data.history.isUnused())
        ? loadCafeCard(context).then(({ draw }) => draw)
        : studyCard(context.storage),
    summary: () => {
      const [now, calendar] = [data.clock.now(), calendarOf(data.settings.read())];
      return todayText(data.history.sinceOrNone(dayStart(now, calendar)), now, calendar);
    },
    open: () => stage.asAdult(open),
  };
}

const codeOpener = (context: Context, stage: Stage, gameData: GameData): CodeOpener<OpenableCode> => ({
  gameData,
  read: CATALOGUE.readCodes,
  show: ({ info, open }) => void loadAndOpenGame(context, stage, gameData, info, { insteadOfTitle: open }),
});

function menuContents(context: Context, stage: Stage, gameData: GameData, gamesOnly = false): MenuContents {
  const open = (text?: string): void => openCode(stage, codeOpener(context, stage, gameData), text);
  const showPlayers = (): void => stage.push(new PlayersScene(stage, gameData));
  return {
    cards: [
      ...(gamesOnly ? [] : [cardOfStudy(context, stage, gameData)]),
      ...GAMES.map((info) => cardOfGame(context, stage, gameData, info)),
    ],
    playerName() {
      gameData.followSetting();
      return gameData.player.name;
    },
    showPlayers,
    openCode: open,
    showFriends: () => stage.push(new FriendsScene(stage, gameData, GAMES, open)),
    showPlayerPage: () =>
      stage.whenLoaded(
        Promise.all([loadPageGames(GAMES, GAME_CARDS), gamesOnly ? undefined : loadCafeCard(context)]),
        ([games, cafe]) => stage.push(new PlayerPageScene(stage, gameData, games, showPlayers, cafe)),
      ),
  };
}

/** `found` is for a command line that held several codes, of which one must be chosen. */
export function runMenu(
  context: Context,
  options: PlayerOptions & { gamesOnly?: boolean },
  found?: CodesRead<OpenableCode>,
): void {
  openScreen(context, options, (stage) => {
    const gameData = new GameData(context.storage, options.player);
    stage.preferences.follow(gameData);
    stage.push(new MenuScene(stage, menuContents(context, stage, gameData, options.gamesOnly)));
    if (found) showCodes(stage, codeOpener(context, stage, gameData), found);
  });
}
