import { openStudy } from '../../../src/study/index.js';
import { tapOf } from '../../../src/terminal/events.js';
import { showCells } from '../../support/picture.js';
import { offlineStage } from '../../support/stage.js';
import { offlineStudyData } from '../support.js';

export const key = (name: string) => tapOf(name, false)[0];

/** The study screens in this process, on a clock that only events move. */
export function offlineStudy({ durationMs = undefined as number | undefined, afterMs = 0, ...options } = {}) {
  const { stage, display, clock } = offlineStage(options);
  clock.ms = afterMs;
  const data = offlineStudyData(clock);
  const opened: string[] = [];
  const games = {
    list: ['Letters', 'Dots', 'Bridge', 'Hop'].map((title) => ({ id: title, title })),
    played: () => ['Letters', 'Dots', 'Bridge', 'Hop'],
    lastPlayed: () => 'Dots',
    open: async (id) => void opened.push(id),
  };
  openStudy(stage, data, games, durationMs);
  // Presses that come faster than a person's would be taken for a held key.
  const send = (event, afterMs = 300) => {
    clock.ms += afterMs;
    stage.handle(event);
  };
  const press = (...names: string[]) => names.forEach((name) => (send(key(name)), stage.frame()));
  const wait = (ms: number) => ((clock.ms += ms), stage.frame());
  const screen = () => (stage.frame(), showCells(display.cells!, options.ascii ? 0 : 3));
  const text = async () => (await screen()).text();
  return { stage, display, clock, data, opened, send, press, wait, screen, text };
}
