import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { writeAtomically } from '../../src/storage/files.js';
import { SettingsFile } from '../../src/storage/settings.js';
import { home, teabreak } from '../support/command.js';
import { notices, testStorage } from '../support/storage.js';

const counter = () =>
  testStorage().open({
    folder: 'data',
    name: 'count.json',
    version: 1,
    schema: v.object({ count: v.number() }),
    empty: () => ({ count: 0 }),
  });
const addOne = ({ count }) => ({ count: count + 1 });

test('a file carries its version, and another store sees a change', () => {
  const [mine, theirs] = [counter(), counter()];
  expect(theirs.read()).toEqual({ count: 0 });
  mine.update(addOne);
  expect(theirs.read()).toEqual({ count: 1 });
  expect(JSON.parse(readFileSync(mine.path, 'utf8'))).toEqual({ version: 1, count: 1 });
});

test.each(['{"version":1,"cou', '', '[]', '{"version":1,"count":"many"}'])(
  'the damaged %j is set aside with a message',
  (content) => {
    writeFileSync(counter().path, content);
    expect(counter().read()).toEqual({ count: 0 });
    const [aside] = readdirSync(home());
    expect(aside).toMatch(/^count\.json\.damaged-/);
    expect(readFileSync(join(home(), aside), 'utf8')).toBe(content);
    expect(notices).toEqual([expect.stringContaining(aside)]);
  },
);

test('a file from a newer version is never overwritten, and play goes on in memory', () => {
  const store = counter();
  writeFileSync(store.path, '{"version":2,"tally":[1]}');
  expect(() => store.update(addOne)).toThrow('newer teabreak');
  store.updateOrRemember(addOne);
  store.updateOrRemember(addOne);
  expect(store.read()).toEqual({ count: 2 });
  expect(readFileSync(store.path, 'utf8')).toBe('{"version":2,"tally":[1]}');
});

test('a write keeps permissions and follows a symlink', () => {
  const [real, link] = [join(home(), 'real'), join(home(), 'link')];
  writeFileSync(real, 'old');
  chmodSync(real, 0o660);
  symlinkSync(real, link);
  writeAtomically(link, 'new');
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(
    ['new', 0o660, true],
  );
});

describe('an older file', () => {
  const third = () =>
    testStorage().open({
      folder: 'data',
      name: 'count.json',
      version: 3,
      migrations: {
        1: ({ tally }) => ({ total: (tally as string).length }),
        2: ({ total }) => ({ count: total }),
      },
      schema: v.object({ count: v.number() }),
      empty: () => ({ count: 0 }),
    });

  test.each(['{"version":1,"tally":"||"}', '{"tally":"||"}', '{"version":2,"total":2}'])(
    '%s is migrated step by step, and rewritten only by a change',
    (content) => {
      const store = third();
      writeFileSync(store.path, content);
      expect(store.read()).toEqual({ count: 2 });
      expect(readFileSync(store.path, 'utf8')).toBe(content);
      store.update(addOne);
      expect(readFileSync(store.path, 'utf8')).toBe('{"version":3,"count":3}\n');
      expect(notices).toEqual([]);
    },
  );

  test('that a step cannot take is set aside', () => {
    writeFileSync(third().path, '{"version":1}');
    expect(third().read()).toEqual({ count: 0 });
    expect(notices).toEqual([expect.stringContaining('not in format 1')]);
  });
});

describe('a bad entry', () => {
  const content = '{"version":1,"rows":{"a":[1,"x",2,null,3],"b":7,"c":[4]}}';
  const rest = { rows: { a: [1, 2, 3], c: [4] } };
  const table = (handEdited = false) =>
    testStorage().open({
      folder: 'data',
      name: 'rows.json',
      version: 1,
      schema: v.object({ rows: v.record(v.string(), v.array(v.number())) }),
      collections: ['rows', 'rows.*'],
      empty: () => ({ rows: {} }),
      handEdited,
    });
  const asides = () =>
    readdirSync(home())
      .filter((name) => name.includes('.damaged-'))
      .map((name) => readFileSync(join(home(), name), 'utf8'));

  test('costs only itself, is told once, and the original is kept', () => {
    writeFileSync(table().path, content);
    expect([table().read(), table().read()]).toEqual([rest, rest]);
    expect(notices).toEqual([expect.stringMatching(/3 bad entries \(rows\.a\.1: .*\.damaged-/)]);
    expect(asides()).toEqual([content]);
  });

  test('stays in a hand-edited file until something is written', () => {
    const store = table(true);
    writeFileSync(store.path, content);
    expect([store.read(), asides()]).toEqual([rest, []]);
    expect(notices).toEqual([expect.stringContaining('rows.a.1')]);
    store.update(({ rows }) => ({ rows: { ...rows, d: [] } }));
    expect([table().read(), asides()]).toEqual([{ rows: { ...rest.rows, d: [] } }, [content]]);
  });

  test('is not what a collection of the wrong kind is', () => {
    writeFileSync(table().path, '{"version":1,"rows":5}');
    expect(table().read()).toEqual({ rows: {} });
    expect(notices).toEqual([expect.stringContaining('was damaged')]);
  });
});

describe('settings', () => {
  let settings: SettingsFile;
  beforeEach(() => void (settings = testStorage().settings));

  test('a BOM, CRLF, other letter case and no version change nothing', () => {
    writeFileSync(settings.path, '\ufeff{\r\n\r\n "Volume": 30,\r\n "look": "ASCII"\r\n}\r\n');
    expect(settings.read()).toMatchObject({ volume: 30, look: 'ascii', mute: false });
    expect(notices).toEqual([]);
  });

  test('a mistake names the key and what is allowed, costs no other key, and stays in the file', () => {
    writeFileSync(settings.path, '{"version":1,"volume":"loud","mute":true,"colour":1}');
    expect(settings.read()).toMatchObject({ volume: 80, mute: true });
    expect(notices).toEqual([
      expect.stringContaining('"volume" must be a number from 0 to 100, without quotes'),
      expect.stringContaining('"colour" is not a setting'),
    ]);
    settings.change({ player: 'Bo' });
    expect(JSON.parse(readFileSync(settings.path, 'utf8'))).toEqual({
      version: 1,
      volume: 'loud',
      mute: true,
      colour: 1,
      player: 'Bo',
    });
  });

  test.each([
    ['{\n"volume": 30,\n}', 'line 3'],
    ['{\n"volume": 30,\n"mute": yes,\n"speech": true\n}', 'line 3'],
    ["{\n'volume': 30\n}", 'line 2'],
    ['{\n"todoFile": "C:\\me\\todo.txt"\n}', 'line 2'],
    ['{\n"volume": 30\n\n', 'line 2'],
    ['{"todoFile": ["a.txt"]}', '"todoFile" must be text'],
    ['{"version": 2}', 'newer teabreak'],
  ])('%j is refused, naming %s', (text, cause) => {
    writeFileSync(settings.path, text);
    expect(() => settings.read()).toThrow(cause);
  });

  test('a slip while the program runs keeps what was read, and the file is left to be mended', () => {
    writeFileSync(settings.path, '{"todoFile": "mine.txt"}');
    settings.read();
    writeFileSync(settings.path, '{"todoFile": "mine.txt",}');
    settings.change({ mute: true });
    expect(settings.read()).toMatchObject({ todoFile: 'mine.txt', mute: true });
    expect(notices[0]).toContain('line 1');
    expect(readdirSync(home())).toEqual(['settings.json']);
    writeFileSync(settings.path, '{"todoFile": "other.txt"}');
    expect(settings.read().todoFile).toBe('other.txt');
  });

  test('commands refuse while the file has a mistake, and doctor names it', async () => {
    writeFileSync(join(home(), 'todo.txt'), 'Ours\n');
    writeFileSync(settings.path, '{"todoFile":"~/mine.txt",}');
    for (const command of ['todo rm 1', 'todo add Two', 'timer start', 'level list'])
      expect(await teabreak(command.split(' '))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('line 1'),
      });
    expect(readFileSync(join(home(), 'todo.txt'), 'utf8')).toBe('Ours\n');
    expect((await teabreak(['doctor'])).stdout).toMatch(/-- +settings .*\n.*line 1/);
  });
});

test('one bad score costs only itself', async () => {
  const good = {
    game: 'bridge',
    mode: 'classic',
    score: 7,
    player: '',
    at: new Date(0),
    seed: '',
    assisted: false,
  };
  const scores = [{ ...good, score: 'many' }, good];
  writeFileSync(join(home(), 'scores.json'), JSON.stringify({ version: 1, scores }));
  const { stdout, stderr } = await teabreak(['scores', '--json']);
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('"score":7'),
    expect.stringContaining('a bad entry (scores.0.score'),
  ]);
});
