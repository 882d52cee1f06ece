import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { createSound } from '../audio/client.js';
import { signalsDelivered, systemClock } from '../core/clock.js';
import { causeOf, errorCode, Failure } from '../core/failure.js';
import { isInstalled } from '../storage/install.js';
import type { Storage } from '../storage/storage.js';
import { colourDepth, hasTerminal } from '../terminal/capabilities.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';
import { letGoOfTerminal } from '../terminal/hang-up.js';
import { printable } from '../terminal/printable.js';
import { Terminal } from '../terminal/terminal.js';
import { FrameTimer } from './frame-timer.js';
import { Preferences, type ScreenFlags } from './preferences.js';
import { Stage } from './stage.js';

const INSTALL_POLL_MS = 1000;
const HUNG_UP = 128 + constants.signals.SIGHUP;
const REMOVED =
  'This install was removed. What you do is still saved, but start teabreak again for sound and levels.';
const HAS_JOB_CONTROL = process.platform !== 'win32';
// Windows has no SIGQUIT, and sends SIGBREAK for Ctrl+Break even in raw mode.
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', HAS_JOB_CONTROL ? 'SIGQUIT' : 'SIGBREAK'] as const;

/**
 * Takes over the terminal, lets `open` push the first scene, and gives the terminal back on every way out.
 * What `open` has pushed by its first `await` is shown at once. Input waits until it has finished.
 */
export function runStage(
  flags: ScreenFlags,
  storage: Storage,
  open: (stage: Stage) => void | Promise<void>,
): void {
  if (!hasTerminal()) throw new Failure('This screen needs a terminal, but its input or output is not one.');
  const { notices } = storage;
  notices.hold();
  const depth = colourDepth();
  const sound = createSound({ mute: true, volume: 0 }, notices);
  const preferences = new Preferences(storage, { ...flags }, depth, sound, () => terminal.abilities);
  const terminal: Terminal = new Terminal(depth, {
    input,
    wish: () => preferences.graphics,
    answer: (abilities) => preferences.trials.answerFor(abilities),
    changed: () => stage.refresh(),
  });
  const timer = new FrameTimer(() => stage.frame());
  let nextTimers: NodeJS.Timeout | undefined;
  const stage: Stage = new Stage(terminal, sound, preferences, {
    requestFrame: (delayMs) => (delayMs === undefined ? timer.soon() : timer.after(delayMs)),
    requestTimers(delayMs) {
      clearTimeout(nextTimers);
      nextTimers = setTimeout(() => stage.runTimers(), Math.ceil(delayMs));
    },
    clock: systemClock,
    onEmpty: () => end(0),
  });
  /** A toast passes, so what it said is printed again on the way out. */
  const lastWords: string[] = [];
  let earlyInput: InputEvent[] | undefined = [];
  let isEnding = false;
  let suspension = Promise.resolve();

  async function start(): Promise<void> {
    await open(stage);
    const events = earlyInput!;
    earlyInput = undefined;
    events.forEach(input);
    stage.refresh();
  }

  function input(event: InputEvent): void {
    const key = keyPressed(event);
    if (key === 'ctrl+c') end(0);
    else if (key === 'ctrl+z' && HAS_JOB_CONTROL && !stage.isChildLocked) suspend();
    else if (earlyInput) earlyInput.push(event);
    else stage.handle(event);
  }

  function end(status: number): void {
    if (isEnding) return;
    isEnding = true;
    process.exitCode = status;
    try {
      stage.close();
    } catch (error) {
      lastWords.push(causeOf(error));
    }
    void suspension.then(() => terminal.leave()).finally(() => process.exit());
  }

  function crash(error: unknown): void {
    if (errorCode(error) === 'MODULE_NOT_FOUND' || !isInstalled()) notices.report(REMOVED);
    else lastWords.push(error instanceof Failure ? error.message : `Something went wrong: ${causeOf(error)}`);
    end(1);
  }

  function suspend(): void {
    stage.interrupt();
    // Players have a process group of their own, and would play on.
    sound.setLevel({ mute: true, volume: 0 });
    process.off('SIGTSTP', suspend);
    suspension = terminal.leave().then(async () => {
      if (isEnding) return;
      // The whole group stops, so that a shell gets its prompt back from npx too. The call returns on `fg`.
      process.kill(0, 'SIGTSTP');
      // `kill %1` wakes a job only to end it, and taking the terminal from the background would stop it again.
      await signalsDelivered();
      if (!isEnding) return resume();
      // So would an ordinary exit, at which Node resets the terminal. All is saved and restored by now.
      sound.close();
      process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
    });
  }

  function resume(): void {
    terminal.enter();
    // A stopped job is not told of a resize, and Node asks for the size only when it is told.
    process.kill(process.pid, 'SIGWINCH');
    process.on('SIGTSTP', suspend);
    preferences.applyLevel();
    stage.refresh();
  }

  process.on('exit', () => {
    sound.close();
    terminal.restore();
    for (const work of stage.atExit.work) work();
    for (const line of stage.atExit.lines) process.stdout.write(`${printable(line)}\n`);
    for (const line of lastWords) process.stderr.write(`teabreak: ${printable(line)}\n`);
    if (process.exitCode === HUNG_UP || !isatty(0)) letGoOfTerminal();
  });
  process.on('uncaughtException', crash);
  for (const signal of FATAL_SIGNALS) process.on(signal, () => end(128 + constants.signals[signal]));
  if (HAS_JOB_CONTROL) process.on('SIGTSTP', suspend);
  // A terminal that has gone fails every read and write, and may do so before its SIGHUP arrives.
  const hangUp = (): void => end(HUNG_UP);
  process.stdin.on('end', hangUp).on('error', hangUp);
  process.stdout.removeAllListeners('error').on('error', hangUp);
  process.stderr.on('error', hangUp);
  stage.schedule(stage, INSTALL_POLL_MS, () => isInstalled() || notices.report(REMOVED));
  notices.showWith((message) => {
    lastWords.push(message);
    stage.queueToast(message);
  });

  terminal.enter();
  start().catch(crash);
}
