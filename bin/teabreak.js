#!/usr/bin/env node
// Node 22.8 and later keep compiled code, in the system's temporary folder.
require('node:module').enableCompileCache?.();

// main.cjs can run anything. The others are smaller, and so start sooner.
const [command, ...rest] = process.argv.slice(2);
if (command === 'timer' && /^status( --json| --tmux)?$/.test(rest.join(' ')))
  require('../dist/main-status.cjs');
else if (command === 'timer' || command === 'todo') require('../dist/main-scripts.cjs');
else require('../dist/main.cjs');
