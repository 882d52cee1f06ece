import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../../src/audio/find-program.js';
import { speechArgs } from '../../../src/audio/speech.js';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { largeDots, smallDots } from '../../../src/games/letters/art/dot-font.js';
import { DRAWINGS, PLAIN_DRAWINGS } from '../../../src/games/letters/art/drawings.js';
import { drawWordPicture } from '../../../src/games/letters/art/word-picture.js';
import { beginsWith, exampleOf } from '../../../src/games/letters/rules/alphabet.js';
import { phraseSpeech, speechOf } from '../../../src/games/letters/rules/phrases.js';
import { DIGITS } from '../../../src/games/letters/rules/symbols.js';
import { blockGlyph } from '../../../src/graphics/block-font.js';
import { Canvas } from '../../../src/graphics/canvas.js';
import { boxOf } from '../../../src/graphics/geometry.js';
import { strokeGlyph } from '../../../src/graphics/stroke-font.js';
import { showCanvas } from '../../support/picture.js';

/** The letters whose word only holds them. No word begins with these, or in English none with the usual sound. */
const HELD = { en: 'X', es: 'ÑW', fr: '', de: 'ẞ', ru: 'ЪЫЬ' };

/** What eSpeak prints for a sound in some places, with the sound that a reader takes it for. */
const ALLOPHONES = {
  en: {},
  es: { B: 'b', D: 'd', Q: 'g', r: '**' },
  fr: { O: 'o' },
  de: {},
  ru: { A: 'a', I: 'i' },
};

/** What `espeak-ng -x` prints for speech, with the arguments that the game gives it. */
function transcribed(voice: string, speech): string {
  const args = speechArgs(speech, { program: 'espeak-ng', name: voice }, 1);
  return spawnSync('espeak-ng', ['-q', '-x', '--sep=_', ...args], { encoding: 'utf8' }).stdout;
}

/** The phonemes of each of several texts or sounds, from one run. Stress, length, softness and pauses are left out. */
function phonemesOf(alphabet, speeches): string[][] {
  const lines = transcribed(
    alphabet.voice,
    speeches.flatMap((speech) => [...speech, { text: '!\n\n' }]),
  );
  const all = lines
    .trim()
    .split(/\n+/)
    .map((line) =>
      line
        .replace(/@-|[',:;#!|]/g, '')
        .replace(/j(?=[au])/g, 'j_')
        .split(/[_ ]/)
        .filter(Boolean)
        .map((phoneme) => ALLOPHONES[alphabet.code][phoneme] ?? phoneme),
    );
  expect(all).toHaveLength(speeches.length);
  return all;
}

/** A consonant is taught with a faint vowel after it, since eSpeak gives most of them no sound alone. */
const withoutSchwa = (phonemes: string[]) =>
  phonemes.length > 1 && phonemes.at(-1) === '@' ? phonemes.slice(0, -1) : phonemes;

test('every drawing has a plain one', () => {
  expect(Object.keys(PLAIN_DRAWINGS).sort()).toEqual(Object.keys(DRAWINGS).sort());
});

describe.each(shippedCodes())('the alphabet %s', (code) => {
  const alphabet = shippedAlphabet(code);
  const { letters, words } = alphabet;

  test('has a large glyph for each mark in its headings', () => {
    const { title, praise, 'all found': won, 'new sticker': one, 'new stickers': more } = alphabet.phrases;
    const marks = [title, praise, won, one, more]
      .flat()
      .flatMap(({ shown }) => shown.match(/[^\p{L} ]/gu) ?? []);
    expect(marks.filter((mark) => !blockGlyph(mark) || strokeGlyph(mark).paths.length === 0)).toEqual([]);
  });

  test('has the code of its file', () => {
    expect(alphabet.code).toBe(code);
  });

  test.each([
    ['strokes', (character) => strokeGlyph(character).paths],
    ['large dots', (character) => largeDots({ character })],
    ['large dots on a line', (character) => largeDots({ character, isOnLine: true })],
    ['small dots', smallDots],
  ])('has a shape of its own for each letter in %s', (_, shapeOf) => {
    for (const form of ['capital', 'small']) {
      const shapes = letters.map((letter) => JSON.stringify(shapeOf(letter[form])));
      expect(shapes.filter((shape) => !/[#\d]/.test(shape))).toEqual([]);
      expect(new Set(shapes).size).toBe(letters.length);
    }
  });

  test.each([false, true])('has a picture of its own for each letter and digit; plain: %s', async (plain) => {
    const pictures = new Set();
    for (const symbol of alphabet.capitals + DIGITS) {
      const canvas = Object.assign(new Canvas(14, 7), { plain });
      drawWordPicture(canvas, exampleOf(alphabet, symbol)!.picture, boxOf(canvas.area));
      pictures.add(JSON.stringify((await showCanvas(canvas)).grid()));
    }
    expect(pictures.size).toBe(letters.length + DIGITS.length);
  });

  test('has a word that begins with each letter, wherever there is one', () => {
    const held = letters.filter(({ word, capital }) => !beginsWith(word, capital));
    expect(held.map(({ capital }) => capital).join('')).toBe(HELD[code]);
  });

  test('has enough words to build, each with a picture of its own', () => {
    expect(words.length).toBeGreaterThanOrEqual(code === 'en' ? 30 : 12);
    expect(new Set(words.map(({ picture }) => picture)).size).toBe(words.length);
  });

  test('calls each picture by one word, so that it has one first letter', () => {
    const examples = [...letters.flatMap(({ examples }) => examples), ...words];
    const names = new Map(examples.map(({ picture, word }) => [picture, word]));
    expect(examples.filter(({ picture, word }) => names.get(picture) !== word)).toEqual([]);
  });

  describe.skipIf(!findProgram(['espeak-ng']))('by espeak-ng', () => {
    const soundsOf = (sounds) =>
      phonemesOf(
        alphabet,
        sounds.map((sound) => [sound]),
      ).map(withoutSchwa);
    const saidOf = (examples) =>
      phonemesOf(
        alphabet,
        examples.map(({ word }) => speechOf(alphabet, word)),
      );

    test('each example has the sound that it teaches', () => {
      const examples = letters.flatMap(({ capital, sound, examples }) =>
        sound ? examples.map(({ word }) => ({ capital, sound, word })) : [],
      );
      const [sounds, said] = [soundsOf(examples.map(({ sound }) => sound)), saidOf(examples)];
      const wrong = examples.flatMap(({ capital, word }, index) => {
        const [sound, whole] = [sounds[index], said[index]].map((phonemes) => ` ${phonemes.join(' ')} `);
        const hasIt = beginsWith(word, capital) ? whole.startsWith(sound) : whole.includes(sound);
        return hasIt ? [] : `${capital} is${sound}and ${word} is${whole}`;
      });
      expect(wrong).toEqual([]);
    });

    test('the sounds of each word to build make that word', () => {
      const parts = words.map(({ parts }) => parts.flatMap(({ sound }) => sound ?? []));
      const [sounds, said] = [soundsOf(parts.flat()), saidOf(words)];
      expect(words.map(({ word }, index) => `${word}: ${said[index].join(' ')}`)).toEqual(
        words.map(({ word }, index) => `${word}: ${sounds.splice(0, parts[index].length).flat().join(' ')}`),
      );
    });

    test('no word, name or verse is read in another language', () => {
      const texts = [
        ...[...letters, ...words].map(({ word }) => word),
        ...alphabet.numbers,
        ...alphabet.story.flat(),
        ...Object.values(alphabet.phrases).flatMap((wordings) => wordings.map(({ shown }) => shown)),
      ];
      const speech = [
        ...speechOf(alphabet, texts.join('.\n').replace(/\{\w+\}/g, '')),
        ...letters.flatMap(({ name }) => [{ text: ', ' }, name]),
      ];
      // It marks such a word with that language's code, as in (en).
      expect(transcribed(alphabet.voice, speech).match(/\([a-z]{2}\)\S+/g)).toBeNull();
    });
  });
});

describe.skipIf(!findProgram(['espeak-ng']))('espeak-ng', () => {
  const english = shippedAlphabet('en');

  test('says tickle-tree', () => {
    expect(transcribed('en', speechOf(english, english.story[0][0]))).toMatch(/t_'I_k_@L_t_r_.i:/);
  });

  test.each([
    ['de', 'zwei Beeren', "b_'e:_R"],
    ['de', 'Uhu', 'u:.*h_'],
    ['ru', 'иглу', "^'I_g"],
    ['ru', 'солнце', "'o_n_ts"],
  ])('in %s says %s as %s', (code, text, phonemes) => {
    expect(transcribed(code, speechOf(shippedAlphabet(code), text))).toMatch(new RegExp(phonemes));
  });

  test('ends a German sentence at a letter that is also a Roman numeral', () => {
    expect(
      transcribed('de', [{ text: 'Das ist das V. Finde das A.' }])
        .trim()
        .split('\n'),
    ).toHaveLength(2);
  });

  test('does not read out the full stop after a sound', () => {
    const speech = [
      english.letters[0].sound!,
      { text: '. ' },
      ...phraseSpeech(english, 'first letter', { word: 'cat' }),
    ];
    expect(transcribed('en', speech)).toMatch(/^'a\s+k_'a_t/);
  });
});
