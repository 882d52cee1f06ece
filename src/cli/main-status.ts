// The entry for `timer status [--json | --tmux]`, which status lines run every second. It leaves commander out.
import { status } from './commands/timer.js';
import { run } from './run.js';

void run(() => status({ json: process.argv.includes('--json'), tmux: process.argv.includes('--tmux') }));
