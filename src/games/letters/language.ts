import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import { levelIn } from '../../arcade/level-file.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { PLAYED_FORMAT, PlayHistory } from '../../arcade/stores/play-history.js';
import { orElse, UsageFailure } from '../../core/failure.js';
import { preferredLanguages, tagOf } from '../../core/locale.js';
import type { Format } from '../../storage/format.js';
import { FIRST_LANGUAGE, readAlphabetFile, shippedAlphabet, shippedCodes } from './alphabets.js';
import { learningFormat } from './learning.js';
import type { Alphabet } from './rules/alphabet.js';
import { LANGUAGE_TAG } from './rules/read-alphabet.js';

type Files = Pick<GameContext, 'store'>;

const LanguageSchema = v.object({
  /** The code of a shipped alphabet, or the same as `file`. */
  language: v.optional(v.string()),
  /** The absolute path of the player's own alphabet. It stays on offer while another is in use. */
  file: v.optional(v.string()),
});

export const LANGUAGE_FORMAT: Format<v.InferOutput<typeof LanguageSchema>> = {
  folder: 'data',
  name: 'letters-language.json',
  version: 1,
  schema: LanguageSchema,
  empty: () => ({}),
};

interface Loaded {
  /** What `LanguageSchema` stores. */
  language: string;
  alphabet: Alphabet;
  choices: Setup['choices'];
}

export const shippedChoices = (code: string): Setup['choices'] =>
  code === FIRST_LANGUAGE ? undefined : { language: code };

function load(language: string): Loaded {
  if (LANGUAGE_TAG.test(language))
    return { language, alphabet: shippedAlphabet(language), choices: shippedChoices(language) };
  const file = readAlphabetFile(language);
  const alphabet = levelIn(file);
  // Comments stay behind, since a round's code is sent to friends.
  const text = file.lines.filter((line) => !/^\s*(;|$)/.test(line)).join('\n');
  return { language, alphabet, choices: { language: alphabet.code, alphabet: text } };
}

/** The shipped alphabet for a language tag, such as `de` for `de-AT`. */
const shippedFor = (tag: string): string | undefined =>
  shippedCodes().find((code) => code === tag.toLowerCase().split('-')[0]);

/** Reads what `--language` names, and returns what makes it a player's. Throws a Failure that lists any mistakes. */
export function readLanguage(asked: string): (files: Files) => void {
  // The ending of `de_AT.UTF-8` is an encoding, and that of `de.txt` is not.
  const tag = tagOf(asked);
  const isCode = LANGUAGE_TAG.test(tag) && !/\.(?!utf|iso|koi|cp)/i.test(asked);
  const code = isCode ? shippedFor(tag) : undefined;
  if (!code && (isCode || !/[./\\]/.test(asked)) && !existsSync(asked))
    throw new UsageFailure(
      `There is no alphabet "${asked}". Give one of ${shippedCodes().join(', ')}, or a file of your own.`,
    );
  const file = code ? undefined : resolve(asked);
  if (file) levelIn(readAlphabetFile(asked));
  return (files) =>
    files
      .store(LANGUAGE_FORMAT)
      .updateOrRemember((old) => ({ language: code ?? file, file: file ?? old.file }));
}

/** One player's language. */
export class PlayerLanguage {
  private loaded: Loaded;

  /** `report` is told if the stored alphabet cannot be read. Another then stands in, and the choice stays. */
  constructor(
    private readonly files: Files,
    private readonly report: (notice: string) => void = () => {},
  ) {
    const { language } = files.store(LANGUAGE_FORMAT).read();
    this.loaded = (language ? this.tryLoading(language) : undefined) ?? load(this.firstLanguage());
  }

  get alphabet(): Alphabet {
    return this.loaded.alphabet;
  }

  /** What a new round's setup holds, from which `alphabetOf` gives the alphabet back. */
  get choices(): Setup['choices'] {
    return this.loaded.choices;
  }

  /** Keeps the language that the locale gave, so that another terminal's locale does not change it. */
  keep(): void {
    const store = this.files.store(LANGUAGE_FORMAT);
    if (!store.read().language) store.updateOrRemember((old) => ({ ...old, language: this.loaded.language }));
  }

  /** Changes to the next language: the shipped ones, and then the player's own file. */
  next(): void {
    const store = this.files.store(LANGUAGE_FORMAT);
    const { file } = store.read();
    const all = [...shippedCodes(), ...(file ? [file] : [])];
    const following = all[(all.indexOf(this.loaded.language) + 1) % all.length];
    this.loaded = this.tryLoading(following) ?? load(all[0]);
    store.updateOrRemember((old) => ({ ...old, language: this.loaded.language }));
  }

  private tryLoading(language: string): Loaded | undefined {
    return orElse(
      () => load(language),
      ({ message }) => void this.report(`Your alphabet cannot be used. ${message.split('\n')[0]}`),
    );
  }

  /** Whoever played before there were languages goes on with the letters, stickers and saves that they have. */
  private firstLanguage(): string {
    const { letters, digits } = this.files.store(learningFormat(FIRST_LANGUAGE)).read();
    const games = new PlayHistory(this.files.store(PLAYED_FORMAT)).games();
    const hasPlayed = letters.rounds + digits.rounds > 0 || games.includes('letters');
    return (hasPlayed ? undefined : preferredLanguages().map(shippedFor).find(Boolean)) ?? FIRST_LANGUAGE;
  }
}
