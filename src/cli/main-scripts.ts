// The entry for `timer` and `todo`, which scripts run in loops. It leaves the screens out.
import { emptyProgram, obeyCommandLine } from './command-line.js';
import { defineTimer, defineTodo } from './define-study.js';
import { run } from './run.js';

const program = emptyProgram();
defineTimer(program);
defineTodo(program);
void run(() => obeyCommandLine(program));
