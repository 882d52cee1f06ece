import * as v from 'valibot';
import { Count, numberFrom } from '../../arcade/rules/bounds.js';
import type { Format } from '../../storage/format.js';
import { FIRST_LANGUAGE } from './alphabets.js';
import type { Alphabet } from './rules/alphabet.js';
import { DateSchema, KnowledgeSchema, noKnowledge, stickersOf } from './rules/knowledge.js';

/** A sticker in the child's own picture. Its place is a share of the way across and down, so any window shows the same. */
const PlacedStickerSchema = v.object({
  symbol: v.string(),
  across: numberFrom(0, 1),
  down: numberFrom(0, 1),
});

const LearningSchema = v.object({
  letters: KnowledgeSchema,
  digits: KnowledgeSchema,
  /** The capitals that a parent has chosen, and the last day on which they hold. */
  week: v.optional(v.object({ letters: v.string(), lastDay: DateSchema })),
  roundsTraced: v.optional(Count, 0),
  /** From the lowest to the topmost. */
  picture: v.optional(v.array(PlacedStickerSchema), () => []),
});

export type PlacedSticker = v.InferOutput<typeof PlacedStickerSchema>;
export type Learning = v.InferOutput<typeof LearningSchema>;

/** Each language has a file of its own. */
export const learningFormat = (code: string): Format<Learning> => ({
  folder: 'data',
  name: code === FIRST_LANGUAGE ? 'letters-learning.json' : `letters-learning-${code}.json`,
  // All that format 2 adds has a default, so it needs no migration.
  version: 2,
  schema: LearningSchema,
  collections: ['*.symbols', '*.mixUps', '*.words', 'picture'],
  empty: () => ({ letters: noKnowledge(), digits: noKnowledge(), roundsTraced: 0, picture: [] }),
});

/** This week's letters in the order of teaching, or none once their week has passed. */
export const chosenLetters = ({ teachingOrder }: Alphabet, { week }: Learning, today: string): string =>
  week && today <= week.lastDay
    ? [...teachingOrder].filter((capital) => week.letters.includes(capital)).join('')
    : '';

/** The letters and digits whose stickers have been earned, in the alphabet's order. */
export const allStickers = ({ capitals }: Alphabet, { letters, digits }: Learning): string[] => [
  ...[...capitals].filter((capital) => stickersOf(letters).includes(capital)),
  ...stickersOf(digits),
];
