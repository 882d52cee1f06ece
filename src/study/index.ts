import type { BreakGames } from './break-games.js';
import type { Door } from './door.js';
import { drawEntrance } from './screens/entrance.js';
import { PlacesScene } from './screens/places.js';
import { SessionScene } from './screens/session/scene.js';
import { StatsScene } from './screens/stats/scene.js';
import { TodoScene } from './screens/todo/scene.js';
import { markOwnPane } from './tmux/study-pane.js';

/** Opens the café: on the session if a duration was given or a timer runs, and on its home screen if not. */
export function openStudy(door: Door, games: BreakGames): void {
  const { stage, home } = door;
  if (!door.drawEntrance) door.showEntrance(drawEntrance);
  home.after(0, () => void markOwnPane(true));
  // A mark dies with its process, but from the menu the process lives on.
  if (!door.isAlone) home.onClose(() => stage.atExit.deferIfEnding(() => void markOwnPane(false)));
  door.openOn({ games, SessionScene, PlacesScene, TodoScene, StatsScene });
}
