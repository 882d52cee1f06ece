// Scripts run `teabreak todo` in loops, so it has a small bundle of its own.
import { defineTodo } from './define-study.js';
import { emptyProgram, run } from './run.js';

const program = emptyProgram();
defineTodo(program);
run(program);
