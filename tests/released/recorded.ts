import { readFileSync } from 'node:fs';

/** What commit 375a04d gave, or the commit in the file's name. These files are never edited or recorded again. */
export const recorded = (name: string) =>
  JSON.parse(readFileSync(new URL(`recorded/${name}.json`, import.meta.url), 'utf8'));
