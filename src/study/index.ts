import type { Stage } from '../ui/stage.js';
import type { BreakGames } from './break-games.js';
import { CafeScene, type Cafe } from './screens/cafe-scene.js';
import { Desk } from './screens/desk.js';
import { HomeScene } from './screens/home.js';
import { SessionScene } from './screens/session/scene.js';
import type { StudyData } from './study-data.js';
import { order } from './timer/rules/actions.js';
import { replacementText } from './timer/rules/announcement.js';
import { markOwnPane } from './tmux/study-pane.js';

/** Left alone, V8 gives a pane that is open all day ever more room for the little that each frame discards. */
async function keepMemorySmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}

/** Opens the café: on the session if a duration is given or a timer runs, and on its home screen if not. */
export function openStudy(
  stage: Stage,
  { data, durationMs, games }: { data: StudyData; durationMs?: number; games: BreakGames },
): void {
  const change = durationMs === undefined ? undefined : data.timer.actOrNotify(order(durationMs));
  const replacement = change && replacementText(change);
  if (replacement) stage.toast(replacement);
  const outside = stage.depth;
  const home = outside + 1;
  const desk = new Desk(stage, data);
  const cafe: Cafe = {
    stage,
    desk,
    sitDown() {
      stage.popTo(home);
      stage.push(new SessionScene(cafe, games));
    },
    leave: () => stage.popTo(outside),
  };
  // Not before bin/teabreak.js has kept its compiled code, which a changed flag would void.
  setImmediate(() => void keepMemorySmall());
  const marking = setTimeout(() => void markOwnPane(true));
  stage.onReturnTo(outside, () => {
    desk.close();
    clearTimeout(marking);
    // A mark dies with its process, but from the menu the process lives on.
    if (outside > 0) void markOwnPane(false);
  });
  // A timer that starts elsewhere changes the screen here, but never cuts into a game or typing.
  desk.onSitting = () => {
    if (desk.isSitting && stage.top instanceof CafeScene && stage.top.leadsToSession) cafe.sitDown();
  };
  stage.push(new HomeScene(cafe));
  if (desk.isSitting) cafe.sitDown();
}
