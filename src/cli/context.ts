import type { Clock } from '../core/clock.js';
import type { Storage } from '../storage/storage.js';
import type { Watcher } from '../study/timer/shared-timer.js';
import type { runStage } from '../ui/run-stage.js';
import type { Output } from './output.js';

/** What a test puts in place of the parts that need a process or a terminal of their own. */
export interface Overrides {
  watcher?: Watcher;
  runStage?: typeof runStage;
}

/** Everything that a command is given besides its arguments. */
export interface Context extends Overrides {
  storage: Storage;
  clock: Clock;
  output: Output;
  /** For a command that fails with no message, such as a check. Any other throws a Failure. */
  exitStatus: number;
}
