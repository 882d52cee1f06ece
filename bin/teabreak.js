#!/usr/bin/env node
// Node 22.8 and later keep compiled code, in the system's temporary folder.
require('node:module').enableCompileCache?.();
require(process.argv[2] === 'timer' ? '../dist/main-timer.cjs' : '../dist/main.cjs');
