import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { signalsDelivered } from '../core/clock.js';
import { causeOf } from '../core/failure.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';
import { letGoOfTerminal } from '../terminal/hang-up.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Stage } from './stage.js';

const HUNG_UP = 128 + constants.signals.SIGHUP;
const HAS_JOB_CONTROL = process.platform !== 'win32';
// Windows has no SIGQUIT, and sends SIGBREAK for Ctrl+Break even in raw mode.
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', HAS_JOB_CONTROL ? 'SIGQUIT' : 'SIGBREAK'] as const;

/** Ends, suspends and resumes the process, and gives the terminal back each time. */
export class ProcessLifecycle {
  private isEnding = false;
  private suspension = Promise.resolve();

  constructor(
    private readonly stage: Stage,
    private readonly terminal: Terminal,
  ) {
    process.on('exit', () => this.restore());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.end(128 + constants.signals[signal]));
    if (HAS_JOB_CONTROL) process.on('SIGTSTP', this.suspend);
    // A terminal that has gone fails every read and write, and may do so before its SIGHUP arrives.
    const hangUp = (): void => this.end(HUNG_UP);
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.removeAllListeners('error').on('error', hangUp);
    process.stderr.on('error', hangUp);
  }

  /** In raw mode Ctrl+C and Ctrl+Z arrive as keys, not as signals. All other input goes on to the stage. */
  handle(event: InputEvent): void {
    const key = keyPressed(event);
    if (key === 'ctrl+c') this.end(0);
    else if (key === 'ctrl+z' && HAS_JOB_CONTROL && !this.stage.isChildLocked) this.suspend();
    else this.stage.handle(event);
  }

  end(status: number): void {
    if (this.isEnding) return;
    this.isEnding = true;
    process.exitCode = status;
    try {
      this.stage.close();
    } catch (error) {
      this.stage.atExit.errors.push(causeOf(error));
    }
    void this.suspension.then(() => this.terminal.leave()).finally(() => process.exit());
  }

  private readonly suspend = (): void => {
    const { stage } = this;
    stage.interrupt();
    // Sound players have a process group of their own, and would play on.
    stage.sound.setLevel({ mute: true, volume: 0 });
    process.off('SIGTSTP', this.suspend);
    this.suspension = this.terminal.leave().then(async () => {
      if (this.isEnding) return;
      // The whole group stops, so that a shell gets its prompt back from npx too. The call returns on `fg`.
      process.kill(0, 'SIGTSTP');
      // `kill %1` also wakes a stopped job, but only to end it, so its signal must be heard before we resume.
      await signalsDelivered();
      if (!this.isEnding) return this.resume();
      // A background job that touches the terminal is stopped again, and Node resets the terminal at an
      // ordinary exit. Everything is saved and restored by now, so we let the signal end the process.
      stage.sound.close();
      process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
    });
  };

  private resume(): void {
    this.terminal.enter();
    // A stopped job is not told of a resize, and Node asks for the size only when it is told.
    process.kill(process.pid, 'SIGWINCH');
    process.on('SIGTSTP', this.suspend);
    this.stage.preferences.applyLevel();
    this.stage.refresh();
  }

  private restore(): void {
    this.stage.sound.close();
    this.terminal.restore();
    this.stage.atExit.run();
    if (process.exitCode === HUNG_UP || !isatty(0)) letGoOfTerminal();
  }
}
