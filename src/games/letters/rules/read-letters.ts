import { beginsWith, type AlphabetLetter, type Spoken, type Word, type WordPart } from './alphabet.js';
import { split, wordsIn, type AlphabetText, type Field } from './alphabet-text.js';
import { symbolOf } from './symbols.js';

/** What the game can draw. Rules know no art, so the reader is told. */
export interface Art {
  pictures: readonly string[];
  canDraw(character: string): boolean;
}

/** A lesson needs enough letters to choose among, and a heap must fit the smallest window. */
export const LETTER_COUNT = { least: 12, most: 33 };
/** A card's caption has room for this many characters of a word, and a heap for this many letters to build. */
const LONGEST = { example: 14, word: 8 };
const SILENT = '-';
const SPOKEN = /^([^[\]/]*[^[\]/ ]) *(?:\[\[([^[\]]+)\]\])? *(?:\/([^/]+)\/)?$/;

function spokenIn(file: AlphabetText, field: Field): Spoken {
  const [, text, phonemes, ipa] = SPOKEN.exec(field.text) ?? [];
  if (text === undefined)
    file.report(field, 'Write text to read aloud, and then any phonemes, as in: shh [[S]] /ʃ/');
  return { text: text ?? field.text, ...(phonemes && { phonemes }), ...(ipa && { ipa }) };
}

const soundIn = (file: AlphabetText, field: Field): Spoken | undefined =>
  field.text === SILENT ? undefined : spokenIn(file, field);

function pictureIn(file: AlphabetText, field: Field, { pictures }: Art): string {
  const name = field.text.toLowerCase();
  if (pictures.includes(name)) return name;
  // The list is long, so only the first such mistake has it.
  const list = ` There are: ${pictures.join(', ')}.`;
  const isListed = file.problems.some(({ message }) => message.endsWith(list));
  file.report(field, `There is no picture "${field.text}".${isListed ? '' : list}`);
  return name;
}

function wordIn(file: AlphabetText, field: Field, most: number): string {
  if (field.text.length > most) file.report(field, `This word can have at most ${most} characters.`);
  return field.text;
}

function formsIn(file: AlphabetText, field: Field, art: Art): [capital: string, small: string] | undefined {
  const [capital, small, extra] = [...field.text.replaceAll(' ', '')];
  const isPair = small && !extra && small !== capital && capital.toLowerCase() === small;
  if (!isPair || symbolOf(small) !== capital)
    return file.report(field, 'Write a capital and then its small letter, as in: B b');
  if (!art.canDraw(capital) || !art.canDraw(small))
    file.report(field, `The game cannot draw ${capital}. It has Latin and Cyrillic letters.`);
  return [capital, small];
}

export function readLetters(file: AlphabetText, art: Art): AlphabetLetter[] {
  const letters: AlphabetLetter[] = [];
  for (const [forms, name, sound, word, picture] of file.table(
    'letters',
    'letter | name | sound | word | picture',
  )) {
    const [capital, small] = formsIn(file, forms, art) ?? [];
    if (!capital || !small) continue;
    const example = { word: wordIn(file, word, LONGEST.example), picture: pictureIn(file, picture, art) };
    const sharer = letters.find((other) => other.picture === example.picture);
    if (![...word.text].some((character) => symbolOf(character) === capital))
      file.report(word, `"${word.text}" has no ${capital} in it.`);
    if (letters.some((other) => other.capital === capital)) {
      file.report(forms, `${capital} is in the alphabet already.`);
      continue;
    }
    if (sharer) file.report(picture, `${sharer.capital} has this picture already.`);
    const spoken = { name: spokenIn(file, name), sound: soundIn(file, sound) };
    letters.push({ capital, small, ...spoken, ...example, examples: [example] });
  }
  const { least, most } = LETTER_COUNT;
  const { length } = file.rows('letters');
  if (length < least || length > most)
    file.reportLack('letters', `An alphabet has ${least} to ${most} letters, and this has ${length}.`);
  return letters;
}

/** Adds the rows of [pictures] to the examples of the letters that they begin with. */
export function readPictures(file: AlphabetText, letters: AlphabetLetter[], art: Art): void {
  for (const [word, picture] of file.table('pictures', 'word | picture')) {
    const letter = letters.find(({ capital }) => beginsWith(word.text, capital));
    const example = { word: wordIn(file, word, LONGEST.example), picture: pictureIn(file, picture, art) };
    if (letter) letter.examples.push(example);
    else file.report(word, `"${word.text}" begins with no letter of this alphabet.`);
  }
}

/** Each letter's sound under its small form, and the further ones of [sounds] under their names. */
function readSounds(file: AlphabetText, letters: AlphabetLetter[]): Map<string, Spoken | undefined> {
  const sounds = new Map(letters.map(({ small, sound }) => [small, sound])).set(SILENT, undefined);
  for (const [name, sound] of file.table('sounds', 'name | sound')) {
    const key = name.text.toLowerCase();
    if (sounds.has(key)) file.report(name, `There is a sound "${key}" already.`);
    else sounds.set(key, spokenIn(file, sound));
  }
  return sounds;
}

/** Reads [words]. One that begins with a letter's own sound also becomes an example of that letter. */
export function readWords(file: AlphabetText, letters: AlphabetLetter[], art: Art): Word[] {
  const sounds = readSounds(file, letters);
  const partIn = (field: Field): WordPart => {
    const [written, said = written] = split(field, '=');
    const key = said.text.toLowerCase();
    if (!sounds.has(key))
      file.report(said, `There is no sound "${key}". Add it to [sounds], or borrow one, as in: ck=k`);
    return { letters: written.text, sound: sounds.get(key) };
  };
  const words: Word[] = [];
  for (const [field, picture, listed] of file.table('words', 'word | picture | sounds', 1)) {
    const word = wordIn(file, field, LONGEST.word);
    const stranger = [...word].find((each) => !letters.some(({ capital }) => capital === symbolOf(each)));
    if (stranger || words.some((other) => other.word === word)) {
      file.report(field, stranger ? `"${stranger}" is not in this alphabet.` : 'This word is here already.');
      continue;
    }
    const parts = (listed ? wordsIn(listed) : [...word].map((text) => ({ ...field, text }))).map(partIn);
    const spelt = parts.map((each) => each.letters).join('');
    if (spelt.toLowerCase() !== word.toLowerCase())
      file.report(listed, `These sounds spell "${spelt}", and the word is "${word}".`);
    // The parts take the word's own capitals, as German nouns need.
    let at = 0;
    for (const each of parts) each.letters = word.slice(at, (at += each.letters.length));
    const example = { word, picture: pictureIn(file, picture, art) };
    words.push({ ...example, parts });
    const first = letters.find(({ capital }) => beginsWith(word, capital))!;
    const isNew = !first.examples.some((other) => other.picture === example.picture);
    if (isNew && first.sound && parts[0].sound === first.sound) first.examples.push(example);
  }
  return words;
}
