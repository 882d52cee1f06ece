#!/usr/bin/env node
// Node 22.8 and later keep compiled code, in the system's temporary folder.
require('node:module').enableCompileCache?.();
require('../dist/main.cjs');
