import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import * as actions from '../../../src/study/timer/rules/actions.js';
import { teabreak } from '../../support/command.js';
import { TextSink } from '../../support/storage.js';
import { eventually, inHome, linesOf, MINUTE, offlineStudyData, writeSettings } from '../support.js';

const { startNext, pause, resume, skip, stop, pickTask, addTime } = actions;

test('the hook hears of each change once, with the task as text, however long it takes or badly it ends', async () => {
  const told = inHome('told');
  const gate = inHome('gate');
  writeSettings({
    hookCommand: `echo "$TEABREAK_EVENT $TEABREAK_PHASE>$TEABREAK_NEXT [$TEABREAK_RUNNING] $TEABREAK_TASK" >> '${told}'; while [ ! -e '${gate}' ] && [ -e '${told}' ]; do sleep 1; done`,
  });
  let now = Date.parse('2026-01-05T09:00Z');
  const { timer } = offlineStudyData({ now: () => now, elapsed: () => 0 });
  const act = (action) => () => timer.act(action);
  const steps = [
    [act(startNext), 'start focus>break [focus] '],
    [act(pause), 'pause focus>break [] '],
    [
      () => [pause, addTime(MINUTE), resume].forEach((action) => timer.act(action)),
      'resume focus>break [focus] ',
    ],
    [act(pickTask('$(a) `b`')), 'start focus>break [focus] $(a) `b`'],
    [() => ((now += 27 * MINUTE), timer.sync(), timer.sync()), 'end focus>break [break] $(a) `b`'],
    [act(skip), 'skip break>focus [] $(a) `b`'],
    [act(stop), 'stop break>focus [] $(a) `b`'],
  ] as const;
  for (const [index, [step]] of steps.entries()) {
    step();
    await eventually(() => expect(linesOf(told)).toEqual(steps.slice(0, index + 1).map(([, line]) => line)));
  }
  writeFileSync(gate, '');
});

test('a hook that fails costs the command nothing', async () => {
  writeSettings({ hookCommand: 'exit 3' });
  expect(await teabreak(['timer', 'start'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Focus 1 of 4'),
  });
});

test('--watch prints a line at every change and no other, with today and the goal', async () => {
  const stdout = new TextSink();
  const bar = teabreak(['timer', 'status', '--watch', '--format', '{state} {goal}'], { stdout });
  onTestFinished(async () => {
    stdout.destroy(new Error('The reader has gone.'));
    await bar;
  });
  const shows = (line: string) => eventually(() => expect(stdout.text).toContain(line));
  await shows('idle 0/8');
  await teabreak(['log', 'add', '1s']);
  await shows('idle 1/8');
  await teabreak(['timer', 'start']);
  await shows('running 1/8');
  expect(stdout.text).toBe('idle 0/8\nidle 1/8\nrunning 1/8\n');
  expect((await teabreak(['timer', 'status', '--format', '{today}'])).stdout).toMatch(/^\d+ s\n$/);
});
