import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { SessionScene } from '../../../src/study/screens/session/scene.js';
import { current } from '../../../src/ui/elements/element.js';
import type { Dialog } from '../../../src/ui/elements/dialog.js';
import { testClock } from '../../support/stage.js';
import {
  inHome,
  linesOf,
  MINUTE,
  offlineStudyData,
  skipWaitsForOtherWriters,
  writeSettings,
} from '../support.js';
import { openPane } from './pane.js';

skipWaitsForOtherWriters();

const FRIDAY = '2027-01-08';
const at = (time: string) => new Date(time).getTime();
const holds = (...lines: string[]) => expect(linesOf(inHome('todo.txt'))).toEqual(lines);

function log(task: string, start: string, minutes: number) {
  offlineStudyData().history.log([
    { task, finished: true, stretches: [[at(start), at(start) + minutes * MINUTE]] },
  ]);
}

async function openList(lines: string[], size = { cols: 36, rows: 45 }) {
  writeFileSync(inHome('todo.txt'), `${lines.join('\n')}\n`);
  utimesSync(inHome('todo.txt'), 1, 1);
  const pane = await openPane(['study', '25'], { ...size, clock: testClock(at(`${FRIDAY}T10:00`)) });
  /** Clicks each in turn, and checks that no menu on the way offers more than six choices. */
  const choose = (...labels: string[]) => {
    for (const label of labels) {
      pane.clickOn(label);
      expect(current((pane.stage.layer as Dialog).spec?.actions ?? []).length).toBeLessThanOrEqual(6);
    }
  };
  return { ...pane, choose };
}

describe.each([
  { cols: 36, rows: 45 },
  { cols: 80, rows: 24 },
])('at $cols×$rows', (size) => {
  const lines = [`Essay +art due:${FRIDAY} est:20`, `Sums +maths due:${FRIDAY}`];
  const essay = (from: string, to: string) => [lines[0].replace(from, to), lines[1]];

  test.each([
    [
      'Due date,19',
      ['@', 'down', 'down', 'left', 'left', 'left', 'enter'],
      essay(FRIDAY, '2027-01-19'),
      /Set the date/,
    ],
    ['Due date,▸,17', ['@', ']', 'down', 'right', 'right', 'enter'], essay(FRIDAY, '2027-02-17'), /17\s+Feb/],
    ['Due date,No date', ['@', 'n'], essay(` due:${FRIDAY}`, ''), /Removed the date/],
    ['Project,+maths', ['right', 'p', ...'ma', 'enter'], essay('art', 'maths'), /Set the project/],
    [
      'Project,No project',
      ['right', 'p', 'down', 'down', 'down', 'enter'],
      essay(' +art', ''),
      /Removed the/,
    ],
    ['Plan ›,Do a part,3 focuses', ['%', '3'], essay('est:20', 'est:20 dayest:3'), /Gave today 3/],
    [
      'Plan ›,Estimate,Another,5 more,OK: 25',
      ['#', 'n', ...'25', 'enter'],
      essay('est:20', 'est:25'),
      /Set the estimate/,
    ],
    ['Move ›,To the bottom', ['>'], lines.toReversed(), /Moved/],
  ])('%s works by mouse and by keys, is named, and is undone', async (clicks, keys, changed, message) => {
    const pane = await openList(lines, size);
    for (const act of [() => pane.choose('→ more', ...clicks.split(',')), () => pane.press(...keys)]) {
      act();
      holds(...changed);
      expect(pane.text()).toMatch(message);
      pane.press('u');
      holds(...lines);
      pane.wait(10_000);
    }
  });
});

test('no key at the table has two meanings, in a focus or a break', async () => {
  const pane = await openList(['Essay', 'x Sums']);
  for (const phase of ['Focus', 'Break']) {
    expect(pane.text()).toContain(phase);
    const keys = (pane.stage.layer as SessionScene).keys().flatMap((row) => row.keys);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    await pane.run('timer', 'skip');
  }
});

test('the selection stays on its task through a view that is empty', async () => {
  const pane = await openList(['Essay', 'Sums', `Read due:${FRIDAY}`]);
  pane.press('down', 'down', 'tab', 'tab', 'tab', '#', '2');
  holds('Essay', 'Sums', `Read due:${FRIDAY} est:2`);
});

test("the calendar begins with the week's first day, and leaving it changes nothing", async () => {
  writeSettings({ weekStartsOn: 'sunday' });
  const pane = await openList(['Essay', 'Sums due:2027-01-12']);
  pane.press('@');
  expect(pane.text()).toMatch(/Sun Mon[^]*\s10 +11 +12• +13/);
  pane.press('right', 'escape');
  holds('Essay', 'Sums due:2027-01-12');
});

test('the mouse reaches every project, and a new one is typed', async () => {
  const others = [...'abcdefgh'].map((letter) => `task +${letter}${letter}`);
  const pane = await openList(['Essay', ...others]);
  pane.choose('→ more', 'Project', 'Other projects', '+hh');
  holds('Essay +hh', ...others);
  pane.press('right', 'p', ...'Art history', 'enter');
  holds('Essay +Art-history', ...others);
});

test('Upcoming lists by day, adds to the day in view, and is remembered', async () => {
  const lines = ['Exam due:2027-01-20', 'Essay due:2027-01-09', 'Quiz due:2027-01-20', 'Far due:2027-03-01'];
  const pane = await openList(lines);
  pane.clickOn('Upcoming');
  expect(pane.text()).toMatch(
    /Sat 9 Jan ─+ tomorrow\s+□ Essay\s+Wed 20 Jan ─+ in 12 days\s+□ Exam due\S+\s+□ Quiz/,
  );
  expect(pane.text()).not.toMatch('Far');
  pane.press('a', ...'Revise', 'enter');
  pane.choose('Sat 9 Jan', '□ Exam');
  holds(`x ${FRIDAY} ${lines[0]}`, ...lines.slice(1), 'Revise due:2027-01-20');
  pane.stage.close();
  expect((await openList(lines)).text()).toMatch(/Sat 9 Jan ─+ tomorrow\s+□ Essay/);
});

test('Today is put in order with no line moved, and the current task stays current', async () => {
  const lines = ['One', 'Two', 'Three'].map((name) => `${name} due:${FRIDAY}`);
  const pane = await openList(lines);
  pane.press('tab', 'down', 'down', 'enter', '<', '<');
  expect(pane.text()).toMatch(/▸ Three[^]*□ One[^]*□ Two/);
  const ordered = [`${lines[0]} dayorder:2`, lines[1], `${lines[2]} dayorder:1`];
  holds(...ordered);
  expect((await pane.status()).task).toBe(ordered[2]);
  expect(await pane.run('todo', 'list', '--today')).toMatch(/^3 Three.*\n1 One.*\n2 Two/);
  pane.press('v', 's');
  holds(...lines);
  pane.press('u');
  holds(...ordered);
  pane.press('u', 'u');
  holds(...lines);
  pane.press('ctrl+r', 'ctrl+r');
  holds(...ordered);
});

test("a part of a task counts today's focuses alone", async () => {
  log('Thesis', '2027-01-07T09:00', 25);
  log('Thesis', `${FRIDAY}T09:00`, 25);
  const pane = await openList(['Thesis est:20', `Call plan:${FRIDAY}`]);
  pane.press('%', '3', 'tab');
  holds(`Thesis est:20 plan:${FRIDAY} dayest:3`, `Call plan:${FRIDAY}`);
  expect(pane.text()).toMatch(/3 focuses to go · done by 11:25[^]*part ●○○/);
});

test("the day's tags stay out of what a client reads", async () => {
  log(`Thesis +acme dayest:3 dayorder:1`, `${FRIDAY}T09:00`, 25);
  const pane = await openList(['Other']);
  for (const command of [
    ['stats', '--week'],
    ['report', '--by', 'task', '--csv'],
    ['log', '--timew'],
  ]) {
    const printed = await pane.run(...command);
    expect(printed).toMatch('Thesis');
    expect(printed).not.toMatch(/dayest|dayorder/);
  }
});

test('steps sit under the task that waits for them, and move with it', async () => {
  const pane = await openList(['Call', 'Draft p:1', 'Essay id:1', 'Notes p:1', 'Read p:45']);
  expect(pane.text()).toMatch(/ {2}… Essay +waiting *\n {4}□ Draft *\n {4}□ Notes *\n {2}□ Read p:45/);
  pane.press('down', '>');
  expect(pane.text()).toMatch(/Read[^]*Essay[^]*Draft[^]*Notes/);
  pane.press('down', '>', '>');
  expect(pane.text()).toMatch(/Read[^]*Essay[^]*Notes[^]*Draft/);
  pane.press('x');
  pane.clickOn('□ Notes');
  expect(pane.text()).toMatch(/□ Essay *\n/);
});

test('messages, dialogs and the record name a step without the tags that link it', async () => {
  log('Draft p:1', `${FRIDAY}T08:00`, 40);
  const pane = await openList(['Essay id:1', 'Draft p:1', 'Read p:45']);
  pane.press('down', 'enter');
  expect(pane.text()).toContain('Picked "Draft"');
  pane.press('down', 'x');
  expect(pane.text()).toContain('Ticked "Read p:45"');
  expect(pane.text()).toMatch(/undo *\n +▸ Draft *\n/);
  pane.press('up', 'right');
  expect(pane.text()).toMatch(/│ +Draft +│/);
  pane.press('escape');
  for (const key of ['t', 'enter', 'enter']) {
    pane.press(key);
    expect(pane.text()).toContain('Draft');
    expect(pane.text()).not.toMatch(/(id|p):1/);
  }
});

test('weekly goals are set by mouse, count this week, and are undone', async () => {
  log('Old +thesis', '2027-01-03T09:00', 60);
  log('Draft +Thesis +art', '2027-01-04T09:00', 90);
  log('Sums', `${FRIDAY}T08:00`, 40);
  const pane = await openList(['Draft +thesis']);
  pane.choose('Today', 'view', 'Weekly goals', 'In all', '5 more', 'OK: 5 h');
  pane.press('v', 'g', ...'th', 'enter', ...'1,5', 'enter');
  expect(pane.text()).toMatch(/Week +━+─+ 2 h 10 of 5 h\s+\+thesis ━+ ✓ 1 h 30 of 1 h 30/);
  expect(await pane.run('timer', 'status', '--format', '{today}, {week}')).toBe('40 min, 2 h 10/5 h\n');
  pane.press('u');
  expect(offlineStudyData().settings.read()).toMatchObject({ weeklyGoal: 5, projectGoals: '' });
  writeSettings({ weeklyGoal: 5, weekStartsOn: 'sunday', projectGoals: 'thesis' });
  pane.wait(6000);
  expect(pane.text()).toMatch(/3 h 10 of 5 h\s+Goal "thesis"\?/);
});

test('the steps of undo.json in format 2 are undone', async () => {
  const sample = readFileSync(new URL('../../formats/samples/undo-2.json', import.meta.url), 'utf8');
  writeFileSync(
    inHome('undo.json'),
    sample.replace('"/home/me/todo.txt"', JSON.stringify(inHome('todo.txt'))),
  );
  const pane = await openList(['One', `Two due:${FRIDAY} dayorder:1`]);
  pane.press('u', 'u');
  holds('One', `Two due:${FRIDAY}`);
  expect(offlineStudyData().settings.read().weeklyGoal).toBe(2);
});

test('a task is dragged in Today past its own steps and then its neighbour', async () => {
  const pane = await openList(['Essay id:1', 'Draft p:1', 'Call'].map((text) => `${text} due:${FRIDAY}`));
  pane.clickOn('Today');
  const [essay, draft, call] = ['Essay', 'Draft', 'Call'].map(pane.find);
  pane.mouse('press', essay);
  pane.mouse('drag', draft);
  expect(pane.text()).toMatch(/Essay[^]*Draft[^]*Call/);
  pane.mouse('drag', call);
  pane.mouse('release', call);
  expect(pane.text()).toMatch(/□ Call[^]*… Essay[^]*□ Draft/);
});

test('an order is not undone over a line that was changed elsewhere', async () => {
  const pane = await openList([`One due:${FRIDAY}`, `Two due:${FRIDAY}`]);
  pane.press('tab', '>');
  const theirs = [`One more due:${FRIDAY} dayorder:2`, `Two due:${FRIDAY} dayorder:1`];
  writeFileSync(inHome('todo.txt'), `${theirs.join('\n')}\n`);
  pane.poll();
  pane.press('u');
  expect(pane.text()).toMatch('Not undone');
  holds(...theirs);
});
