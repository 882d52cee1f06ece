import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { largeDots, smallDots } from '../../../src/games/letters/art/dot-font.js';
import { canDraw } from '../../../src/games/letters/art/letter.js';
import { info } from '../../../src/games/letters/info.js';
import { currentQuestion, REWARD_MS } from '../../../src/games/letters/rules/lesson.js';
import { lessonText } from '../../../src/games/letters/rules/questions.js';
import { lettersOf, planSpelling } from '../../../src/games/letters/rules/spelling.js';
import { home } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { ENGLISH } from './support.js';

/** Plays My name to its end, and returns the letters that were asked for. */
async function spell(player: string) {
  writeFileSync(join(home(), 'settings.json'), JSON.stringify({ player }));
  const game = await offlineGame(info, { speech: true });
  game.host.play(game.host.newSetup('name'));
  game.wait(0);
  const [opening, { state }] = [game.text().replace(/\s+/g, ' '), game.host.round!];
  let spelt = '';
  for (let question; (question = currentQuestion(state)); spelt += question.wanted) {
    game.send('x', { text: question.wanted });
    game.wait(400);
    game.wait(REWARD_MS);
  }
  game.wait(500);
  return { ...game, opening, spelt };
}

test.each([
  ['Zoë', 'Zoë'],
  ['Zoe\u0308', 'Zoë'],
  ['Søren', 'Søren'],
  ['Łukasz', 'Łukasz'],
  ['Anne-Marie', 'AnneMarie'],
  ['Nguyễn Đức', 'NguyễnĐức'],
  ['D’Arcy-Lou 7', 'DArcyLou'],
])('%s is spelt as %s, and the tree says the name', async (name, letters) => {
  const game = await spell(name);
  expect(game.spelt).toBe(letters);
  expect(game.said[0]).toContain(`your name, ${name}!`);
  expect(game.said.filter((sentence) => sentence.includes('your name'))).toHaveLength(1);
  expect(game.said.at(-1)).toContain(`That spells ${name}.`);
});

test('Миша is spelt with the Russian alphabet and its voice, whatever the language', async () => {
  const { spelt, said } = await spell('Миша');
  expect([spelt, said[0]]).toEqual(['Миша', expect.stringMatching(/Миша! Найди букву эм/)]);
});

test('a letter that the alphabet lacks is not named by its voice', async () => {
  const { said } = await spell('Øy');
  expect(said.slice(0, 2)).toEqual(["Let's spell your name, Øy! Find this letter.", 'Well done!']);
});

test.each([
  ['美咲', 'cannot draw 美'],
  ['Ana Ελένη', 'cannot draw Ε λ'],
  ['ليلى', 'cannot draw'],
  ['42', 'no letters'],
  ['', 'Add your name'],
])('for %j the parent is told why, and a word is spelt', async (name, reason) => {
  const { opening, spelt } = await spell(name);
  expect(opening).toContain(reason);
  expect([...ENGLISH.letters, ...ENGLISH.words].map(({ word }) => word)).toContain(spelt);
});

test('a letter is not offered beside itself without the accent', () => {
  for (const seed of 'abcdefghijklmnopqrst')
    expect(planSpelling(ENGLISH, ['ë'], seed)[0].choices).not.toContain('e');
});

test('a name of ligatures is cut to the length of a lesson', () => {
  expect(lettersOf('ﬃ'.repeat(16))).toHaveLength(16);
});

test('a lesson with a letter that the fonts lack shows it as text', async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: 'name', seed: 'a', level: lessonText(planSpelling(ENGLISH, ['ĸ'], 'a')) });
  game.wait(1000);
  expect(game.text()).toContain('ĸ');
});

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));

test('the letters of Europe and Vietnam can be drawn', () => {
  const all = [
    ...range(0xc0, 0x17e),
    ...range(0x218, 0x21b),
    ...range(0x400, 0x45f),
    ...range(0x1ea0, 0x1ef9),
  ];
  const letters = all.flatMap(lettersOf).concat([...'ҐґӘәҒғҚқҢңӨөҰұҮүҺһƏə']);
  // Greenlandic gave up ĸ in 1973.
  expect(letters.filter((letter) => !canDraw(letter))).toEqual(['ĸ']);
});

test('whatever letter has strokes has even rows of dots too', () => {
  for (const character of range(0x20, 0x2030).filter(canDraw))
    for (const rows of [
      smallDots(character),
      largeDots({ character }),
      largeDots({ character, isOnLine: true }),
    ])
      expect([character, new Set(rows.map(({ length }) => length)).size, rows.join().includes('#')]).toEqual([
        character,
        1,
        true,
      ]);
});
