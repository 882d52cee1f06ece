import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openStudyData } from '../../../src/cli/study-data.js';
import { timewArguments } from '../../../src/study/history/rules/timew.js';
import * as actions from '../../../src/study/timer/rules/actions.js';
import { NO_WATCHER } from '../../support/command.js';
import { testContext } from '../../support/storage.js';
import { eventually, inHome, linesOf, MINUTE, writeSettings } from '../support.js';

const { startNext, pause, resume, skip, stop, pickTask } = actions;
const RECIPE = /## Timewarrior[^]*?```sh\n([^]*?)```/.exec(readFileSync('docs/hooks.md', 'utf8'))[1];
const NINE = Date.parse('2025-01-06T09:00Z');

const timew = (...args: string[]) => spawnSync('timew', args, { encoding: 'utf8' }).stdout;
const intervals = () =>
  JSON.parse(timew('export')).map(({ start, end, tags }) =>
    [`${start.slice(9, 13)}-${end?.slice(9, 13) ?? ''}`, ...tags].join('|'),
  );

/** Runs the recipe as teabreak would at that minute past nine, and gives its status. */
async function runRecipe(minute: number, task?: string) {
  const env = {
    ...process.env,
    TEABREAK_RUNNING: task === undefined ? '' : 'focus',
    TEABREAK_TIME: `2025-01-06T09:${String(minute).padStart(2, '0')}:00Z`,
    TEABREAK_ORDER: String(NINE + minute),
    TEABREAK_TIMEW_TAGS: timewArguments(task ?? null),
  };
  return (await once(spawn('sh', [inHome('hook.sh')], { env, stdio: 'ignore' }), 'exit'))[0];
}

function desk(sign = undefined) {
  writeSettings({ hookCommand: `sh '${inHome('hook.sh')}'; echo $? >> '${inHome('statuses')}'` });
  let now = NINE;
  let events = 0;
  const { timer } = openStudyData(
    testContext({
      clock: { now: () => now, elapsed: () => 0 },
      watcher: { ...NO_WATCHER, observe: (now) => ({ ...NO_WATCHER.observe(now), sign }) },
    }),
  );
  return async (minutes: number, action?, agoMs?) => {
    now += minutes * MINUTE;
    if (action) timer.act(action, agoMs);
    else timer.sync();
    events++;
    await eventually(() => expect(linesOf(inHome('statuses'))).toHaveLength(events));
    expect(linesOf(inHome('statuses')).at(-1)).toBe('0');
  };
}

describe.skipIf(spawnSync('timew', ['--version']).status !== 0)("the manual's hook for timewarrior", () => {
  beforeEach(() => {
    vi.stubEnv('TZ', 'UTC');
    vi.stubEnv('TIMEWARRIORDB', inHome('timew'));
    vi.stubEnv('XDG_STATE_HOME', inHome('state'));
    writeFileSync(inHome('hook.sh'), RECIPE);
  });

  test('tracks focuses with their projects, and neither pauses nor breaks', async () => {
    const after = desk();
    await after(0, startNext);
    await after(0, pickTask('Call +acme due:2025-02-01'));
    await after(5, pause);
    await after(5, resume);
    await after(5, pickTask('daily'));
    // The end is noticed two minutes late.
    await after(17);
    await after(1, skip);
    await after(1, stop);
    expect(intervals()).toEqual([
      '0900-0905|Call +acme|acme|teabreak',
      '0910-0915|Call +acme|acme|teabreak',
      '0915-0930|daily|teabreak',
    ]);
  });

  test.each([
    ['before the focus', ['start', '2025-01-06T08:00', 'mine'], [], ['0800-|mine']],
    ['during it', [], ['start', '2025-01-06T09:02', 'mine'], ['0900-0902|teabreak', '0902-|mine']],
    ['from one of ours', [], ['continue', '@1', '2025-01-06T09:02'], undefined],
  ])('leaves alone an interval that the user began %s', async (_, before, during, expected) => {
    const after = desk();
    timew(...before, ':yes');
    await after(0, startNext);
    if (during[0] === 'continue') timew('stop', '2025-01-06T09:01');
    timew(...during);
    for (const action of [pause, resume, stop]) await after(5, action);
    expect(intervals()).toEqual(expected ?? ['0900-0901|teabreak', '0902-|teabreak']);
  });

  test('begins when the focus did, and ends when the machine fell asleep', async () => {
    const sign = { at: NINE + 10 * MINUTE, watcher: 'alive' };
    const after = desk(sign);
    await after(10, actions.focusSince(10 * MINUTE), 10 * MINUTE);
    sign.at += 2 * MINUTE;
    await after(8 * 60);
    expect(intervals()).toEqual(['0900-0912|teabreak']);
  });

  test('any task is a tag', async () => {
    const plain = [
      '1111',
      'daily',
      'today',
      '2025-01-01',
      'a "b" $(c) *',
      '"q"',
      "it's",
      'é 茶 🍵',
      'C++ # a',
      ':) hi',
    ];
    const reserved = ['#', '1*', "'q'", ':week', '@1', 'until', '-', '--help', 'rc.debug=on', 'dom.active'];
    for (const [minute, task] of [...plain, ...reserved, 'a\\', '+1111'].entries())
      expect([task, await runRecipe(minute, task)]).toEqual([task, 0]);
    const tags = JSON.parse(timew('export')).map(({ tags }) =>
      tags.filter((tag) => tag !== 'teabreak').join(),
    );
    expect(tags).toEqual([...plain, ...reserved.map((task) => `task ${task}`), 'a/', '+1111,1111']);
  });

  test('of runs that overlap or come out of order, the latest decides', async () => {
    await runRecipe(0, 'a');
    await runRecipe(2);
    await runRecipe(1, 'b');
    expect(intervals()).toEqual(['0900-0902|a|teabreak']);
    const statuses = await Promise.all(
      [6, 3, 8, 5, 4, 7].map((minute) => runRecipe(minute, minute % 2 ? undefined : `t${minute}`)),
    );
    expect(statuses).toEqual([0, 0, 0, 0, 0, 0]);
    expect(intervals().filter((interval) => interval.includes('-|'))).toEqual(['0908-|t8|teabreak']);
  });
});
