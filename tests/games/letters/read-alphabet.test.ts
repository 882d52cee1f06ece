import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAlphabetFile } from '../../../src/games/letters/alphabets.js';
import { letterOf } from '../../../src/games/letters/rules/alphabet.js';
import { shippedPath } from '../../../src/storage/install.js';
import { home, teabreak } from '../../support/command.js';
import { ENGLISH } from './support.js';

const TEXT = readFileSync(shippedPath('levels', 'letters', 'en.txt'), 'utf8');

function saved(content: string | Buffer): string {
  const path = join(home(), 'mine.txt');
  writeFileSync(path, content);
  return path;
}

const read = (content: string | Buffer) => readAlphabetFile(saved(content));

test('a word has its sounds, and is an example of the letter that it begins with', () => {
  const { level } = read(`${TEXT}\n[sounds]\nzh | zhuh [[Z]] /ʒ/\n[words]\nKuzhe | owl | k u zh e=-`);
  expect(level!.words.at(-1)!.parts).toEqual([
    { letters: 'K', sound: letterOf(ENGLISH, 'k')!.sound },
    { letters: 'u', sound: letterOf(ENGLISH, 'u')!.sound },
    { letters: 'zh', sound: { text: 'zhuh', phonemes: 'Z', ipa: 'ʒ' } },
    { letters: 'e', sound: undefined },
  ]);
  expect(letterOf(level!, 'K')!.examples.at(-1)).toEqual({ word: 'Kuzhe', picture: 'owl' });
});

test.each([
  ['Windows line ends and a BOM', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['tabs and indents', TEXT.replace(/ +\| /g, '\t|\t').replaceAll('\n', ' \n  ')],
  ['commas in its lists', TEXT.replace('A S M T', 'A, S,M, T').replace('bd pq', 'bd, pq')],
  ['capitals in its headings', TEXT.replace('[letters]', '[ Letters ]').replace('voice:', 'Voice :')],
])('a file with %s is the same alphabet', (_, content) => {
  expect(read(content).level).toEqual(ENGLISH);
});

test.each([
  [/^B b /m, 'B d ', 'a capital and then its small letter'],
  [/^B b .*/m, 'B b | B | buh | ball', 'letter | name | sound | word | picture'],
  [/^B b .*/m, 'B b | B | buh [[b | ball | ball', 'any phonemes'],
  [/^B b .*/m, 'B b | B | buh | owl | ball', '"owl" has no B'],
  [/^B b .*/m, 'B b | B | buh | ball | bawl', 'no picture "bawl". There are: ant, apple'],
  [/^B b .*/m, 'B b | B | buh | ball | apple', 'A has this picture already'],
  [/^B b .*/m, 'A a | A | ah | axe | ball', 'A is in the alphabet already'],
  [/^voice:.*/m, 'voice: -w x', 'a language code'],
  [/^voice:/m, 'vioce:', 'no "vioce"'],
  [/^teaching order: A/m, 'teaching order: S', 'every letter once. Check: A S'],
  [/^look-alikes: bd/m, 'look-alikes: bdp', 'pairs of letters'],
  [/^look-alikes: bd/m, 'look-alikes: bж', '"ж" is not in this alphabet'],
  [/^keyboard: Q/m, 'keyboard: Q ', 'three rows'],
  [/^cat +\|.*/m, 'cat | cat | c a', 'spell "ca"'],
  [/^cat +\|.*/m, 'cat | cat | c at', 'no sound "at"'],
  [/^find letter:.*/m, 'find letter: Find {leter}.', 'can hold {letter}'],
  [/^praise: Splendid!/m, 'prase: Splendid!', 'no phrase "prase"'],
  [/^praise: Splendid!/m, 'Splendid!', 'needs a colon'],
  [/^praise: Splendid!/m, 'praise: \x1b[2J', 'control character'],
  [/^\[respellings\]/m, '[spellings]', 'no section [spellings]'],
])('%s written as %j is one mistake, on its line', (pattern, wrong, message) => {
  const line = TEXT.slice(0, TEXT.search(pattern)).split('\n').length;
  const { level, problems } = read(TEXT.replace(pattern, wrong));
  expect([level, problems]).toEqual([
    null,
    [{ line, column: expect.any(Number), message: expect.stringContaining(message) }],
  ]);
});

test.each([
  [/^code:.*\n/m, '[alphabet]', '"code:" is missing'],
  [/^how many:.*\n/m, '[phrases]', 'missing: how many'],
  [/^7 .*\n/m, '[numbers]', 'missing: 7'],
  [/^He bent.*\n/m, '[story]', 'This has 19 lines'],
])('without %s, the heading %s is marked', (pattern, heading, message) => {
  const { lines, problems } = read(TEXT.replace(pattern, ''));
  expect(problems.map(({ line, message }) => [lines[line - 1], message])).toEqual([
    [heading, expect.stringContaining(message)],
  ]);
});

test('a script that cannot be drawn, an old code page and a huge file are each named', () => {
  const first = (content) => read(content).problems[0].message;
  expect(
    read(TEXT.replace(/^Z z .*/m, 'Ω ω | ωμέγα | o | ώρα ω | zebra'))
      .problems.map(({ message }) => message)
      .join(),
  ).toContain('cannot draw Ω');
  expect(first(Buffer.from(TEXT.replace('name: English', 'name: Español'), 'latin1'))).toContain(
    'Save the file as UTF-8',
  );
  expect(first(TEXT.repeat(10))).toContain('at most 32000 characters');
});

test('whatever is cut out of a file, it gives an alphabet or mistakes', () => {
  fc.assert(
    fc.property(
      fc.nat(TEXT.length),
      fc.nat(400),
      fc.constantFrom('', '|', '\n', '=', ':', '[', '😀'),
      (from, length, filler) => {
        const { level, problems } = read(TEXT.slice(0, from) + filler + TEXT.slice(from + length));
        expect(level === null).toBe(problems.length > 0);
      },
    ),
  );
});

test('level check passes an alphabet, and points at a mistake', async () => {
  const good = await teabreak(['level', 'check', saved(TEXT)]);
  expect([good.status, good.stdout]).toEqual([
    0,
    expect.stringContaining('no mistakes; English, with 26 letters'),
  ]);
  const bad = await teabreak(['level', 'check', saved(TEXT.replace('voice: en', 'voice: English'))]);
  expect([bad.status, bad.stdout]).toEqual([
    1,
    expect.stringMatching(/mine\.txt:7:8: .*\n {2}voice: English\n {9}\^\n.*invalid, 1 mistake/),
  ]);
});

test('a dash marks a silent letter as a hyphen does', () => {
  const { level } = read(`${TEXT.replace(/huh .*\//, '–')}\n[words]\nkite | owl | k i t e=—`);
  expect([letterOf(level!, 'H')!.sound, level!.words.at(-1)!.parts[3].sound]).toEqual([undefined, undefined]);
});

test('the pictures are listed once, however many are wrong', () => {
  const { problems } = read(TEXT.replace(/\| (pig|sun)$/gm, '| $1s'));
  expect(problems.map(({ message }) => message.includes('zebra'))).toEqual([true, false, false, false]);
});
