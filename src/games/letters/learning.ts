import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import { KnowledgeSchema, noKnowledge, stickersOf } from './rules/knowledge.js';

const LearningSchema = v.object({ letters: KnowledgeSchema, digits: KnowledgeSchema });

export type Learning = v.InferOutput<typeof LearningSchema>;

export const LEARNING_FORMAT: Format<Learning> = {
  folder: 'data',
  name: 'letters-learning.json',
  version: 1,
  schema: LearningSchema,
  collections: ['*.symbols', '*.mixUps'],
  empty: () => ({ letters: noKnowledge(), digits: noKnowledge() }),
};

/** The letters and digits whose stickers have been earned. */
export const allStickers = ({ letters, digits }: Learning): string[] => [letters, digits].flatMap(stickersOf);
