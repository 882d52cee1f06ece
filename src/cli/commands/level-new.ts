import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { freshSeed } from '../../arcade/seeds.js';
import { generateLevel } from '../../games/dots/rules/generator/generate.js';
import { anyRecipe } from '../../games/dots/rules/generator/recipes.js';
import { starterLevel } from '../../games/hop/rules/levels/starter.js';
import { Failure, UsageFailure } from '../../core/failure.js';
import { finished } from '../../core/sliced.js';
import { writeAtomically } from '../../storage/files.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';

export function newLevel(
  { output }: Context,
  path: string,
  options: { dots?: boolean; seed?: string },
): void {
  const { dots, seed = freshSeed() } = options;
  if (!dots && options.seed !== undefined) throw new UsageFailure('--seed needs --dots.');
  if (existsSync(path)) throw new Failure(`${path} already exists. Choose another name.`);
  const text = dots ? finished(generateLevel(anyRecipe(seed))) : starterLevel(printable(parse(path).name));
  writeAtomically(path, text, 'umask');
  output.lines(
    printable(
      dots
        ? `Wrote ${path} from the seed ${seed}. To play it: teabreak dots ${path}`
        : `Wrote ${path}. To play it while you edit: teabreak hop ${path} --watch`,
    ),
  );
}
