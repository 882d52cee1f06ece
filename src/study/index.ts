import type { Stage } from '../ui/stage.js';
import type { BreakGames } from './break-games.js';
import { HomeScene } from './screens/home.js';
import { SessionScene } from './screens/session/scene.js';
import { StudyModel } from './screens/study-model.js';
import { StudyScene, type StudyWithGames } from './screens/study-scene.js';
import type { StudyData } from './study-data.js';
import { returnLentKeyboard } from './tmux/keyboard.js';
import { markOwnPane } from './tmux/study-pane.js';

/** Opens the café: on the session if a duration was given or a timer runs, and on its home screen if not. */
export function openStudy(stage: Stage, data: StudyData, games: BreakGames, durationMs?: number): void {
  const isFromMenu = stage.top !== undefined;
  const model = new StudyModel(stage, data);
  const study: StudyWithGames = { stage, model, games, showSession, close: () => home.close() };
  const home: HomeScene = new HomeScene(study, isFromMenu);

  function showSession(): void {
    stage.closeAbove(home);
    stage.push(new SessionScene(study));
    void returnLentKeyboard().then((wayBack) => wayBack && stage.toast(wayBack));
  }

  stage.push(home);
  if (durationMs !== undefined) model.orderAtOnce(durationMs);
  model.follow(home);
  model.mixer.setMode('session');
  if (model.isInSession) showSession();
  // A timer that starts elsewhere changes the screen here, but never cuts into a game or typing.
  model.onSessionStart = () => {
    if (stage.top instanceof StudyScene && stage.top.leadsToSession) showSession();
  };
  home.after(0, () => void markOwnPane(true));
  // tmux's mark on the pane ends with the process, but after Study the menu keeps the process alive.
  if (isFromMenu) home.onClose(() => stage.atExit.deferIfEnding(() => void markOwnPane(false)));
}
