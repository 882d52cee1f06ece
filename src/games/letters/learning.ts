import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import { FIRST_LANGUAGE } from './alphabets.js';
import type { Alphabet } from './rules/alphabet.js';
import { KnowledgeSchema, noKnowledge, stickersOf } from './rules/knowledge.js';

const LearningSchema = v.object({ letters: KnowledgeSchema, digits: KnowledgeSchema });

export type Learning = v.InferOutput<typeof LearningSchema>;

/** Each language has a file of its own. */
export const learningFormat = (code: string): Format<Learning> => ({
  folder: 'data',
  name: code === FIRST_LANGUAGE ? 'letters-learning.json' : `letters-learning-${code}.json`,
  version: 1,
  schema: LearningSchema,
  collections: ['*.symbols', '*.mixUps'],
  empty: () => ({ letters: noKnowledge(), digits: noKnowledge() }),
});

/** The letters and digits whose stickers have been earned, in the alphabet's order. */
export const allStickers = ({ capitals }: Alphabet, { letters, digits }: Learning): string[] => [
  ...[...capitals].filter((capital) => stickersOf(letters).includes(capital)),
  ...stickersOf(digits),
];
