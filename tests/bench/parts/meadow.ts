import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { home } from '../../support/command.js';

/** Flat ground under this scenery, repeated, with the flag at its end. */
export function level(scenery: string[], repeats: number) {
  const path = join(home(), 'bench.txt');
  const rows = scenery.map((row) => `        ${row.repeat(repeats)}`);
  writeFileSync(
    path,
    [...rows.slice(0, -1), `  @${rows.at(-1)!.slice(3)} F`, '#'.repeat(rows[0].length + 4)].join('\n'),
  );
  return path;
}

export const MEADOW = [
  '        c c c           ',
  '       xxxxxxX          ',
  ' '.repeat(24),
  ' '.repeat(24),
  ' T   b        c  t   m  ',
];
