import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localDate } from '../../src/core/local-date.js';
import { daysAfter } from '../../src/core/calendar.js';
import { key, offlineStudy } from '../study/screens/offline-study.js';
import { isInstalled, peersIn } from '../study/todo/peers.js';
import { PROGRAM } from '../support/command.js';
import { medians, nodeMs, percentile, ratioFigure, timeMs, type Figure } from './measure.js';

const FRAME_MS = 1000 / 60;
const FILTERS = ['chapter 12', '+course7 @library', 'read 9', 'nothing'];

/** A third have a priority, and half are due within a month either side of today. */
const taskLine = (index: number) =>
  [
    index % 3 === 0 && `(${'ABC'[index % 7] ?? 'D'})`,
    `Read chapter ${index} +course${index % 12} @library`,
    index % 2 === 0 && `est:2 due:${daysAfter(localDate(Date.now()), (index % 61) - 30)}`,
  ]
    .filter(Boolean)
    .join(' ');

/** From a key's event to the bytes of its frame, in the session at 80×24. */
function filterFigure(name: string, ...keys: string[]): Figure {
  const { stage, send, press } = offlineStudy();
  press(...keys);
  const times = [...FILTERS, ...FILTERS, ...FILTERS].flatMap((filter) => {
    press('/');
    const typed = [...filter].map((character) => (character === ' ' ? 'space' : character));
    const each = [...typed, ...typed.map(() => 'backspace')].map((name) =>
      timeMs(() => (send(key(name)), stage.frame())),
    );
    press('escape');
    return each;
  });
  stage.close();
  const [usual, slow] = [0.5, 0.99].map((share) => percentile(times, share));
  return {
    what: `A filter keystroke over 10,000 tasks, ${name}`,
    measured: `median ${usual.toFixed(1)} ms, p99 ${slow.toFixed(1)} ms`,
    target: 'p99 within a frame',
    holds: slow <= FRAME_MS,
  };
}

export async function measure(): Promise<Figure[]> {
  const home = process.env.TEABREAK_HOME!;
  const { todoSh, topydo } = peersIn(home);
  writeFileSync(
    join(home, 'todo.txt'),
    Array.from({ length: 10_000 }, (_, index) => `${taskLine(index)}\n`).join(''),
  );
  const figures: Figure[] = [];
  for (const [program, run] of [
    ['todo-txt', todoSh],
    ['topydo', topydo],
  ] as const) {
    if (!isInstalled(program)) continue;
    const [ours, theirs] = await medians(
      5,
      () => nodeMs(PROGRAM, 'todo', 'list'),
      () => timeMs(() => run('ls')),
    );
    figures.push(ratioFigure(`todo list of 10,000 tasks, against ${program} ls`, ours, theirs, 1));
  }
  const ordering = offlineStudy();
  ordering.press('enter', 'enter', 'enter');
  ordering.stage.close();
  return [
    ...figures,
    filterFigure('in file order'),
    filterFigure('in Today', 'tab'),
    filterFigure('in Upcoming', 'tab'),
  ];
}
