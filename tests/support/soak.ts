import { test } from 'vitest';

// `npm test` takes a part of each sweep. `npm run test:soak` runs every `*.sweep.test.ts` in full.

const isSoak = process.env.TEST_SOAK === 'true';

/** How often to try a costly property. */
export const runs = (all: number) => (isSoak ? all : Math.ceil(all / 8));

/** The cases of a costly sweep. */
export const cases = <T>(all: readonly T[], oneIn = 4) => all.filter((_, at) => isSoak || at % oneIn === 0);

/** For a test that is slow however it is cut. */
export const soakTest = test.runIf(isSoak);
