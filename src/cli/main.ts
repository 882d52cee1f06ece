import { systemClock } from '../core/clock.js';
import { run } from './run.js';

const { argv, stdout, stderr, env } = process;
void run(argv.slice(2), { stdout, stderr, env, clock: systemClock }).then(
  (status) => (process.exitCode ||= status),
);
