import type { Stage } from '../ui/stage.js';
import { HomeScene } from './screens/home.js';
import { StudyModel } from './screens/study-model.js';
import { StudyScene, type Rooms, type Study } from './screens/study-scene.js';
import type { StudyData } from './study-data.js';
import { returnLentKeyboard } from './tmux/keyboard.js';

/** The way into the café. Unless a session is on, it shows the home screen before the rooms have been loaded. */
export class Door implements Study {
  readonly model: StudyModel;
  readonly home: HomeScene;
  /** There is no menu behind it. */
  readonly isAlone: boolean;
  drawEntrance?: Study['drawEntrance'];
  rooms?: Rooms;

  constructor(
    readonly stage: Stage,
    data: StudyData,
    durationMs?: number,
  ) {
    this.isAlone = stage.top === undefined;
    this.model = new StudyModel(stage, data);
    this.home = new HomeScene(this, this.isAlone);
    if (durationMs !== undefined) this.model.orderAtOnce(durationMs);
    this.model.readTimer();
    if (!this.model.isInSession) stage.push(this.home);
  }

  /** The home screen's picture also tells of the list and the day, so those are read now. */
  showEntrance(draw: Study['drawEntrance']): void {
    this.drawEntrance = draw;
    this.model.follow(this.home);
  }

  openOn(rooms: Rooms): void {
    const { stage, model, home } = this;
    this.rooms = rooms;
    // A timer that starts elsewhere changes the screen here, but never cuts into a game or typing.
    model.onSessionStart = () => {
      if (stage.top instanceof StudyScene && stage.top.leadsToSession) this.showSession();
    };
    if (!home.isOnTop) stage.push(home);
    if (model.isInSession) this.showSession();
  }

  showSession(): void {
    this.stage.closeAbove(this.home);
    this.stage.push(new this.rooms!.SessionScene(this));
    void returnLentKeyboard().then((wayBack) => wayBack && this.stage.toast(wayBack));
  }

  close(): void {
    this.home.close();
  }
}
