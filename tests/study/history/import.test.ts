import { mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { home, teabreak } from '../../support/command.js';
import { HOUR, inHome, MINUTE, offlineStudyData } from '../support.js';

const env = { TZ: 'Europe/Berlin' };
const clock = { now: () => Date.parse('2026-06-01T10:00Z'), elapsed: () => 0 };
const run = (...args: string[]) => teabreak(args, { env, clock });
const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
const logged = async () =>
  (await json('log')).map(({ start, focusSeconds, task }) => [start.slice(0, 16), focusSeconds / 60, task]);

function file(content: string | Uint8Array, name = 'export') {
  writeFileSync(inHome(name), content);
  return name;
}
const imported = (content: string | Uint8Array, ...flags: string[]) =>
  json('log', 'import', file(content), ...flags);

/** Hours are UTC, and count from the start of 5 January. */
const stamp = (hours: number) =>
  new Date(Date.parse('2026-01-05T00:00Z') + hours * HOUR).toISOString().replace(/[-:]|\.000/g, '');
const timew = (...intervals: [number, number | null, ...string[]][]) =>
  JSON.stringify(
    intervals.map(([start, end, ...tags]) => ({
      start: stamp(start),
      end: end ? stamp(end) : undefined,
      tags,
    })),
  );
const toggl = (...rows: string[]) =>
  ['Description,Start date,Start time,End date,End time,Duration', ...rows].join('\n');

beforeEach(() => void vi.stubEnv('TZ', env.TZ));

test('an import says what it took, counts as time only, adds nothing twice, and is undone at once', async () => {
  await run('log', 'add', '25', '--at', '2026-01-02T09:00');
  const before = await json('log');
  const name = file(timew([9, 10, 'acme', 'Fix the form'], [34, 34.5], [36, null, 'acme']));
  const said = (verb: string, leave: string) => [
    'Row 3: It is still running, since 2026-01-06 13:00. Stop it, and export and import again.',
    `${verb} 2 entries from timewarrior: 1 h 30, 2026-01-05 to 2026-01-06.`,
    `${leave} 1 row still running.`,
  ];
  const lines = async (...flags: string[]) => (await run('log', 'import', name, ...flags)).stdout.split('\n');
  expect(await lines('--dry-run')).toEqual([...said('Would import', 'Would leave out'), '']);
  expect(await json('log')).toEqual(before);
  expect((await lines()).slice(0, 3)).toEqual(said('Imported', 'Left out'));
  expect((await json('log')).slice(1)).toMatchObject([
    { task: 'Fix the form +acme', tags: ['acme', 'Fix the form'], finished: false },
    { task: null, finished: false },
  ]);
  expect(await json('log', 'import', name)).toMatchObject({ entries: 0, present: 2 });
  expect((await run('log', 'undo')).stdout).toBe('Took back the import of export: 2 entries, 1 h 30.\n');
  expect(await json('log')).toEqual(before);
  expect(await json('log', 'import', name)).toMatchObject({ entries: 2, present: 0 });
});

test('a later import leaves alone what was shortened, moved or deleted since', async () => {
  await imported(timew([9, 12], [13, 14], [15, 16]));
  const [a, b, c] = (await json('log')).map(({ id }) => id);
  await run('log', 'edit', a, '--length', '1h');
  await run('log', 'edit', b, '--at', '20:00');
  await run('log', 'rm', c);
  expect(await imported(timew([9, 12], [13, 14], [15, 16], [21, 22]))).toMatchObject({
    focusSeconds: 3600,
    present: 2,
    skipped: [{ row: 3, reason: 'deleted', seconds: 3600 }],
  });
});

describe('a row that was changed where it came from', () => {
  const withCall = (...times) =>
    timew([7, 8, 'mail'], ...times.map((time) => [...time, 'call']), [20, 21, 'mail']);
  const minutesOfCalls = async () =>
    (await logged()).flatMap(([, minutes, task]) => (task === '+call' ? minutes : []));
  beforeEach(() => imported(withCall([9, 11])));

  test.each([
    ['moved', [14, 16]],
    ['moved a little', [10, 12]],
    ['moved to the next day', [33, 35]],
    ['shortened', [9, 10]],
  ])('is held back if it was %s, and is taken once the old entry is deleted', async (_, times) => {
    const { id } = (await json('log'))[1];
    const { stdout } = await run('log', 'import', file(withCall(times)));
    expect(stdout).toMatch(new RegExp(`^Row 2: .* may replace ${id} [^]*log rm ID.*--keep-both`));
    expect(await minutesOfCalls()).toEqual([120]);
    await run('log', 'rm', id);
    expect(await imported(withCall(times))).toMatchObject({ entries: 1, skipped: [] });
    expect(await minutesOfCalls()).toEqual([(times[1] - times[0]) * 60]);
  });

  test('holds back no other row, and none with --keep-both', async () => {
    const later = withCall([12, 13], [17, 17.5]);
    expect(await imported(later)).toMatchObject({ entries: 1, skipped: [{ row: 2, reason: 'moved' }] });
    expect(await imported(later, '--keep-both')).toMatchObject({ entries: 1, skipped: [] });
    expect(await minutesOfCalls()).toEqual([120, 60, 30]);
  });

  test.each([
    ['a longer row', withCall([9, 12])],
    ['a row of another export', timew([5, 6, 'mail'], [14, 15, 'call'])],
    ['a row of an export that begins later', timew([14, 15, 'call'], [20, 21, 'mail'])],
  ])('is not mistaken for %s, whose time is added', async (_, content) => {
    await imported(content);
    expect(await minutesOfCalls()).toEqual([120, 60]);
  });
});

test.each([
  ['log', '--json'],
  ['stats', '--csv'],
])(
  'what %s %s printed brings back nothing that was shortened, moved or deleted since',
  async (...command) => {
    const ids = [];
    for (const at of ['09:00', '13:00', '16:00'])
      ids.push((await json('log', 'add', '2h', '--at', `2026-01-05T${at}:30`, '--task', 'Essay +kant')).id);
    const { stdout } = await run(...command);
    await run('log', 'edit', ids[0], '--length', '1h');
    await run('log', 'edit', ids[1], '--at', '20:00');
    await run('log', 'rm', ids[2]);
    expect(await imported(stdout)).toMatchObject({
      entries: 0,
      present: 2,
      skipped: [{ reason: 'deleted' }],
    });
    expect(await imported(stdout.replaceAll('Essay', 'Call'))).toMatchObject({ focusSeconds: 5 * 3600 });
  },
);

test.each([['--timew'], ['--json', '--from', '2026-01-06']])(
  'nor does what log %s printed, whole or cut by its range',
  async (...flags) => {
    const { id } = await json(
      'log',
      'add',
      '2h',
      '--at',
      '2026-01-05T23:00',
      '--task',
      'Write the essay +kant',
    );
    const { stdout } = await run('log', ...flags);
    await run('log', 'edit', id, '--at', '2026-01-05T09:00');
    expect(await imported(stdout)).toMatchObject({ entries: 0, present: 1 });
    await run('log', 'rm', id);
    expect(await imported(stdout)).toMatchObject({ entries: 0, skipped: [{ reason: 'deleted' }] });
  },
);

test("a rough entry that was deleted does not keep out another program's row", async () => {
  const { id } = await json('log', 'add', '3h', '--at', '2026-01-05T09:30', '--task', 'Fix the form');
  await run('log', 'rm', id);
  expect(await imported(timew([9, 10, 'Fix the form']))).toMatchObject({ entries: 1 });
});

test('an interval longer than an entry can be keeps all its time', async () => {
  expect(await imported(timew([9, 39, 'acme']))).toMatchObject({
    focusSeconds: 30 * 3600,
    warnings: [{ row: 1, message: expect.stringContaining('30 h long, and is kept as 3 entries') }],
  });
  expect((await logged()).map(([, minutes]) => minutes)).toEqual([720, 720, 360]);
});

test('an overlap gets the time that is free, and the rest is named', async () => {
  const { id } = await json('log', 'add', '30', '--at', '2026-01-05T11:00', '--task', 'Call');
  const { skipped } = await imported(timew([9, 11, 'a'], [10.75, 12, 'b'], [11, 11.5, 'c'], [9, 11, 'd']));
  expect(skipped.map(({ row, seconds, message }) => [row, seconds / 60, message])).toEqual([
    [1, 30, expect.stringContaining(`30 min of it overlaps ${id} (2026-01-05 11:00-11:30, 30 min, Call)`)],
    [2, 15, expect.stringContaining('15 min of it overlaps row 1')],
    [3, 30, expect.stringContaining('It overlaps row 2')],
    [4, 120, expect.stringContaining('same times as row 1')],
  ]);
  expect(await logged()).toEqual([
    ['2026-01-05T09:00', 90, '+a'],
    ['2026-01-05T10:00', 30, 'Call'],
    ['2026-01-05T11:00', 60, '+b'],
  ]);
});

test('the future and the focus under way are left out', async () => {
  await run('timer', 'start', '--ago', '10m');
  const rows = ['A,2026-06-01,11:30:00,2026-06-01,11:55:00,', 'B,2026-06-01,13:00:00,2026-06-01,14:00:00,'];
  expect(await imported(toggl(...rows))).toMatchObject({
    focusSeconds: 1200,
    skipped: [
      { row: 2, seconds: 300, message: expect.stringContaining('the focus under way') },
      { row: 3, reason: 'future' },
    ],
  });
});

describe('Toggl Track', () => {
  test.each([
    [
      'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags,Amount (USD)',
      'Jo,jo@example.org,Acme,Web site,,"Café, ""menu""",Yes,2026-01-05,23:30:00,2026-01-06,00:30:00,01:00:00,"a, b c",90.00',
      'Jo,jo@example.org,,,,,No,2026-01-06,09:00:00,2026-01-06,09:15:00,00:15:00,,',
    ],
    [
      '\ufeff"Description","Billable","Duration","Member","Client","Project","Tags","Start date","Start time","Stop date","Stop time"',
      '"Café, ""menu""","Yes","1:00:00","Jo","Acme","Web site","a, b c","2026-01-05","23:30:00","2026-01-06","00:30:00"',
      '"-","No","15:00 min","Jo","-","-","-","2026-01-06","09:00:00","2026-01-06","09:15:00"',
    ],
  ])('its report with %s', async (...lines) => {
    expect(await imported(lines.join('\r\n'))).toMatchObject({ format: 'toggl', skipped: [], warnings: [] });
    expect(await json('log')).toMatchObject([
      {
        start: '2026-01-05T22:30:00.000Z',
        focusSeconds: 3600,
        task: 'Café, "menu" +Acme +Web-site',
        tags: ['a', 'b c', 'billable'],
      },
      { task: null, focusSeconds: 900 },
    ]);
  });

  const clean = toggl(
    'Été,2026-01-05,09:00:00,2026-01-05,13:30:00,',
    'B,2026-01-30,00:10:00,2026-01-30,00:20:00,',
  );
  const dated = (form: string) => clean.replace(/2026-01-(\d\d)/g, form);
  test.each([
    ['semicolons and dotted dates', `sep=;\n${dated('$1.01.2026').replaceAll(',', ';')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le')],
    ['a title and empty rows', `My hours,,\n\n${clean.replaceAll('\n', '\n,,,,,\n')}\n\n`],
    ['the day first', dated('$1/01/2026')],
    ['short years', dated('01/$1/26')],
    ['named months', dated('$1-Jan-26')],
    [
      'AM and PM',
      dated('1/$1/2026')
        .replace('13:30:00', '1:30 PM')
        .replace(/,00:(\d\d):00/g, ',12:$1\u202fAM'),
    ],
  ])('saved by a spreadsheet with %s', async (_, content) => {
    expect(await imported(content)).toMatchObject({ skipped: [] });
    expect(await logged()).toEqual([
      ['2026-01-05T08:00', 270, 'Été'],
      ['2026-01-29T23:10', 10, 'B'],
    ]);
  });

  test('an ambiguous date stops the import until its order is given', async () => {
    const name = file(toggl('A,01/01/2026,9:00,01/01/2026,9:30,', 'B,03/02/2026,9:00,03/02/2026,9:30,'));
    expect(await run('log', 'import', name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        '"03/02/2026" in row 3 is ambiguous. Add --dates dmy for 2026-02-03, or --dates mdy for 2026-03-02.',
      ),
    });
    expect(await logged()).toEqual([]);
    expect((await run('log', 'import', name, '--dates', 'mdy')).stdout).toContain('zone Europe/Berlin');
    expect((await logged())[1][0]).toBe('2026-03-02T08:00');
  });

  test('a bad row costs only itself, and the duration settles a time that came twice', async () => {
    const { skipped, warnings } = await imported(
      toggl(
        'Night,2025-10-26,01:30:00,2025-10-26,02:30:00,02:00:00',
        'Twice,2025-10-26,02:40:00,2025-10-26,02:50:00,00:10:00',
        'Never,2026-03-29,02:30:00,2026-03-29,04:00:00,',
        'Back,2026-01-05,10:00:00,2026-01-05,09:00:00,',
        'Typo,2026-02-30,10:00:00,2026-02-30,11:00:00,',
        'Open,2026-01-06,10:00:00,,,',
        'A, B,2026-01-07,10:00:00,2026-01-07,11:00:00,01:00:00',
        'Rounded,2026-01-08,10:00:00,2026-01-08,10:10:00,00:15:00',
      ),
    );
    expect([...skipped, ...warnings].map(({ row, message }) => `${row} ${message}`)).toEqual(
      [
        /^3 .*came twice/,
        /^4 .*another time zone/,
        /^5 .*ends before/,
        /^6 .*not a date/,
        /^7 .*still running/,
        /^8 .*more cells/,
        /^9 .*duration is 15 min, but its times give 10 min/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect((await logged())[0]).toEqual(['2025-10-25T23:30', 120, 'Night']);
  });
});

describe('our own exports', () => {
  const at = (minutes: number) => Date.parse('2026-01-05T09:00:10.900Z') + minutes * MINUTE;
  beforeEach(() =>
    offlineStudyData(clock).history.log([
      {
        stretches: [
          [at(0), at(10)],
          [at(30), at(45) - 300],
        ],
        finished: true,
        task: '=Sum; "all" +acme',
        note: '+1, agreed',
      },
      { stretches: [[at(12), at(17)]], finished: true, task: 'In the pause', tags: ['a', 'b c'] },
      { stretches: [[at(45) - 300, at(60)]], finished: false, task: null },
    ]),
  );
  const minutesOnly = (csv: string) => csv.replace(/( \d\d:\d\d):\d\d/g, '$1');

  test.each([
    ['log --json', String],
    ['log --timew', String],
    ['stats --csv', String],
    ['stats --csv', minutesOnly],
  ])('%s adds nothing to its own record, and all its time to an empty one', async (command, saved) => {
    const name = inHome(file(saved((await run(...command.split(' '))).stdout)));
    expect(await json('log', 'import', name)).toMatchObject({ entries: 0, skipped: [] });
    const before = await json('log');
    mkdirSync(inHome('other'));
    vi.stubEnv('TEABREAK_HOME', inHome('other'));
    expect(await json('log', 'import', name)).toMatchObject({ focusSeconds: 45 * 60, skipped: [] });
    if (command === 'log --timew') return;
    const exact = command === 'log --json' ? ['start', 'end', 'pauses'] : [];
    const kept = (entry) => ['task', 'note', 'tags', 'focusSeconds', ...exact].map((key) => entry[key]);
    expect((await json('log')).map(kept)).toEqual(before.map(kept));
  });
});

test.each([
  ['', 'is empty'],
  ['Project,Duration\nAcme,1:00:00', 'nor a detailed report'],
  ['{"entries":[]}', 'nor a detailed report'],
  [timew([9, 10]).slice(0, -5), 'damaged or cut short'],
  [toggl('"A,2026-01-05,09:00:00,2026-01-05,10:00:00,'), 'damaged in row 2'],
  [toggl('A,46027,0.375,46027,0.5,'), 'Row 2: "46027 0.375" is not a date and time'],
  ['Start date,Start time\n2026-01-05,09:00:00', 'lacks the column'],
  [Buffer.from(toggl('Été,2026-01-05,09:00:00,2026-01-05,10:00:00,'), 'latin1'), 'CSV UTF-8'],
  [
    toggl('Al,2026-01-05,9:00,2026-01-05,10:00,', 'Bo,2026-01-06,9:00,2026-01-06,10:00,').replace(
      /\w+/,
      'Member',
    ),
    '2 people',
  ],
])('file %# is refused with its cause', async (content, cause) => {
  expect(await run('log', 'import', file(content))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(await logged()).toEqual([]);
});

test('a file above the limit is refused', async () => {
  truncateSync(inHome(file('')), 50_000_001);
  expect((await run('log', 'import', 'export')).stderr).toContain('larger than 50 MB');
});

test('the entries of an import stay out of the journal, and their file goes with the undo', async () => {
  const apart = () => readdirSync(home(), { recursive: true }).filter((name) => /log-undo/.test(`${name}`));
  await imported(timew(...Array.from({ length: 500 }, (_, hour): [number, number] => [hour, hour + 0.5])));
  const sizes = apart().map((name) => statSync(inHome(`${name}`)).size);
  expect(sizes.map((size) => size < 500).sort()).toEqual([false, true]);
  expect(await json('log', 'undo')).toMatchObject({ entries: 500, focusSeconds: 500 * 1800 });
  expect(apart()).toEqual([expect.stringMatching(/log-undo\.json$/)]);

  await imported(timew([9, 10]));
  rmSync(inHome(`${apart().find((name) => /log-undo-/.test(`${name}`))}`));
  expect((await run('log', 'undo')).stderr).toMatch(/is missing or damaged[^]*--skip/);
  expect((await run('log', 'undo', '--skip')).stdout).toBe('Kept the import of export.\n');
});
