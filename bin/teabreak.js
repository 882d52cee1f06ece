#!/usr/bin/env node
// Node 22.8 and later keep compiled code, in the system's temporary folder.
require('node:module').enableCompileCache?.();

const command = process.argv[2];
require(['timer', 'todo'].includes(command) ? `../dist/main-${command}.cjs` : '../dist/main.cjs');
