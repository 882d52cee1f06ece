import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teabreak } from '../../support/command.js';
import { inHome } from '../support.js';

const env = { TZ: 'Europe/Berlin' };
const json = async (...args: string[]) => JSON.parse((await teabreak(args, { env })).stdout);

function timew(...args: string[]) {
  const given = { ...process.env, ...env, TIMEWARRIORDB: inHome('timew') };
  const { status, stdout, stderr } = spawnSync('timew', [...args, ':yes'], { env: given, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The last time that `timew summary` prints is its total. */
function summarySeconds(...filter: string[]) {
  const [hours, minutes, seconds] = timew('summary', ...filter)
    .match(/\d+:\d\d:\d\d/g)!
    .at(-1)!
    .split(':')
    .map(Number);
  return 3600 * hours + 60 * minutes + seconds;
}

test.skipIf(spawnSync('timew', ['--version']).status !== 0)(
  "timewarrior's export, imported, gives its summary's totals by day and by tag",
  async () => {
    mkdirSync(inHome('timew'));
    // They cross midnight, the 12 hours that an entry can have, and the night in which the clocks go back.
    for (const [start, end, ...tags] of [
      ['23T09:00:07', '23T10:31:19', 'acme', 'Fix the "form"'],
      ['23T10:31:19', '23T11:00:00', 'acme', 'design'],
      ['23T22:30:00', '24T01:15:30', 'globex', 'café'],
      ['24T09:00:00', '24T09:20:00'],
      ['25T08:00:00', '26T14:00:01', 'design'],
      ['27T08:00:00', '27T08:45:00', 'Fix the "form"'],
    ])
      timew('track', `2025-10-${start}`, '-', `2025-10-${end}`, ...tags);
    timew('annotate', '@1', 'Agreed on the phone');
    writeFileSync(inHome('timew.json'), timew('export'));
    expect(await json('log', 'import', 'timew.json', '--json')).toMatchObject({ skipped: [] });

    const { days, projects, total } = await json('stats', '--json');
    const all = ['2025-10-01', '-', '2025-11-01'];
    expect(total.focusSeconds).toBe(summarySeconds(...all));
    expect(days.map(({ date, focusSeconds }) => [date, focusSeconds])).toEqual(
      [23, 24, 25, 26, 27].map((day) => [
        `2025-10-${day}`,
        summarySeconds(`2025-10-${day}`, '-', `2025-10-${day + 1}`),
      ]),
    );
    for (const tag of ['acme', 'design', 'globex', 'café'])
      expect(projects.find(({ project }) => project === tag).focusSeconds).toBe(summarySeconds(...all, tag));
    expect((await json('stats', 'Fix the "form"', '--json')).total.focusSeconds).toBe(
      summarySeconds(...all, 'Fix the "form"'),
    );

    const withoutId = (intervals) => intervals.map((interval) => ({ ...interval, id: 0 }));
    const [ours, theirs] = [await json('log', '--timew'), JSON.parse(timew('export'))].map(withoutId);
    expect([...ours.slice(0, 4), ours.at(-1)]).toEqual([...theirs.slice(0, 4), theirs.at(-1)]);
  },
);
