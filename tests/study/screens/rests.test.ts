import { expect, test } from 'vitest';
import { restAt, RESTS } from '../../../src/study/cafe/rules/rests.js';
import { restCommands, RestScene } from '../../../src/study/screens/session/rest-scene.js';
import { MINUTE, offlineStudyData, writeSettings } from '../support.js';
import { offlineStudy } from './offline-study.js';

function resting(title: string, options = {}) {
  // This is not the first focus, whose reward would be announced over the words in a tiny pane.
  const end = Date.now() - 60 * MINUTE;
  offlineStudyData().history.log([{ stretches: [[end - MINUTE, end]], finished: true, task: null }]);
  const study = offlineStudy({ durationMs: MINUTE, ...options });
  const session = study.stage.top;
  study.wait(MINUTE + 1000);
  session.model.poll();
  restCommands(session)
    .find(({ label }) => label === title)
    .run();
  study.wait(0);
  return { ...study, session };
}

test('a breath is four seconds in and six out, six times', () => {
  const at = (seconds: number) => restAt(RESTS[0], seconds * 1000);
  expect([0, 3.9, 4, 9.9, 10, 59.9, 60].map((seconds) => at(seconds).action).join(' ')).toBe(
    'in in out out in out done',
  );
  expect(at(7)).toMatchObject({ progress: 0.5, secondsLeft: 3 });
});

test.each(RESTS)(
  '$title says each step in turn, and Enter begins it again',
  async ({ title, steps, ending }) => {
    const { text, wait, press } = resting(title);
    for (const step of steps) {
      expect(await text()).toContain(step.text);
      wait(step.seconds * 1000);
    }
    expect(await text()).toContain(ending);
    press('enter');
    expect(await text()).toContain(steps[0].text);
  },
);

test('the arrows go to another rest, and Esc back to the break', async () => {
  const { text, press, stage, session } = resting('Breathe');
  press('left');
  expect(await text()).toContain('farthest');
  press('escape');
  expect(stage.top).toBe(session);
});

test('a rest closes when the break is over', () => {
  const { wait, stage, session } = resting('Water');
  expect(stage.top).toBeInstanceOf(RestScene);
  wait(10 * MINUTE);
  session.model.poll();
  wait(0);
  expect(stage.top).toBe(session);
});

test.each(RESTS.flatMap(({ title }) => [false, true].map((isReduced) => [title, isReduced])))(
  'the picture of %s, with reduced motion %s',
  async (title, reducedMotion) => {
    writeSettings({ reducedMotion });
    const { screen, wait } = resting(title);
    const picture = async () => JSON.stringify((await screen()).grid().slice(6, 21));
    const first = await picture();
    wait(3000);
    // A stretch is held, so its picture changes only from step to step.
    expect((await picture()) === first).toBe(reducedMotion || title === 'Stretch');
  },
);

const SIZES = [
  [12, 3],
  [20, 10],
  [36, 45],
  [200, 50],
];

test.each(SIZES.flatMap((size) => [false, true].map((ascii) => [...size, ascii])))(
  'the words show at %d×%d, plain: %s',
  async (cols, rows, ascii) => {
    const { text, press } = resting('Breathe', { cols, rows, ascii });
    for (const word of ['Breathe', 'Reach', 'Go and', 'Look at']) {
      expect(await text()).toContain(word);
      press('right');
    }
  },
);
