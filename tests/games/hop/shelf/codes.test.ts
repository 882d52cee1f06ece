import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRound, roundCode } from '../../../../src/arcade/replay/round-code.js';
import { readCode, writeCode } from '../../../../src/core/code.js';
import { finished } from '../../../../src/core/sliced.js';
import { info } from '../../../../src/games/hop/info.js';
import { portable } from '../../../../src/games/hop/levels.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { starterLevel } from '../../../../src/games/hop/rules/levels/starter.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';
import { hopRules } from '../../../../src/games/hop/rules/rules.js';
import { ACTIONS, ASSISTS } from '../../../../src/games/hop/rules/state.js';
import { levelsInCode } from '../../../../src/games/hop/shelf/level-code.js';
import { provenRun, withRun } from '../../../../src/games/hop/shelf/rules/finish.js';
import { sharedText } from '../../../../src/games/hop/shelf/rules/shared-text.js';
import { home, teabreak } from '../../../support/command.js';
import { testStorage } from '../../../support/storage.js';
import { flat, writeLevel } from '../screens/support.js';

const WALK = flat(' @  c   F');
const GAP = `; name: Gap\n @${' '.repeat(40)}F\n#####${' '.repeat(30)}##########\n`;
const codeOf = (text: string) => writeCode('level', Buffer.from(text));
const level = (...words: string[]) => teabreak(['level', ...words]);
const names = async () => JSON.parse((await level('list', '--json')).stdout).map(({ name }) => name);
const routeOf = (text: string) => {
  const { route, ticks } = finished(checkLevel(readLevel(text).level!, { alive: true }));
  return { log: route, time: ticks };
};

test('a new level and a run of it fit a chat, without the legend and with all else', async () => {
  const text = starterLevel('Cave').replace('; world: 1\n', '; world: 1\n; For Sam.\n');
  writeLevel('levels/cave.txt', text);
  const code = (await level('share', 'Cave')).stdout.trim();
  expect(readCode('level', code).toString()).toMatch(/^; name: Cave\n; world: 1\n; For Sam\.\n\n +\*\n/);
  expect(levelsInCode('level', code)[0].level.fingerprint).toBe(readLevel(text).level!.fingerprint);

  const rules = hopRules(readLevel(text).level!);
  const setup = portable({ mode: 'cave.txt', seed: '' }, testStorage());
  const recording = { rulesVersion: rules.version, fingerprint: rules.fingerprint, setup, ...routeOf(text) };
  const run = roundCode('hop', 'Robin', rules, recording, { tag: 'k3x9' });
  expect((await readRound(run, [info])).outcome.score).toBeGreaterThan(0);
  expect(code.length).toBeLessThan(200);
  expect(code.length + run.length).toBeLessThan(1200);
});

test("comments of one's own stay, even in the legend's shape", () => {
  const text = `;\n;   c      my coins are hard\n${WALK}`;
  expect(sharedText(text)).toBe(text);
});

test('an impossible gap is named when it is shared and when it is added', async () => {
  writeLevel('gap.txt', GAP);
  const shared = await level('share', 'gap.txt');
  expect(shared).toMatchObject({ status: 0, stderr: expect.stringContaining('Gap: Nobody has finished it') });
  expect((await level('add', shared.stdout)).stdout).toContain('the checker found no way to the flag');
  expect((await level('add', codeOf(WALK))).stdout).toContain('Finished by the checker.');
});

test("an author's finish is believed only if its run wins", async () => {
  const signed = withRun(`; name: Walk\n; author: Robin\n${WALK}`, routeOf(WALK), 'Robin');
  expect((await level('add', codeOf(signed))).stdout).toMatch(
    /Walk by Robin .* Finished by its author in 0:0/,
  );
  const forged = `${signed.replace(WALK, '')}${GAP}`;
  expect((await level('add', codeOf(forged))).stdout).toContain('Nobody has finished it');
});

test('every move but an assist can be written in a run, and no header can crash the reader', () => {
  const walk = readLevel(WALK).level!;
  for (const action of ACTIONS)
    expect(withRun(WALK, { log: [[0, action]], time: 1 }, '') !== WALK).toBe(
      !ASSISTS.some((one) => one === action),
    );
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9ac-pr-z ]{0,12}$/), (header) => {
      expect(
        finished(provenRun(`; finished: ${header}\n${GAP}`, { ...walk, flag: { ...walk.flag, x: 500 } })),
      ).toBe(undefined);
    }),
    { seed: 1, numRuns: 40 },
  );
});

const crowd = (character: string, columns: number, rows: number) =>
  `${`${character.repeat(columns)}\n`.repeat(rows)}\n\n${WALK}`;

test.each([
  ['19000 enemies', crowd('p', 100, 190)],
  ['coins and other things', crowd('c', 40, 100)],
  ['longer than 500', `; name: ${'n'.repeat(9000)}\n${WALK}`],
  ['400000 cells', `${'#'.repeat(10_000)}${'\n.'.repeat(150)}\n${WALK}`],
])('a short code with too much in it is refused, as a level and in a round: %s', async (cause, text) => {
  expect(codeOf(text).length).toBeLessThan(400);
  expect(await level('add', codeOf(text))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
  const header = JSON.stringify(['hop', '', 'a.txt', '', [1], { level: text }, []]);
  await expect(readRound(writeCode('round', Buffer.from(`${header}\n\x7f`)), [info])).rejects.toThrow(cause);
  writeLevel('mine.txt', text);
  expect((await level('share', 'mine.txt')).stderr).toContain('That cannot be shared');
  expect(await names()).toEqual([]);
});

test('a long round in a crowded level is refused before it is played', () => {
  const rules = hopRules(readLevel(crowd('p', 50, 4)).level!);
  const recording = {
    rulesVersion: rules.version,
    setup: { mode: 'a.txt', seed: '' },
    log: [],
    time: 100_000,
  };
  expect(() => roundCode('hop', '', rules, recording)).toThrow('so many enemies');
});

test('a code that is added twice is added once, whatever its file is called by then', async () => {
  const code = codeOf(`; name: Walk\n${WALK}`);
  expect((await level('add', code)).stdout).toMatch(/^Added Walk/);
  expect((await level('add', code)).stdout).toMatch(/^You already have Walk/);
  writeLevel('levels/other.txt', starterLevel('Mine').replaceAll('\n', '\r\n'));
  expect((await level('add', (await level('share', 'Mine')).stdout)).stdout).toMatch(
    /^You already have Mine/,
  );
  expect(await names()).toEqual(['Mine', 'Walk']);
});

test('several levels travel as one pack, which is added whole or not at all', async () => {
  for (const number of [10, 2, 1]) writeLevel(`levels/${number}.txt`, `; name: Room ${number}\n${WALK}`);
  expect(await names()).toEqual(['Room 1', 'Room 2', 'Room 10']);
  const { stdout: pack } = await level('share', 'Room 1', 'room 10');
  expect(pack).toMatch(/^teapack1\w+\n$/);
  const env = { TEABREAK_HOME: join(home(), 'friend') };
  const broken = writeCode('pack', Buffer.from(`${WALK}\0; name: Flagless\n@\n###\n`));
  expect((await teabreak(['level', 'add', broken], { env })).stderr).toMatch(
    /Flagless: Line 3: There is no flag/,
  );
  expect(existsSync(join(env.TEABREAK_HOME, 'levels'))).toBe(false);
  expect((await teabreak(['level', 'add', pack], { env })).stdout).toMatch(
    /^Added Room 1 .*\nAdded Room 10 /,
  );
  const huge = writeCode('pack', Buffer.from(Array(51).fill(WALK).join('\0')));
  expect((await level('add', huge)).stderr).toContain('may hold 50 levels');
});

test('commands take a name from the list, and rm can be undone as it says', async () => {
  const path = writeLevel('levels/a.txt', `; name: Größe Höhle\n${WALK}`);
  expect(await level('check', 'größe höhle')).toMatchObject({ status: 0 });
  const { stdout } = await level('rm', 'Größe Höhle');
  expect([existsSync(path), await names()]).toEqual([false, []]);
  await level('add', /level add "(.*)"/.exec(stdout)![1]);
  expect(await names()).toEqual(['Größe Höhle']);
});

test('rm removes nothing that is ambiguous, missing or outside the levels folder', async () => {
  const paths = ['levels/a.txt', 'levels/b.txt'].map((file) => writeLevel(file, `; name: Twin\n${WALK}`));
  writeFileSync(join(home(), 'outside.txt'), WALK);
  expect(await level('rm', 'Twin')).toMatchObject({ status: 1, stderr: expect.stringContaining(paths[1]) });
  for (const word of ['Nothing', 'outside.txt', '../outside.txt', ''])
    expect(await level('rm', word)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no level named'),
    });
  expect(await level('rm', paths[0])).toMatchObject({ status: 0 });
  expect([await names(), readFileSync(join(home(), 'outside.txt'), 'utf8')]).toEqual([['Twin'], WALK]);
});
