import { test } from 'vitest';
import { CASES } from './cases.js';
import { findProgram } from './programs.js';
import { SCENES } from './scenes.js';
import { Session } from './session.js';

const chosen = process.env.TERMINALS_SCENES?.split(',');

for (const testCase of CASES)
  test.concurrent(testCase.name, async ({ skip, onTestFinished }) => {
    const missing = ['Xvfb', 'openbox', 'xdotool', ...testCase.terminal.needs].filter(
      (need) => !findProgram(need),
    );
    if (missing.length > 0) {
      skip(testCase.isOptional === true, `no ${missing.join(', ')}`);
      throw new Error(`This needs ${missing.join(', ')}. .ci/run names Debian 12's packages.`);
    }
    const session = new Session(testCase);
    onTestFinished(() => session.desktop.close());
    try {
      await session.open();
      for (const scene of chosen ??
        Object.keys(SCENES).filter((name) => name !== 'long' || testCase.playsLong))
        await SCENES[scene](session);
    } catch (error) {
      throw new Error(`${(error as Error).message}\nThe whole screen is in ${session.saveScreen()}`, {
        cause: error,
      });
    }
  });
