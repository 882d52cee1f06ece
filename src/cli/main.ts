import { obeyCommandLine } from './command-line.js';
import { createProgram } from './program.js';
import { run } from './run.js';

void run(() => obeyCommandLine(createProgram()));
