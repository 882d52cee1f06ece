import type { Problem } from '../../../arcade/rules/level-text.js';
import { counted } from '../../../core/words.js';
import type { Alphabet, Phrase } from './alphabet.js';
import { AlphabetText, split, wordsIn, type Field } from './alphabet-text.js';
import { PHRASES } from './phrase-keys.js';
import { BLANK } from './phrases.js';
import { readLetters, readPictures, readWords, type Art } from './read-letters.js';
import { DIGITS, pairOf, symbolOf } from './symbols.js';

export const MOST_CHARACTERS = 32_000;
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/i;

const HEADER_KEYS = [
  'code',
  'name',
  'voice',
  'teaching order',
  'look-alikes',
  'never together',
  'turnable',
  'keyboard',
  'story letters',
];
const KEYBOARD = { rows: 3, mostKeys: 12 };
export const STORY = { verses: 5, lines: 4, longestLine: 34, letters: 9 };
const LONGEST_PHRASE = 80;
/** Children mix these up in every language. */
const LOOK_ALIKE_DIGITS = '69';

type Header = Omit<Alphabet, 'letters' | 'numbers' | 'words' | 'phrases' | 'story' | 'respellings'>;

function readHeader(file: AlphabetText, capitals: string): Header {
  const values = new Map<string, Field>();
  for (const [key, value] of file.entries('alphabet')) {
    if (!HEADER_KEYS.includes(key.text))
      file.report(key, `There is no "${key.text}". There are: ${HEADER_KEYS.join(', ')}.`);
    else if (values.has(key.text)) file.report(key, `"${key.text}" is given twice.`);
    else if (value.text !== '') values.set(key.text, value);
  }
  const tag = (key: string): string | undefined => {
    const field = values.get(key);
    if (field && !LANGUAGE_TAG.test(field.text)) file.report(field, 'Write a language code, as in: pt-BR');
    return field?.text;
  };
  const needed = (key: string, value?: string): string =>
    value ?? file.reportLack('alphabet', `"${key}:" is missing.`) ?? '';
  /** The value's groups of letters. With no letters to go by, every one would be reported. */
  const groups = (key: string): Field[] | undefined => {
    const fields = values.has(key) ? wordsIn(values.get(key)!) : undefined;
    for (const field of capitals ? (fields ?? []) : []) {
      const strangers = [...field.text].filter((character) => !capitals.includes(symbolOf(character)));
      for (const stranger of new Set(strangers)) file.report(field, `"${stranger}" is not in this alphabet.`);
    }
    return fields;
  };
  const lettersIn = (fields: Field[] = []): string => fields.map(({ text }) => text).join('');
  const pairs = (key: string): string[] =>
    (groups(key) ?? []).map((field) => {
      const [one, other, extra] = field.text;
      if (!other || extra || one === other) file.report(field, 'Write pairs of letters, as in: bd pq');
      return pairOf(one, other);
    });
  const withEveryLetter = (key: string): string[] | undefined => {
    const rows = groups(key)?.map(({ text }) => [...text].map(symbolOf).join(''));
    const odd = rows && [...capitals].filter((capital) => rows.join('').split(capital).length !== 2);
    if (odd?.length) file.report(values.get(key)!, `This needs every letter once. Check: ${odd.join(' ')}`);
    return rows;
  };

  const across = Math.ceil(capitals.length / KEYBOARD.rows);
  const keyboard =
    withEveryLetter('keyboard') ?? [0, 1, 2].map((row) => capitals.slice(row * across, (row + 1) * across));
  const isTooWide = keyboard.some(({ length }) => length > KEYBOARD.mostKeys);
  if (values.has('keyboard') && (keyboard.length !== KEYBOARD.rows || isTooWide))
    file.report(values.get('keyboard')!, `Write three rows of at most ${KEYBOARD.mostKeys} keys.`);
  const storyLetters = lettersIn(groups('story letters')) || capitals.slice(0, STORY.letters);
  if (values.has('story letters') && storyLetters.length !== STORY.letters)
    file.report(values.get('story letters')!, `The story needs ${STORY.letters} letters.`);
  const code = needed('code', tag('code'));
  return {
    code: code.toLowerCase(),
    name: needed('name', values.get('name')?.text),
    voice: tag('voice') ?? code,
    capitals,
    teachingOrder: withEveryLetter('teaching order')?.join('') ?? capitals,
    lookAlikes: [...pairs('look-alikes'), LOOK_ALIKE_DIGITS],
    neverTogether: pairs('never together'),
    turnable: lettersIn(groups('turnable')),
    keyboard,
    storyLetters,
  };
}

function readNumbers(file: AlphabetText): string[] {
  const rows = file.table('numbers', 'digit | what its picture shows');
  rows.forEach(([digit], index) => {
    if (!/^\d$/.test(digit.text)) file.report(digit, 'Write one digit, from 0 to 9.');
    else if (rows.findIndex(([other]) => other.text === digit.text) < index)
      file.report(digit, `${digit.text} is given twice.`);
  });
  const numbers = [...DIGITS].map((digit) => rows.find(([{ text }]) => text === digit)?.[1].text ?? '');
  const missing = [...DIGITS].filter((_, index) => numbers[index] === '');
  if (missing.length > 0) file.reportLack('numbers', `These digits are missing: ${missing.join(' ')}`);
  return numbers;
}

function checkWording(file: AlphabetText, wording: Field, blanks: readonly string[]): void {
  const allowed = blanks.map((blank) => `{${blank}}`).join(' and ') || 'no blanks';
  if (wording.text === '' || wording.text.length > LONGEST_PHRASE)
    file.report(wording, `A phrase has 1 to ${LONGEST_PHRASE} characters.`);
  const rest = wording.text.replace(BLANK, (whole, name: string) =>
    blanks.includes(name) ? ' '.repeat(whole.length) : whole,
  );
  const stray = rest.search(/[{}]/);
  if (stray >= 0)
    file.report({ ...wording, column: wording.column + stray }, `This phrase can hold ${allowed}.`);
}

function readPhrases(file: AlphabetText): Alphabet['phrases'] {
  const blanks = new Map<string, readonly string[]>(Object.entries(PHRASES));
  const phrases: Record<string, Phrase[]> = {};
  for (const [key, value] of file.entries('phrases')) {
    if (!blanks.has(key.text)) {
      file.report(key, `There is no phrase "${key.text}". The name before the colon stays in English.`);
      continue;
    }
    const [shown, said, extra] = split(value, '|');
    if (extra) file.report(extra, 'Write a phrase, and after one | the way to say it.');
    for (const wording of said ? [shown, said] : [shown]) checkWording(file, wording, blanks.get(key.text)!);
    (phrases[key.text] ??= []).push({ shown: shown.text, said: said?.text });
  }
  const missing = [...blanks.keys()].filter((key) => !phrases[key]);
  if (missing.length > 0) file.reportLack('phrases', `These phrases are missing: ${missing.join(', ')}.`);
  return phrases as Alphabet['phrases'];
}

function readStory(file: AlphabetText): string[][] {
  const rows = file.rows('story');
  const { verses, lines, longestLine } = STORY;
  for (const row of rows)
    if (row.text.length > longestLine)
      file.report(row, `A line of the story has at most ${longestLine} characters.`);
  if (rows.length !== verses * lines)
    file.reportLack(
      'story',
      `The story is ${verses} verses of ${lines} lines. This has ${counted(rows.length, 'line')}.`,
    );
  return Array.from({ length: verses }, (_, verse) =>
    rows.slice(verse * lines, (verse + 1) * lines).map(({ text }) => text),
  );
}

/** The alphabet in a file's text, or else all the file's mistakes, in the order of its lines. */
export function readAlphabet(text: string, art: Art): { level: Alphabet | null; problems: Problem[] } {
  if (text.length > MOST_CHARACTERS) {
    const message = `An alphabet has at most ${MOST_CHARACTERS} characters.`;
    return { level: null, problems: [{ line: 1, column: 1, message }] };
  }
  const file = new AlphabetText(text);
  // Text in another encoding has lost its letters, and whatever else could be said of it would mislead.
  if (text.includes('\uFFFD') && file.problems.length > 0) return { level: null, problems: file.problems };
  const letters = readLetters(file, art);
  // A letter whose line is broken would be reported again wherever it is used.
  const areLettersWhole = file.problems.length === 0 || letters.length === file.rows('letters').length;
  if (areLettersWhole) readPictures(file, letters, art);
  const alphabet: Alphabet = {
    ...readHeader(file, areLettersWhole ? letters.map(({ capital }) => capital).join('') : ''),
    letters,
    words: areLettersWhole ? readWords(file, letters, art) : [],
    numbers: readNumbers(file),
    phrases: readPhrases(file),
    story: readStory(file),
    respellings: file.table('respellings', 'as written | as said').map(([from, to]) => [from.text, to.text]),
  };
  const problems = file.problems.toSorted((one, other) => one.line - other.line || one.column - other.column);
  return { level: problems.length === 0 ? alphabet : null, problems };
}
