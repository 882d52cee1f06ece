import type { Plugin } from 'vitest/config';

const NAMED_IMPORT = /^import (\{.*\}) from ("\..*");$/gm;

/**
 * Vitest turns each use of an imported name into a call of a getter, which slows the inner loops of the games and the
 * synthesizer. This plugin reads each name once, as the source file loads:
 *
 *     import { lerp, noise as hash } from './x.js';
 *     import * as imported0 from './x.js'; const { lerp, noise: hash } = imported0;
 *
 * The two mean the same while the source has no import cycle and exports no variable, as structure.test.ts checks.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  transform: {
    filter: { id: 'src/**' },
    handler: (code) => ({
      code: code.replace(
        NAMED_IMPORT,
        (_, names, path, at) =>
          `import * as imported${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = imported${at};`,
      ),
      // Every line stays where it was.
      map: null,
    }),
  },
};
