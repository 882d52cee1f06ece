import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { levelIn, readFileWith, type LevelFile } from '../../arcade/level-file.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { Failure } from '../../core/failure.js';
import { shippedPath } from '../../storage/install.js';
import { DRAWINGS } from './art/drawings.js';
import { canDraw } from './art/letter.js';
import type { Alphabet } from './rules/alphabet.js';
import { readAlphabet } from './rules/read-alphabet.js';
import type { Art } from './rules/read-letters.js';

/** The language of every round, code and stored file that names none, since it was once the only one. */
export const FIRST_LANGUAGE = 'en';

const ART: Art = { pictures: Object.keys(DRAWINGS).sort(), canDraw };

/** A round names its alphabet by its code. One that is not shipped is carried whole, so that the round replays anywhere. */
const ChoicesSchema = v.object({
  language: v.optional(v.string(), FIRST_LANGUAGE),
  alphabet: v.optional(v.string()),
  /** The shipped alphabet that stands in, for a name in another script. */
  spelling: v.optional(v.string()),
});

export const shippedCodes = (): string[] =>
  readdirSync(shippedPath('levels', 'letters'))
    .flatMap((name) => /^(.+)\.txt$/.exec(name)?.[1] ?? [])
    .sort();

/** Throws a Failure only if the file cannot be read. */
export const readAlphabetFile = (path: string): LevelFile<Alphabet> =>
  readFileWith(path, (text) => readAlphabet(text, ART));

/** Each is read once, so that the next round can begin even after npx has removed the install. */
const shipped = new Map<string, Alphabet>();

export function shippedAlphabet(code: string): Alphabet {
  if (!shipped.has(code)) {
    if (!shippedCodes().includes(code)) throw new Failure('Its alphabet is from a newer teabreak.');
    shipped.set(code, levelIn(readAlphabetFile(shippedPath('levels', 'letters', `${code}.txt`))));
  }
  return shipped.get(code)!;
}

/** The alphabet of a round. It reads no file but a shipped one, so a stranger's setup is safe. */
export function alphabetOf({ choices = {} }: Setup): Alphabet {
  const chosen = v.safeParse(ChoicesSchema, choices);
  if (!chosen.success) throw new Failure('It holds something impossible.');
  const { language, alphabet, spelling } = chosen.output;
  if (spelling !== undefined || alphabet === undefined) return shippedAlphabet(spelling ?? language);
  const { level, problems } = readAlphabet(alphabet, ART);
  if (!level) throw new Failure(`Its alphabet cannot be read. ${problems[0].message}`);
  return level;
}
