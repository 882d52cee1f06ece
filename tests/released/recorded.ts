import { readFileSync } from 'node:fs';

/** What release 0.1.0 gave. These files are never edited or recorded again. */
export const recorded = (name: string) =>
  JSON.parse(readFileSync(new URL(`recorded/${name}.json`, import.meta.url), 'utf8'));
