import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openApp } from '../../support/app.js';
import { teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { machine, sync } from '../history/machines.js';
import { HOUR, offlineStudyData } from '../support.js';

beforeEach(() => void vi.stubEnv('TZ', 'UTC'));
afterEach(() => vi.unstubAllEnvs());

const at = (time: string) => new Date(`2027-01-05T${time}Z`).getTime();
const twoHours = (time: string, task: string) => ({
  stretches: [[at(time), at(time) + 2 * HOUR]],
  finished: true,
  task,
});

async function timeline(entries, size = {}) {
  const clock = testClock(at('18:00'));
  offlineStudyData(clock).history.log(entries);
  const app = await openApp(['study', '--ascii'], { clock, ...size });
  const press = (...keys: string[]) => keys.forEach((key) => (app.wait(300), app.send(key)));
  press('t', 'enter');
  const logged = async () =>
    JSON.parse((await teabreak(['log', '--json'], { clock })).stdout).map(({ start, end, task, note }) =>
      [...[start, end].map((instant) => new Date(instant).toTimeString().slice(0, 5)), task, note]
        .join(' ')
        .trim(),
    );
  return { ...app, press, logged };
}

const OVERLAPPING = [twoHours('09:00', 'Design'), twoHours('10:00', 'Call')];

test('an overlap is shown and counted once, one key mends it, and undo brings it back', async () => {
  const { text, press, logged } = await timeline(OVERLAPPING);
  expect(text()).toMatch(
    /3 h . 2 focuses[^]*!!![^]*!09:00-11:00 .* 2 h[^]*!10:00-12:00 .* 1 h[^]*1 h overlaps 09:00-11:00/,
  );
  press('x');
  expect(await logged()).toEqual(['09:00 11:00 Design', '11:00 12:00 Call']);
  expect(text()).not.toContain('overlaps');
  press('u');
  expect(await logged()).toEqual(['09:00 11:00 Design', '10:00 12:00 Call']);
  press('up', 'x');
  expect(await logged()).toEqual(['09:00 10:00 Design', '10:00 12:00 Call']);
});

test('a narrow pane shows the overlap too, and the mouse mends it', async () => {
  const { text, clickOn, logged } = await timeline(OVERLAPPING, { cols: 36, rows: 24 });
  expect(text()).toContain('1 h overlaps');
  clickOn('Mend');
  expect(await logged()).toEqual(['09:00 11:00 Design', '11:00 12:00 Call']);
});

test('an entry is split, and its second part gets a task and a note', async () => {
  const { text, type, press, logged } = await timeline([twoHours('09:00', 'Design')]);
  press('s');
  expect(text()).toContain('OK: 10:00');
  type('10:45');
  press('enter');
  type('Call +globex');
  press('enter', 'n');
  type('About the logo');
  press('enter');
  expect(await logged()).toEqual(['09:00 10:45 Design', '10:45 11:00 Call +globex About the logo']);
  expect(text()).toContain('Call +globex  About the logo');
});

/** The desktop's timeline, after the laptop changed an entry's task and the desktop then deleted the entry. */
async function changedTwice() {
  const [laptop, desktop] = [machine('laptop'), machine('desktop')];
  const id = await laptop.add('09:00', 'Design');
  sync(laptop, desktop);
  await laptop.run('log', 'edit', id, '--task', 'Logo');
  desktop.clock.ms += HOUR;
  await desktop.run('log', 'rm', id);
  sync(laptop, desktop);
  const env = { TEABREAK_HOME: desktop.home, TEABREAK_HOST: 'desktop' };
  const app = await openApp(['study', '--ascii'], { clock: testClock(desktop.clock.ms), env });
  const press = (...keys: string[]) => keys.forEach((key) => (app.wait(300), app.send(key)));
  press('t', 'enter');
  expect(app.text()).toContain('Two machines changed 1 entry');
  press('v');
  expect(app.text()).toMatch(/in use, by desktop[^]*deleted[^]*other, by laptop[^]*1 h, Logo/);
  return { ...app, press, desktop };
}

test('the version that lost is shown and restored, also where a deletion won', async () => {
  const { press, text, desktop } = await changedTwice();
  press('down', 'down', 'enter');
  expect(await desktop.tasks()).toEqual(['Logo']);
  expect(text()).not.toContain('Two machines');
  press('u');
  expect(await desktop.tasks()).toEqual([]);
});

test('keeping the version in use ends the conflict', async () => {
  const { press, text, desktop } = await changedTwice();
  press('down', 'enter');
  expect(await desktop.json('log', 'conflicts')).toEqual([]);
  expect(text()).not.toContain('Two machines');
});
