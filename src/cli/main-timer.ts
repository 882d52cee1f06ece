// Status lines run `teabreak timer` every second, so it has a small bundle of its own.
import { defineTimer } from './define-study.js';
import { emptyProgram, run } from './run.js';

const program = emptyProgram();
defineTimer(program);
run(program);
