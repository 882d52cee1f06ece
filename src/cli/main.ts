import { createProgram } from './program.js';
import { run } from './run.js';

run(createProgram());
