import { test } from 'vitest';
import { COMMANDS, expectNoChange, SCREENS } from './shell-commands.js';

test.each(Object.entries(SCREENS))('on %s, no command of the whole corpus changes anything', (_, keys) => {
  expectNoChange(keys, COMMANDS);
});
