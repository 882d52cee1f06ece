import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeCode } from '../../../../src/core/code.js';
import { home, teabreak } from '../../../support/command.js';

const MAP = '@   F\n#####\n';
const codeOf = (text) => writeCode('level', Buffer.from(text));
const own = (...names) => join(home(), 'levels', ...names);
const add = (...words) => teabreak(['level', 'add', ...words]);

test('adding overwrites nothing, and a name is never a path', async () => {
  await add(codeOf(`; name: ../../cave\n${MAP}`));
  await add(codeOf(`; name: /cave\n${MAP}`));
  await add(codeOf(`; name: ${'n'.repeat(400)}\n${MAP}`));
  expect(readdirSync(own())).toEqual(['cave-2.txt', 'cave.txt', `${'n'.repeat(100)}.txt`]);
  expect(readFileSync(own('cave.txt'), 'utf8')).toBe(`; name: ../../cave\n${MAP}`);
  expect((await teabreak(['level', 'list'])).stdout).toMatch(/^\/cave +\S+cave-2\.txt$/m);
});

test('a file, a file with a code and a wrapped code give the same level once', async () => {
  writeFileSync(join(home(), 'pond.txt'), `\uFEFF${MAP.replaceAll('\n', '\r\n')}`);
  const { stdout: code } = await teabreak(['level', 'share', 'pond.txt']);
  writeFileSync(join(home(), 'chat.txt'), `Try this:\n> ${code}`);
  for (const words of [['pond.txt'], ['chat.txt'], [code.slice(0, 20), code.slice(20)]])
    expect(await add(...words)).toMatchObject({ status: 0 });
  expect(readdirSync(own())).toEqual(['pond.txt']);
  expect(readFileSync(own('pond.txt'), 'utf8')).toBe(`; name: pond\n${MAP}`);
});

const huge = deflateSync(Buffer.alloc(2_000_000, ' '))
  .toString('base64url')
  .replace(/[Z_-]/g, (mark) => `Z${'Z-_'.indexOf(mark)}`);

test.each([
  ['is cut short', codeOf(MAP).slice(0, -6)],
  ['holds too much', `tealevel1${huge}`],
  ['There is no flag', codeOf('@\n###\n')],
  ['neither a file nor', 'missing.txt'],
])('refused: %s', async (message, code) => {
  expect(await add(code)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(own())).toBe(false);
});

test.each([
  ['has another', '--------\n---E----\nXXXXXXXX\n'],
  ['for Dots', '; game: dots\n....\n'],
  ['not text', '\0\0\0'],
])('the editor refuses what it would spoil: %s', async (message, text) => {
  writeFileSync(join(home(), 'other.txt'), text);
  expect(await teabreak(['level', 'edit', 'other.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
