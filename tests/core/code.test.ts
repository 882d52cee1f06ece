import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksLikeCode, MOST_CODE_BYTES, readCode, writeCode } from '../../src/core/code.js';

const bytes = fc.uint8Array({ maxLength: 300, size: 'max' });
const wrapped = (code, cols, between) => code.match(new RegExp(`.{1,${cols}}`, 'g')).join(between);
const CHATS = [
  (code) => code,
  (code) => `Beat this! \`${code}\` See you at ten.`,
  (code) => `\ufeff“${code}”\r\n`,
  (code) => `teabreak replay '${code}'`,
  (code) => `> ${wrapped(code, 7, '\r\n> ')}`,
  (code) => wrapped(code, 40, '-\n'),
  (code) => wrapped(code, 5, '\u200b'),
];

test('a code is letters and digits, and is read back however a chat wrapped or quoted it', () => {
  fc.assert(
    fc.property(bytes, fc.constantFrom(...CHATS), (sent, chat) => {
      const code = writeCode('round', sent);
      expect(code).toMatch(/^tearound1[A-Za-z0-9]+$/);
      expect(looksLikeCode(chat(code))).toBe(true);
      expect(readCode('round', chat(code))).toEqual(Buffer.from(sent));
    }),
  );
});

test('a code that is cut anywhere is refused, and so is one with a wrong character in more than its padding', () => {
  const text = 'a level of some length, with # and more';
  const code = writeCode('level', Buffer.from(text));
  for (let end = 'tealevel1'.length; end < code.length; end++) {
    expect(() => readCode('level', code.slice(0, end))).toThrow(/Copy all of it again/);
    const changed = code.slice(0, end) + (code[end] === 'a' ? 'Q' : 'a') + code.slice(end + 1);
    try {
      expect(String(readCode('level', changed))).toBe(text);
    } catch (error) {
      expect(error.message).toMatch(/Copy all of it again/);
    }
  }
  expect(() => readCode('level', code.slice(0, -9))).toThrow('is cut short');
});

test('other refusals name their cause', () => {
  const bomb = deflateSync(Buffer.alloc(MOST_CODE_BYTES + 1)).toString('base64url');
  const escaped = bomb.replace(/[Z_-]/g, (mark) => `Z${'Z-_'.indexOf(mark)}`);
  expect(() => readCode('round', `tearound1${escaped}`)).toThrow('holds too much');
  expect(() => readCode('round', 'tearound1'.repeat(20_000))).toThrow('too long');
  expect(() => readCode('round', 'tearound2eNo')).toThrow('newer teabreak');
  expect(() => readCode('round', 'hello')).toThrow('One begins with "tearound1"');
  expect(() => readCode('round', writeCode('level', Buffer.from('x')))).toThrow('teabreak level add');
  expect(() => writeCode('level', randomBytes(40_000))).toThrow('too large');
  expect(looksLikeCode('levels/cave.txt')).toBe(false);
});
