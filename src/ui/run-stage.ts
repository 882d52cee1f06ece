import { createSound } from '../audio/client.js';
import { systemClock } from '../core/clock.js';
import { causeOf, errorCode, Failure } from '../core/failure.js';
import { isInstalled } from '../storage/install.js';
import type { Storage } from '../storage/storage.js';
import { colourDepth, hasTerminal } from '../terminal/capabilities.js';
import { Terminal } from '../terminal/terminal.js';
import { FrameScheduler } from './frame-scheduler.js';
import { Preferences, type ScreenFlags } from './preferences.js';
import { ProcessLifecycle } from './process-lifecycle.js';
import { Stage } from './stage.js';

const INSTALL_POLL_MS = 1000;
const REMOVED =
  'This install was removed. What you do is still saved, but start teabreak again for sound and levels.';

/** Takes over the terminal, lets `open` push the first scene, and gives the terminal back on every way out. */
export function runStage(flags: ScreenFlags, storage: Storage, open: (stage: Stage) => void): void {
  if (!hasTerminal()) throw new Failure('This screen needs a terminal, but its input or output is not one.');
  const { notices } = storage;
  notices.hold();
  const depth = colourDepth();
  const sound = createSound({ mute: true, volume: 0 }, notices);
  const preferences = new Preferences(storage, { ...flags }, depth, sound, () => terminal.abilities);
  const terminal: Terminal = new Terminal(depth, {
    input: (event) => lifecycle.handle(event),
    wish: () => preferences.graphics,
    answer: (abilities) => preferences.trials.answerFor(abilities),
    changed: () => stage.refresh(),
  });
  const frames = new FrameScheduler(() => stage.frame());
  let nextTimers: NodeJS.Timeout | undefined;
  const stage: Stage = new Stage(terminal, sound, preferences, {
    requestFrame: (delayMs) => (delayMs === undefined ? frames.soon() : frames.after(delayMs)),
    requestTimers(delayMs) {
      clearTimeout(nextTimers);
      nextTimers = setTimeout(() => stage.runTimers(), Math.ceil(delayMs));
    },
    clock: systemClock,
    onEmpty: () => lifecycle.end(0),
  });
  const lifecycle = new ProcessLifecycle(stage, terminal);
  const { errors } = stage.atExit;

  function crash(error: unknown): void {
    if (errorCode(error) === 'MODULE_NOT_FOUND' || !isInstalled()) notices.report(REMOVED);
    else errors.push(error instanceof Failure ? error.message : `Something went wrong: ${causeOf(error)}`);
    lifecycle.end(1);
  }

  process.on('uncaughtException', crash);
  stage.timers.every(INSTALL_POLL_MS, () => isInstalled() || notices.report(REMOVED));
  notices.showWith((message) => {
    errors.push(message);
    stage.queueToast(message);
  });

  terminal.enter();
  try {
    open(stage);
  } catch (error) {
    crash(error);
  }
}
