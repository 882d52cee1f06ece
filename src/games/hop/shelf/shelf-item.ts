import { orElse } from '../../../core/failure.js';
import { printable } from '../../../terminal/printable.js';
import { readLevelFile } from '../level-file.js';
import type { OwnLevel } from '../own-levels.js';
import type { Level } from '../rules/level.js';
import { readDraft } from '../rules/levels/read.js';
import type { SharedLevel } from './level-code.js';
import { headerOf } from './rules/shared-text.js';

/** A level in a list. */
export interface ShelfItem {
  name: string;
  author: string;
  text: string;
  reading(): Reading;
}

interface Reading {
  /** Missing if it cannot be played. */
  level?: Level;
  /** What there is to draw, mistakes or not. */
  picture?: Level;
  problem?: string;
}

function readFile({ path, text }: OwnLevel): Reading {
  const { level, problems } = readLevelFile(path);
  if (level) return { level, picture: level };
  const problem = printable(`Line ${problems[0].line}: ${problems[0].message}`);
  return { picture: readDraft(text, true).level ?? undefined, problem };
}

/** Its map is read only when it comes into sight, so a long shelf opens as fast as a short one. */
export function ownItem(own: OwnLevel): ShelfItem & OwnLevel {
  let reading: Reading | undefined;
  const read = (): Reading =>
    orElse(
      () => readFile(own),
      ({ message }) => ({ problem: message }),
    );
  return { ...own, reading: () => (reading ??= read()) };
}

export function sharedItem({ text, level }: SharedLevel): ShelfItem {
  const author = printable(headerOf(text, 'author'));
  return { name: level.name, author, text, reading: () => ({ level, picture: level }) };
}
