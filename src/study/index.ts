import type { Stage } from '../ui/stage.js';
import type { BreakGames } from './break-games.js';
import { HomeScene } from './screens/home.js';
import { SessionScene } from './screens/session/scene.js';
import { StudyModel } from './screens/study-model.js';
import { AddPopup, PickPopup } from './screens/todo/popups.js';
import { StudyScene, type Study } from './screens/study-scene.js';
import type { StudyData } from './study-data.js';
import { order } from './timer/rules/actions.js';
import { WHOLE_FILE } from './todo/rules/view.js';
import { markOwnPane } from './tmux/study-pane.js';

/** Opens the café: on the session if a duration is given or a timer runs, and on its home screen if not. */
export function openStudy(
  stage: Stage,
  { data, durationMs, games }: { data: StudyData; durationMs?: number; games: BreakGames },
): void {
  const isAlone = stage.top === undefined;
  const model = new StudyModel(stage, data);
  const study: Study = {
    stage,
    model,
    games,
    showSession() {
      stage.closeAbove(home);
      stage.push(new SessionScene(study));
    },
    close: () => home.close(),
  };
  const home = new HomeScene(study, isAlone);
  if (durationMs !== undefined) model.announceReplacement(data.timer.actOrNotify(order(durationMs)));
  model.follow(home);
  home.after(0, () => void markOwnPane(true));
  // A mark dies with its process, but from the menu the process lives on.
  if (!isAlone) home.onClose(() => stage.nowOrAfterLeaving(() => void markOwnPane(false)));
  // A timer that starts elsewhere changes the screen here, but never cuts into a game or typing.
  model.onSessionStart = () => {
    if (stage.top instanceof StudyScene && stage.top.leadsToSession) study.showSession();
  };
  stage.push(home);
  if (model.isInSession) study.showSession();
}

/** Opens a small window that adds or picks a task, and then closes. */
export function openTaskPopup(
  stage: Stage,
  purpose: 'add' | 'pick',
  data: StudyData,
  games: BreakGames,
): void {
  const model = new StudyModel(stage, data);
  const study: Study = { stage, model, games, showSession() {}, close: () => stage.close() };
  // A task that is added here goes to the list as it is typed, whatever view a pane was left in.
  model.list.setView(WHOLE_FILE);
  model.list.check();
  const popup = purpose === 'add' ? new AddPopup(study) : new PickPopup(study);
  model.follow(popup);
  stage.push(popup);
}
