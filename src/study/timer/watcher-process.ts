import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { homedir, hostname, uptime } from 'node:os';
import { parse } from 'node:path';
import { causeOf, fileFailure, orElse } from '../../core/failure.js';
import { readIfPresent, writeAtomically } from '../../storage/files.js';
import { isInstalled, selfCommand } from '../../storage/install.js';
import { machineFileName } from '../../storage/machine-files.js';
import type { Storage } from '../../storage/storage.js';
import { commandLineOf, fileVariables, isAlive } from '../processes.js';
import { installedAt } from './installed-at.js';
import type { MachineReading, SignOfLife } from './rules/machine-time.js';
import { SLEEP_GAP_MS } from './rules/phases.js';
import type { Watcher } from './shared-timer.js';

const COMMAND = 'watch-timer';

/** Starts and finds the watcher's process. watcher.pid holds its id, and that file's mtime is its last sign of life. */
export class WatcherProcess implements Watcher {
  private readonly path: string;
  /** The watcher's process id and its `installedAt`. A watcher of an earlier release has none. */
  private readonly releasePath: string;
  /** A watcher that was found not to be outdated, and so is not looked up each time. */
  private upToDatePid?: number;
  private hasGivenUp = false;
  private unwrittenSign = 0;

  constructor(
    private readonly storage: Storage,
    private readonly platform = process.platform,
  ) {
    this.path = storage.path('data', machineFileName(storage, 'watcher.pid'));
    this.releasePath = storage.path('data', machineFileName(storage, 'watcher.release'));
  }

  observe(now: number): MachineReading {
    const upMs = Math.round(uptime() * 1000);
    // On Linux the uptime counts sleep, and the monotonic clock does not.
    const sleptMs = upMs - Number(process.hrtime.bigint() / 1_000_000n);
    return { now, boot: { host: hostname(), at: now - upMs, sleptMs }, sign: this.lastSign(now) };
  }

  canStart(): boolean {
    return !this.hasGivenUp && !this.isThisProcess();
  }

  /** Starts a watcher in place of any other, which exits when it finds a new id in watcher.pid. */
  start(now: number): void {
    // The screen tells the user that teabreak was removed.
    if (!isInstalled()) {
      this.hasGivenUp = true;
      return this.removeFile();
    }
    // A full disk fails here, and not after a process has been started in vain each time that a pane checks.
    writeAtomically(this.path, '0\n');
    const tty = spawnSync('tty', { stdio: ['inherit', 'pipe', 'ignore'], encoding: 'utf8' });
    const [program, ...args] = selfCommand(COMMAND, ...(tty.status === 0 ? [tty.stdout.trim()] : []));
    const child = spawn(program, args, {
      detached: true,
      stdio: 'ignore',
      windowsHide: true,
      // It must not keep a removable disk busy.
      cwd: parse(homedir()).root,
      env: { ...this.storage.env, ...fileVariables(this.storage) },
    });
    child
      .on('error', (error) => this.giveUp(`The timer's watcher cannot start: ${causeOf(error)}.`))
      .on('exit', (status) => status && this.giveUp("The timer's watcher has failed."))
      .unref();
    if (child.pid === undefined) return;
    writeAtomically(this.releasePath, `${child.pid} ${installedAt()}\n`);
    writeAtomically(this.path, `${child.pid}\n`);
    this.touch(now);
  }

  isThisProcess(): boolean {
    return this.readFile()?.pid === process.pid;
  }

  /** Whether watcher.pid exists and holds another id than ours. */
  namesAnother(): boolean {
    return (this.readFile()?.pid ?? process.pid) !== process.pid;
  }

  /** If the disk is read-only, the time goes into the title of this process, which others can read too. */
  giveSignOfLife(at: number): void {
    if (this.touch(at)) return;
    this.unwrittenSign = at;
    process.title = `teabreak ${COMMAND} ${at}`;
  }

  /** Throws a Failure. */
  removeFile(): void {
    try {
      for (const path of [this.path, this.releasePath]) rmSync(path, { force: true });
    } catch (error) {
      throw fileFailure('remove', this.path, error);
    }
  }

  private giveUp(cause: string): void {
    this.hasGivenUp = true;
    this.storage.notices.report(
      `${cause} The timer goes on, but its end is announced only while Study is open.`,
    );
  }

  private touch(at: number): boolean {
    try {
      utimesSync(this.path, at / 1000, at / 1000);
      return true;
    } catch {
      return false;
    }
  }

  private readFile(): { pid: number; at: number } | undefined {
    try {
      return { pid: Number(readFileSync(this.path, 'latin1')), at: Math.round(statSync(this.path).mtimeMs) };
    } catch {
      return undefined;
    }
  }

  /**
   * A watcher runs the code that it started with, so after an upgrade it would end the focus by the old rules.
   * The release that was installed last wins, which keeps two that run side by side from taking turns.
   */
  private isOutdated(pid: number): boolean {
    if (pid === this.upToDatePid) return false;
    const [named, at] = String(orElse(() => readIfPresent(this.releasePath)))
      .split(' ')
      .map(Number);
    if (named !== pid || at < installedAt()) return true;
    this.upToDatePid = pid;
    return false;
  }

  private lastSign(now: number): SignOfLife | undefined {
    const named = this.readFile();
    if (!named || named.pid === 0) return undefined;
    const { pid, at } = named;
    if (pid === process.pid) return { at: Math.max(at, this.unwrittenSign), watcher: 'alive' };
    const isRunning = isAlive(pid);
    // An outdated watcher is replaced as a dead one is. Its silence, below, still tells of sleep.
    if (isRunning && Math.abs(now - at) <= SLEEP_GAP_MS)
      return { at, watcher: this.isOutdated(pid) ? 'dead' : 'alive' };
    // A shutdown with Windows' Fast Startup ends every program but keeps the uptime, so it does not show as a restart.
    if (this.platform === 'win32') return { at, watcher: 'lost' };
    // The id may have passed to another program.
    const title = isRunning ? new RegExp(`${COMMAND}(?: (\\d+))?`).exec(commandLineOf(pid)) : null;
    if (title) return { at: Math.max(at, Number(title[1] ?? 0)), watcher: 'alive' };
    // Only Linux tells how long the machine has slept since, so elsewhere the silence may be a sleep.
    return { at, watcher: this.platform === 'linux' ? 'dead' : 'lost' };
  }
}
