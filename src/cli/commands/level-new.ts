import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { starterLevel } from '../../games/hop/rules/levels/starter.js';
import { Failure } from '../../core/failure.js';
import { writeAtomically } from '../../storage/files.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';

export function newLevel({ output }: Context, path: string): void {
  if (existsSync(path)) throw new Failure(`${path} already exists. Choose another name.`);
  writeAtomically(path, starterLevel(printable(parse(path).name)), 'umask');
  output.lines(
    `Wrote ${printable(path)}. To play it while you edit: teabreak hop ${printable(path)} --watch`,
  );
}
