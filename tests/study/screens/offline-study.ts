import { Door } from '../../../src/study/door.js';
import { openStudy } from '../../../src/study/index.js';
import { tapOf } from '../../../src/terminal/events.js';
import { offlineStage } from '../../support/stage.js';
import { offlineStudyData } from '../support.js';

export const key = (name: string) => tapOf(name, false)[0];

/** The study screens in this process, on a clock that only events move. */
export function offlineStudy(options = {}) {
  const { stage, display, clock } = offlineStage(options);
  const data = offlineStudyData(clock);
  const opened: string[] = [];
  const games = {
    list: ['Letters', 'Dots', 'Bridge', 'Hop'].map((title) => ({ id: title, title })),
    lastPlayed: () => 'Dots',
    open: async (id) => void opened.push(id),
  };
  openStudy(new Door(stage, data), games);
  // Presses that come faster than a person's would be taken for a held key.
  const send = (event, afterMs = 300) => {
    clock.ms += afterMs;
    stage.handle(event);
  };
  const press = (...names: string[]) => names.forEach((name) => (send(key(name)), stage.frame()));
  return { stage, display, clock, data, opened, send, press };
}
